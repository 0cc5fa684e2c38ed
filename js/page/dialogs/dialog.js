import { byId } from "../base/dom.js";

/** The dialog with that id, closing at its button or at a press that begins and ends outside it. */
export function dialogById(id) {
  const dialog = byId(id);
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
  return dialog;
}

export function setStatus(id, text, isError = false) {
  byId(id).textContent = text;
  byId(id).classList.toggle("error", isError);
  if (text) byId(id).scrollIntoView({ block: "nearest" });
}
