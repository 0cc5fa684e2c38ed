import { html, setSizes } from "../base/dom.js";
import { cardNames, counted } from "../base/words.js";
import { cardBack, cardFace } from "./card-face.js";
import { translation } from "./card-view.js";
import { LaneHead } from "./column-view.js";

export const RESERVE_LANE = 0;

/** The reserve: one button, which shows its cards' faces only in a game dealt face up. */
export class ReserveView {
  head = new LaneHead(RESERVE_LANE, "Reserve");
  element = html("button", { id: "reserve", class: "reserve", tabindex: -1, hidden: "" });
  /** Where its cards lie. */
  places = [];
  #drawn = null;

  /** Shows whether the rules keep it from being dealt as yet. */
  wait(waits) {
    this.element.classList.toggle("waits", waits);
    this.element.ariaDescription = waits ? "It waits until no other move is left." : null;
  }

  fill(layout, cards, faceUp) {
    const { places, index } = layout.fan(RESERVE_LANE, cards.length, faceUp ? 0 : cards.length);
    const { element } = this;
    this.places = places;
    // Left on the felt, its outline would pass for an empty column.
    for (const part of [element, this.head.element]) part.toggleAttribute("hidden", !cards.length);
    const contents = faceUp ? cardNames(cards) : counted(cards.length, "face-down card");
    if (contents !== this.#drawn) {
      this.#drawn = contents;
      element.setAttribute("aria-label", `Deal the reserve: ${contents}`);
      element.replaceChildren(...cards.map((card) => (faceUp ? cardFace(card) : cardBack())));
    }
    if (element.hidden) return;
    element.style.translate = translation(places[0]);
    setSizes(element, { index, spread: places.at(-1).y - places[0].y });
    places.forEach(({ y }, row) => {
      element.children[row].style.top = `${y - places[0].y}px`;
      element.children[row].classList.toggle("covered", row < places.length - 1);
    });
  }
}
