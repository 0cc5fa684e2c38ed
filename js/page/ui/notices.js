// Warnings above the table. They stay until they are dismissed, or are no longer true.
import { button, byId, html } from "../base/dom.js";
import { onRecovery, warmUp } from "../engine/solver.js";
import { onObstacle, retryWrites } from "../storage/store.js";
import { downloadBackup } from "./download.js";
import { explain } from "./failures.js";

const OBSTACLES = {
  full: "Your game is not being saved: this browser’s storage is full or switched off.",
  newer: "Not all is being saved: a newer release has stored its records here.",
};

function noticeOf(text, actions) {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  return html("p", { class: "notice" }, html("span", {}, text), ...buttons);
}

/** Shows a notice, unless it is showing, until one of its buttons is pressed. Returns it. */
export function tell(text, actions = {}) {
  const notices = byId("notices");
  const notice =
    [...notices.children].find((each) => each.firstChild.textContent === text) ??
    notices.appendChild(noticeOf(text, { ...actions, OK: () => {} }));
  notice.onclick = ({ target }) => target.matches("button") && notice.remove();
  return notice;
}

/** Starts the solver. If that fails, it warns until the solver has run. */
export const warnUnlessSolverRuns = () =>
  warmUp().catch((error) => {
    const notice = tell(explain(error));
    onRecovery(error, () => notice.remove());
  });

/** Warns for just as long as any record waits to be saved. */
export function warnWhileUnsaved() {
  onObstacle((obstacle) => {
    if ((byId("unsaved")?.dataset.obstacle ?? null) === obstacle) return;
    byId("unsaved")?.remove();
    if (!obstacle) return;
    const actions = { Export: downloadBackup, "Try again": retryWrites };
    const notice = noticeOf(OBSTACLES[obstacle], actions);
    notice.id = "unsaved";
    notice.dataset.obstacle = obstacle;
    byId("notices").append(notice);
  });
}
