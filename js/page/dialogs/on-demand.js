import { flash } from "../ui/message.js";

/** Gives the function that opens a dialog, whose code `make` fetches the first time. */
export function onDemand(make) {
  let making = null;
  return async (...details) => {
    making ??= make();
    const dialog = await making.catch(() => null);
    if (dialog) return dialog.open(...details);
    making = null;
    flash("That could not be loaded. Reload the page once you are online.");
  };
}
