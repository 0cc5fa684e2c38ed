// The four places for finished suits, and a suit's flight to its place.

import { RANKS, SUIT_NAMES, SUITS } from "../../library/simplesimon.js";
import { byId, html, motionIsReduced, setSizes } from "../base/dom.js";
import { cardFace, suitIcon } from "./card-face.js";

const places = new Map(
  SUITS.map((suit) => [
    suit,
    html("span", { class: "foundation", "data-suit": suit }, suitIcon(suit)),
  ]),
);
byId("foundations").append(...places.values());

export const foundationOf = (card) => places.get(card[1]);

export function showFoundations(position) {
  const finished = [...position.clearedSuits];
  for (const [suit, place] of places) place.classList.toggle("finished", finished.includes(suit));
  const names = finished.map((suit) => SUIT_NAMES[suit]).join(", ");
  byId("foundations").setAttribute("aria-label", `Finished suits: ${names || "none"}`);
}

/** Copies of the cards fly, above the page, so the table need not wait for them. */
export function flyOff(table, suit) {
  if (motionIsReduced()) return;
  const { width, height, index, narrow } = table.layout;
  const layer = html("div", { class: narrow ? "flight narrow" : "flight", "aria-hidden": true });
  setSizes(layer, { width, height, index });
  const goal = places.get(suit).getBoundingClientRect();
  const [x, y] = [goal.x + (goal.width - width) / 2, goal.y + (goal.height - height) / 2];
  const flights = RANKS.map((rank, order) => {
    const start = table.card(rank + suit).element.getBoundingClientRect();
    const copy = cardFace(rank + suit);
    layer.prepend(copy);
    const transform = [
      `translate(${start.x}px, ${start.y}px) scale(1)`,
      `translate(${x}px, ${y}px) scale(${goal.width / width})`,
    ];
    const timing = { duration: 420, delay: order * 35, easing: "ease-in-out", fill: "both" };
    return copy.animate({ transform }, timing).finished;
  });
  document.body.append(layer);
  Promise.allSettled(flights).then(() => layer.remove());
}
