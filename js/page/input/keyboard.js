// Play by keyboard and by screen reader, and the shortcuts.
import { byId } from "../base/dom.js";
import { columnReport } from "../base/words.js";
import { settings } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { nextGame } from "../ui/game-choice.js";
import { excuses } from "../ui/scoreboard.js";
import { ARROWS } from "./arrows.js";

const SHORTCUTS = {
  n: "newGame",
  g: "switchGame",
  i: "editor",
  r: "restart",
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  t: "aim",
  a: "autoPlay",
  c: "ask",
  b: "rewind",
  v: "review",
  f: "fullscreen",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  p: "learn",
  s: "statistics",
  e: "share",
  o: "settings",
  "?": "rules",
};
const REPEATING = ["undo", "redo"];

function commandFor({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (!ctrlKey && !metaKey) return settings.shortcuts ? SHORTCUTS[letter] : undefined;
  return { z: shiftKey ? "redo" : "undo", y: "redo" }[letter];
}

/** The table's own keys work while it has the focus, and as shortcuts from anywhere. */
const isForTable = ({ target, ctrlKey, metaKey }) =>
  !ctrlKey && !metaKey && (settings.shortcuts || byId("table").contains(target));

/** Whether a key picks up, puts down or deals. */
export function playsCards(event) {
  if (["Enter", " "].includes(event.key)) return byId("table").contains(event.target);
  return /^[\dd]$/i.test(event.key) && isForTable(event);
}

/** A held Enter clicks its button again and again, which only a few of them can take. */
function stopRepeatedClicks(event) {
  const { key, repeat, target } = event;
  const control = target.closest?.("button, input");
  if (key !== "Enter" || !repeat || !control) return;
  const repeats = REPEATING.includes(control.dataset.command) && control.ariaDisabled !== "true";
  if (!repeats) event.preventDefault();
}

export function listenToKeyboard({ session, view, hand, run }) {
  const { table, playback, cursor } = view;

  function touchColumn(column) {
    hand.touchColumn(column);
    if (hand.card) cursor.goTo(hand.card);
  }

  function readLane() {
    const report =
      table.position.columns[cursor.lane - 1] && columnReport(table.position, cursor.lane);
    announce(report ?? table.reserve.element.getAttribute("aria-label"));
  }

  function tableAction(event) {
    const { key, ctrlKey, metaKey } = event;
    if (key in ARROWS && !ctrlKey && !metaKey) return () => cursor.step(...ARROWS[key]);
    if (key === "Escape") return () => hand.putBack();
    if (!isForTable(event)) return null;
    if (/^l$/i.test(key)) return readLane;
    if (!view.playable) return null;
    if (/^\d$/.test(key)) return () => touchColumn(Number(key) || 10);
    return /^d$/i.test(key) ? () => hand.dealReserve() : null;
  }

  document.addEventListener("keydown", (event) => {
    stopRepeatedClicks(event);
    // Dialogs and the list of games have their own use for keys.
    const inList = event.target.matches("select") && !commandFor(event);
    if (event.altKey || inList || document.querySelector("dialog[open]")) return;
    const command = commandFor(event);
    const action = tableAction(event);
    if (!command && !action) return;
    event.preventDefault();
    const repeats = REPEATING.includes(command) && !excuses(session.game)[command];
    if (event.repeat && !(event.key in ARROWS) && !repeats) return;
    if (command) return run(command, command === "switchGame" ? nextGame(session) : undefined);
    playback.skip();
    action();
  });

  // Enter, Space and a screen reader all click without a pointer, the last perhaps without a focus.
  table.element.addEventListener("click", ({ target }) => {
    if (!target.matches("button") || !view.playable) return;
    target.focus({ preventScroll: true });
    playback.skip();
    if (target.isConnected) hand.touch(table.spotOf(target), "pick");
  });
}
