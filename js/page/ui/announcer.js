// Speaks to screen readers.
import { byId, html } from "../base/dom.js";
import { turnReport, undoReport } from "../base/words.js";

const LINES_KEPT = 8;
const CAUSES = {
  deal: "New game dealt.",
  restart: "Restarted with the same cards.",
  jump: "Playing on from here.",
  finish: "Finishing the game.",
};

export function announce(text) {
  const log = byId("announcer");
  log.append(html("p", {}, text));
  if (log.children.length > LINES_KEPT) log.firstChild.remove();
}

/** Tells of a change to the session, which has led to `position`. */
export function announceChange({ cause, before, steps, undone }, position) {
  if (cause in CAUSES) announce(CAUSES[cause]);
  else if (undone) announce(undoReport(position, undone));
  else if (steps) announce(`${cause === "redo" ? "Redone: " : ""}${turnReport(before, steps)}`);
}
