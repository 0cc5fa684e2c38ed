import { html, keepChildren, setSizes } from "../base/dom.js";
import { cardBack } from "./card-face.js";
import { CardView, translation } from "./card-view.js";

/** The marks on the felt at the head of a lane: its name, and the outline of a card. */
export class LaneHead {
  #lane;

  constructor(lane, name) {
    this.#lane = lane;
    const label = html("span", { class: "lane-name" }, name);
    this.element = html("span", { class: "slot outline", "aria-hidden": true }, label);
  }

  fit(layout) {
    this.element.style.translate = translation(layout.head(this.#lane));
  }
}

/** A column's place in the document, which keeps its cards in order for screen readers. */
export class ColumnView {
  #number;
  #backs = [];

  constructor(number) {
    this.#number = number;
    this.head = new LaneHead(number, String(number));
    this.slot = html("button", {
      class: "slot",
      tabindex: -1,
      "aria-label": `Empty column ${number}`,
    });
    this.element = html("div", {
      role: "group",
      "aria-label": `Column ${number}`,
      "data-column": number,
    });
  }

  fit(layout) {
    this.head.fit(layout);
    this.slot.style.translate = translation(layout.head(this.#number));
  }

  /** Holds `hidden` backs and then the `faces`. Returns each one's `view` and its `place`. */
  fill(layout, hidden, faces) {
    while (this.#backs.length < hidden) this.#backs.push(new CardView(cardBack()));
    const views = [...this.#backs.slice(0, hidden), ...faces];
    const { places, index, tight } = layout.fan(this.#number, views.length, hidden);
    keepChildren(this.element, views.length ? views.map((view) => view.element) : [this.slot]);
    setSizes(this.element, { index });
    this.element.classList.toggle("tight", tight);
    return views.map((view, row) => {
      view.element.classList.toggle("covered", row < views.length - 1);
      return { view, place: places[row] };
    });
  }
}
