import { byId } from "../base/dom.js";

/** The dialog with that id, closing at its button or at a press outside it. */
export function dialogById(id) {
  const dialog = byId(id);
  dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    if (target === dialog && outside) dialog.close();
  });
  return dialog;
}

export function setStatus(id, text, isError = false) {
  byId(id).textContent = text;
  byId(id).classList.toggle("error", isError);
}
