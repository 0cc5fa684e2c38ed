// The line under the table: the coach's standing message, and brief remarks on top of it.
import { button, byId } from "../base/dom.js";
import { onRecovery } from "../engine/solver.js";
import { announce } from "./announcer.js";
import { explain } from "./failures.js";

const FLASH_MS = 5000;
const SILENCE = { text: "", tone: "none", actions: {} };
// As in page.css.
const sideways = matchMedia("(orientation: landscape) and (max-height: 500px)");

let standing = SILENCE;
let timer = null;

/**
 * Words that overflow the side panel of a sideways phone go under the table instead. With `stay`
 * they do not come back, so that a control is not moved to and fro under a finger.
 */
export function fitWords({ stay = false } = {}) {
  const panel = byId("message").parentElement;
  if (!stay) panel.classList.remove("long");
  if (sideways.matches && panel.scrollHeight > panel.clientHeight) panel.classList.add("long");
}
addEventListener("resize", () => fitWords());

function show({ text, detail = "", tone, actions }) {
  clearTimeout(timer);
  timer = null;
  byId("message").dataset.tone = tone;
  byId("message-text").textContent = text;
  byId("message-detail").textContent = detail;
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, action, "button gold"),
  );
  byId("message-actions").replaceChildren(...buttons);
  fitWords();
}

/**
 * The tone is "plain", "good", "bad", "hint" or "thinking". `actions` maps labels to functions, and
 * a `detail` goes below them.
 */
export function say(text, { tone = "plain", actions = {}, detail, spoken = text, quietly } = {}) {
  standing = { text, detail, tone, actions };
  show(standing);
  if (!quietly) announce(spoken);
}

/** Adds buttons to the standing message. If there is none, they come with the `text`. */
export function offer(actions, text) {
  if (standing === SILENCE && text) standing = { text, tone: "plain" };
  standing = { ...standing, actions: { ...standing.actions, ...actions } };
  show(standing);
}

/** Says what went wrong, for as long as that is so. */
export function sayFailure(error, retry, otherActions) {
  say(explain(error), { tone: "bad", actions: { "Try again": retry, ...otherActions } });
  const said = standing;
  onRecovery(error, () => standing === said && hush());
}

export function hush() {
  standing = SILENCE;
  show(standing);
}

/** Says why something was refused, and then gives way to the standing message again. */
export function flash(text) {
  show({ text, tone: "bad", actions: {} });
  announce(text);
  timer = setTimeout(endFlash, FLASH_MS);
}

export function endFlash() {
  if (timer) show(standing);
}
