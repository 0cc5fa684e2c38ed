import { html } from "../base/dom.js";
import { counted } from "../base/words.js";

/** Tells, in the corners of a zoomed table, how many columns lie off the screen on that side. */
export function showColumnsBeyond(table) {
  const signs = ["left", "right"].map((side) => [
    side,
    html("span", { class: `beyond ${side}`, "aria-hidden": true }),
  ]);
  // Asking the felt after each move would force a layout.
  let scrollLeft = 0;
  function show() {
    const counts = table.layout.columnsBeyond(scrollLeft);
    for (const [side, sign] of signs) {
      const text = counts[side] ? counted(counts[side], "more column") : "";
      if (sign.textContent !== text) sign.textContent = text;
    }
  }
  table.felt.after(...signs.map(([, sign]) => sign));
  table.addEventListener("shown", show);
  table.felt.addEventListener("scroll", () => {
    ({ scrollLeft } = table.felt);
    show();
  });
}
