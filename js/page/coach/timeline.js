import { byId, html } from "../base/dom.js";
import { suitsFinishedBetween } from "../base/suits.js";

/**
 * The places where a review can stop: each position of the game, by its `index`, and each mistake
 * that was left for another line. A stop may have a `mistake`.
 */
export function stopsOf(game, { mistakes }) {
  return game.positions.flatMap((_, index) => {
    const here = mistakes.filter((mistake) => mistake.index === index);
    const stops = here.map((mistake) => ({ index, mistake }));
    return here.some(({ isOnLine }) => isOnLine) ? stops : [...stops, { index }];
  });
}

/** A bar for each stop, as high as the chance to win there. A mistake is red. */
export function drawBars({ positions }, hindsight, stops) {
  const bars = stops.map(({ index, mistake }) => {
    const { verdict, chance, best } = hindsight.findingAt(index);
    const weighed = chance === undefined ? "" : best ? "open" : "unwinnable";
    const bar = html("i", { "data-verdict": mistake ? "mistake" : (verdict ?? weighed) });
    if (chance > 0 && !mistake) bar.style.setProperty("--chance", `${12 + 68 * chance}%`);
    if (verdict === "winnable" && index > 0 && !mistake) {
      const finished = suitsFinishedBetween(positions[index - 1], positions[index]);
      bar.classList.toggle("suit-finished", finished.length > 0);
    }
    return bar;
  });
  byId("review-bars").replaceChildren(...bars);
  byId("review").style.setProperty("--bars", bars.length);
}
