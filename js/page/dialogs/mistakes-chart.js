// Mistakes a game over time, in the statistics.
import { html, svg } from "../base/dom.js";
import { note } from "./fields.js";

const RECENT = 10;
const SHOWN = 30;
const [STEP, TALLEST, FOOT] = [10, 36, 2];

const mean = (counts) => (counts.reduce((sum, count) => sum + count) / counts.length).toFixed(1);

function trendText(counts) {
  const [before, recent] = [counts.slice(-2 * RECENT, -RECENT), counts.slice(-RECENT)];
  const games = ({ length }) => (length === 1 ? "game" : `${length} games`);
  const earlier = before.length > 0 ? `, and ${mean(before)} in the ${games(before)} before` : "";
  return `Mistakes a game: ${mean(recent)} in your last ${games(recent)}${earlier}.`;
}

/** A bar for each count, the latest last. A game with no mistake has a mere foot. */
export function mistakesChart(counts) {
  if (counts.length === 0) return [];
  const shown = counts.slice(-SHOWN);
  const unit = TALLEST / Math.max(3, ...shown);
  const bars = shown.map((count, index) => {
    const [x, y] = [index * STEP, TALLEST - count * unit];
    const title = svg("title", {}, `${count}`);
    return svg("rect", { x, y, width: STEP - 2, height: TALLEST + FOOT - y }, title);
  });
  const picture = {
    viewBox: `0 0 ${SHOWN * STEP} ${TALLEST + FOOT}`,
    fill: "var(--accent)",
    role: "img",
    "aria-label": `Mistakes in each game, the latest last: ${shown.join(", ")}`,
  };
  return [
    html("p", { id: "mistakes-trend" }, trendText(counts)),
    svg("svg", picture, ...bars),
    note("A bar for each game, the latest on the right. Mistakes that you took back count too."),
  ];
}
