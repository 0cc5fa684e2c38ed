import { html } from "../base/dom.js";
import { flash } from "../ui/message.js";

export function loadSheet(href) {
  const link = html("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
  });
}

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
