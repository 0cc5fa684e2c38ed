// On a small screen the tools lie behind one button.
import { byId } from "../base/dom.js";
import { interceptInput } from "./intercept.js";

// One seldom zooms by just one step.
const KEEPS_OPEN = "[data-command^=zoom]";

export function keepMenu() {
  const button = byId("menu-button");
  const menu = byId("menu");
  let stopWaiting = null;

  function close() {
    if (!stopWaiting) return;
    stopWaiting();
    stopWaiting = null;
    if (menu.contains(document.activeElement)) button.focus();
    button.setAttribute("aria-expanded", false);
  }

  function open() {
    button.setAttribute("aria-expanded", true);
    const except = ({ target, key }) =>
      button.parentElement.contains(target) &&
      (!key || ["Tab", "Shift", "Enter", " "].includes(key));
    stopWaiting = interceptInput(close, { except });
  }

  button.addEventListener("click", () => (stopWaiting ? close() : open()));
  // It closes before the tool opens a dialog, which then gives the focus back to the menu's button.
  menu.addEventListener("click", ({ target }) => target.closest(KEEPS_OPEN) || close(), true);
}
