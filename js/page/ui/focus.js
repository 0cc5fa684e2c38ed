// A browser drops the focus on the body when its element goes, and a keyboard then starts over.

const OUT_OF_REACH = "[hidden], [inert], dialog:not([open])";

/** Calls `refocus` whenever the element with the focus has been removed or hidden. */
export function keepFocus(refocus) {
  let focused = null;
  document.addEventListener("focusin", ({ target }) => {
    focused = target;
  });
  function check() {
    if (!focused || (focused.isConnected && !focused.closest(OUT_OF_REACH))) return;
    focused = null;
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.querySelector("[data-close]").focus();
    else refocus();
  }
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "inert", "open"],
  });
}
