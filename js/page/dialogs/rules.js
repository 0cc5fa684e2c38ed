import { dialogById } from "./dialog.js";

const dialog = dialogById("rules");

/** Opens the help, with the parts that are about one game. */
export function openRules(game) {
  for (const part of dialog.querySelectorAll("[data-game]"))
    part.hidden = part.dataset.game !== game;
  dialog.showModal();
  dialog.scrollTop = 0;
}
