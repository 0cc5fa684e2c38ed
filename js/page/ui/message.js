// The line under the table: the coach's standing message, and brief remarks on top of it.
import { button, byId } from "../base/dom.js";
import { announce } from "./announcer.js";

const FLASH_MS = 5000;
const SILENCE = { text: "", tone: "none", actions: {} };

let standing = SILENCE;
let timer;

function show({ text, detail = "", tone, actions }) {
  clearTimeout(timer);
  byId("message").dataset.tone = tone;
  byId("message-text").textContent = text;
  byId("message-detail").textContent = detail;
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, action, "button gold"),
  );
  byId("message-actions").replaceChildren(...buttons);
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

export function hush() {
  standing = SILENCE;
  show(standing);
}

/** Says why something was refused, and then gives way to the standing message again. */
export function flash(text) {
  show({ text, tone: "bad", actions: {} });
  announce(text);
  timer = setTimeout(() => show(standing), FLASH_MS);
}
