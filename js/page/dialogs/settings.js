import { byId } from "../base/dom.js";
import { changeSetting, settings } from "../storage/settings.js";
import { dialogById } from "./dialog.js";

const dialog = dialogById("settings");
const form = byId("settings-form");

form.addEventListener("change", ({ target: { name, type, checked, value } }) => {
  changeSetting(name, type === "checkbox" ? checked : value);
});

export function openSettings() {
  for (const input of form.querySelectorAll("input")) {
    const value = settings[input.name];
    input.checked = input.type === "checkbox" ? value : value === input.value;
  }
  dialog.showModal();
}
