import { setStatus } from "./dialog.js";

/** Copies a field's text, and says so in the status with that id. */
export async function copy(field, status) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    setStatus(status, "Copied.");
  } catch {
    // Over plain HTTP, as on a phone, only the old way to copy is allowed.
    setStatus(status, document.execCommand("copy") ? "Copied." : "Selected: copy it from here.");
  }
}
