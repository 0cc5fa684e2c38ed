import { FOUNDATIONS } from "../../library/simplesimon.js";

const SCROLLING_EDGE = 32;
const SCROLLING_STEP = 10;

/** -1, 0 or 1: whether a coordinate is at the start of a span, inside it, or at its end. */
const edgeAt = (at, start, end) => (at > end - SCROLLING_EDGE) - (at < start + SCROLLING_EDGE);

/** A pile of cards that follows the pointer. Points are the window's. */
export class Drag {
  #table;
  #pile;
  #offsets;
  #point;
  #frame;

  /** `grip` is the point at which the card was pressed. */
  constructor(table, card, grip) {
    this.#table = table;
    this.#pile = table.pile(card);
    const [{ seenAt, place: home }] = this.#pile;
    const { x, y } = this.#onTable(grip);
    this.#offsets = this.#pile.map(({ place }) => ({
      x: seenAt.x - x,
      y: seenAt.y - y + place.y - home.y,
    }));
    for (const { element } of this.#pile) element.classList.add("dragged");
    this.#frame = requestAnimationFrame(() => this.#scroll());
  }

  follow(point) {
    this.#point = point;
    const { x, y } = this.#onTable(point);
    this.#pile.forEach((view, row) => {
      view.holdAt({ x: x + this.#offsets[row].x, y: y + this.#offsets[row].y }, row);
    });
  }

  /**
   * The column that most of the card lies on, or null. If the pile `canTakeOff`, the whole bar
   * stands for the foundations, which are too small to aim at on a phone.
   */
  place(canTakeOff) {
    const { felt, layout } = this.#table;
    if (canTakeOff && this.#isOver(document.querySelector(".bar"))) return FOUNDATIONS;
    return this.#isOver(felt) ? layout.columnAt(this.#pile[0].place.x + layout.width / 2) : null;
  }

  end() {
    cancelAnimationFrame(this.#frame);
    for (const { element } of this.#pile) element.classList.remove("dragged");
  }

  #isOver(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { x, y } = this.#point;
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  #onTable(point) {
    const { x, y } = this.#table.element.getBoundingClientRect();
    return { x: point.x - x, y: point.y - y };
  }

  /** A table that is larger than the felt scrolls for as long as the pointer is near an edge. */
  #scroll() {
    const { felt } = this.#table;
    const { left, right, top, bottom } = felt.getBoundingClientRect();
    const across = edgeAt(this.#point.x, left, right);
    const down = edgeAt(this.#point.y, top, bottom);
    if (across || down) {
      felt.scrollBy(across * SCROLLING_STEP, down * SCROLLING_STEP);
      this.follow(this.#point);
    }
    this.#frame = requestAnimationFrame(() => this.#scroll());
  }
}
