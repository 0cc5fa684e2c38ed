import { html } from "../base/dom.js";
import { backupText } from "../storage/backup.js";

// Long enough for any browser to have begun reading it.
const URL_LASTS_MS = 60_000;

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LASTS_MS);
}

export const downloadBackup = () =>
  download("simple-simon-backup.json", backupText(), "application/json");
