import { cardName, DECK } from "../../library/simplesimon.js";
import { byId, motionIsReduced, setSizes } from "../base/dom.js";
import { takesOff } from "../base/suits.js";
import { onSettingsChange, settings } from "../storage/settings.js";
import { cardFace } from "./card-face.js";
import { CardView } from "./card-view.js";
import { ColumnView } from "./column-view.js";
import { Layout } from "./layout.js";
import { ReserveView } from "./reserve-view.js";

const DEALING_MS_PER_CARD = 7;

function playingCard(card) {
  const element = cardFace(card, "button");
  element.tabIndex = -1;
  element.dataset.card = card;
  element.setAttribute("aria-label", cardName(card));
  return new CardView(element);
}

/**
 * Shows a position. Fires "shown" whenever it has laid the cards out.
 *
 * A hidden card's element is not in the document at all: a nameless back lies in its place.
 */
export class Table extends EventTarget {
  element = byId("table");
  felt = byId("felt");
  reserve = new ReserveView();
  /** Whether the reserve's cards are on show. */
  reserveFaceUp = false;
  position = null;
  layout = null;
  #cards = new Map(DECK.map((card) => [card, playingCard(card)]));
  #columns = [];
  #scrolls = false;

  constructor() {
    super();
    const refit = () => {
      if (this.position && this.#measure(this.position.game)) this.show(this.position, "still");
    };
    new ResizeObserver(refit).observe(this.felt, { box: "border-box" });
    onSettingsChange(refit);
  }

  card(card) {
    return this.#cards.get(card);
  }

  /** The views of a card and of all that lies on it. */
  pile(card) {
    const column = this.position.columns.find((each) => each.includes(card)) ?? [];
    return column.slice(column.indexOf(card)).map((each) => this.card(each));
  }

  /** What a card would land on in a column, as `{element, place}`: its last card, or its slot. */
  endOf(column) {
    const card = this.position.columns[column - 1].at(-1);
    if (card) return this.card(card);
    return { element: this.#columns[column - 1].slot, place: this.layout.head(column) };
  }

  /** What an element of the table stands for: `{card, column, faceDown}` or `{reserve}`. */
  spotOf(element) {
    if (element === this.reserve.element) return { reserve: true };
    const column = Number(element.parentElement?.dataset.column) || null;
    return { card: element.dataset.card, column, faceDown: element.matches(".face-down") };
  }

  /** Lays the cards out. They "glide" there, come in as a "deal", or are "still". */
  show(position, motion = "glide") {
    const focused = document.activeElement;
    if (position.game !== this.position?.game) this.#setUp(position.game);
    const before = this.position ?? position;
    const { layout } = this;
    const pack = { x: (layout.tableWidth - layout.width) / 2, y: layout.felt.height };
    const origins = this.#origins();
    this.position = position;
    this.reserve.fill(layout, position.reserve, this.reserveFaceUp);
    const places = position.columns.flatMap((cards, index) => {
      const faces = cards.filter((card) => !position.faceDown.includes(card));
      const views = faces.map((card) => this.card(card));
      const laid = this.#columns[index].fill(layout, cards.length - faces.length, views);
      return laid.map(({ view, place }, row) => {
        const order = row * layout.columns + index + 1;
        if (motion === "still") view.jumpTo(place, row);
        else if (motion === "deal") view.glide(pack, place, row, order * DEALING_MS_PER_CARD);
        else view.glide(origins.get(view), place, row);
        return place;
      });
    });
    for (const card of motion === "glide" ? before.faceDown : []) {
      if (!position.faceDown.includes(card)) this.card(card).turnUp();
    }
    this.#stretch(layout.tableHeight(places));
    this.dispatchEvent(new CustomEvent("shown", { detail: { focused } }));
  }

  /** Starts the cards of a step on their way, and leaves all else as it is. */
  sendOff(position, step) {
    const cards = position.landedColumns(step)[step.to - 1];
    const hidden = cards.filter((card) => position.faceDown.includes(card)).length;
    const { places } = this.layout.fan(step.to, cards.length, hidden);
    for (let row = cards.indexOf(step.card); row < cards.length; row += 1) {
      const view = this.card(cards[row]);
      view.glide(view.seenAt, places[row], row);
    }
  }

  /** Shades all cards but the `free` ones. A finger on a `liftable` one drags it, and does not pan. */
  shade({ free, liftable, moves }) {
    this.reserve.wait(Boolean(moves?.every((move) => !move.reserve)));
    for (const [card, { element }] of this.#cards) {
      element.classList.toggle("buried", !free.includes(card));
      element.classList.toggle("fixed", !liftable.includes(card));
    }
  }

  /** Scrolls a table that is larger than the felt to show these places, above all the first. */
  reveal(places) {
    if (!this.#scrolls) return;
    const now = { left: this.felt.scrollLeft, top: this.felt.scrollTop };
    const behavior = motionIsReduced() ? "instant" : "smooth";
    this.felt.scrollTo({ ...this.layout.scrollShowing(now, places), behavior });
  }

  /** Shows the card of the first move and, as far as they fit, the places of all. */
  revealMoves(moves) {
    const ends = moves.filter((move) => !takesOff(move)).map(({ to }) => this.endOf(to).place);
    this.reveal([this.card(moves[0].card).place, ...ends]);
  }

  /** Lets `zoom` change the table's size, and keeps what lies under a point of the window there. */
  zoomAround({ x, y }, zoom) {
    const { felt, element } = this;
    const before = element.getBoundingClientRect();
    const [{ left, pitch }, { x: feltX, y: feltY }] = [this.layout, felt.getBoundingClientRect()];
    zoom();
    const growth = this.layout.pitch / pitch;
    if (growth === 1) return;
    felt.scrollTo(
      this.layout.left + (x - before.x - left) * growth - (x - feltX),
      (y - before.y) * growth - (y - feltY),
    );
  }

  /** Where each card's view sets out from: where it is seen, or its place in the reserve. */
  #origins() {
    const origins = new Map([...this.#cards.values()].map((view) => [view, view.seenAt]));
    this.position?.reserve.forEach((card, row) => {
      origins.set(this.card(card), this.reserve.places[row]);
    });
    return origins;
  }

  #setUp(game) {
    const { width, reserveSize } = game;
    this.#columns = Array.from({ length: width }, (_, index) => new ColumnView(index + 1));
    const lanes = reserveSize > 0 ? [this.reserve, ...this.#columns] : this.#columns;
    this.element.replaceChildren(...lanes.flatMap(({ head, element }) => [head.element, element]));
    this.position = null;
    this.layout = null;
    this.#measure(game);
  }

  /** Fits the layout to the felt, and tells whether that has changed it. */
  #measure(game) {
    const felt = { width: this.felt.offsetWidth, height: this.felt.offsetHeight };
    const layout = new Layout(felt, settings.zoom, game);
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return false;
    this.layout = layout;
    setSizes(this.element, {
      width: layout.width,
      height: layout.height,
      "full-index": layout.index,
    });
    this.element.style.width = layout.tableWidth > felt.width ? `${layout.tableWidth}px` : "100%";
    this.element.classList.toggle("narrow", layout.narrow);
    for (const lane of [this.reserve.head, ...this.#columns]) lane.fit(layout);
    return true;
  }

  #stretch(height) {
    const { tableWidth, felt } = this.layout;
    this.#scrolls = tableWidth > felt.width || height > felt.height;
    this.element.style.height = height > felt.height ? `${height}px` : "100%";
    this.element.classList.toggle("scrolls", this.#scrolls);
  }
}
