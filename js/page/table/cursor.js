import { RESERVE_LANE } from "./reserve-view.js";

/** The one place on the table that takes the focus: a face-up card, an empty column or the reserve. */
export class Cursor {
  lane = 1;
  // Among the lane's face-up cards. Infinity keeps to the last.
  #row = Infinity;
  #table;
  #element = null;

  constructor(table) {
    this.#table = table;
    table.element.addEventListener("focusin", ({ target }) => {
      if (target.matches("button") && target !== this.#element) this.#adopt(target);
    });
    // Moving an element in the document drops its focus, so it is given back. That forces a layout,
    // and so waits for the rest of the page to change.
    table.addEventListener("shown", ({ detail: { focused } }) => {
      const wasFocused = focused === this.#element;
      if (this.#element?.isConnected) this.#adopt(this.#element);
      else this.#settle();
      if (wasFocused)
        queueMicrotask(() => document.activeElement === document.body && this.focus());
    });
  }

  /** Steps to the end of a neighbouring lane, or along this one. The first press only enters. */
  step(lanes, rows) {
    if (document.activeElement === this.#element) {
      const first = this.#firstLane;
      const count = this.#table.position.columns.length + 1 - first;
      this.lane = ((this.lane - first + lanes + count) % count) + first;
      const last = this.#stops.length - 1;
      this.#row = lanes ? Infinity : Math.max(0, Math.min(this.#row, last) + rows);
      this.#settle();
    }
    this.focus();
    const view = this.#table.card(this.#element.dataset.card);
    this.#table.reveal([view?.place ?? this.#table.layout.head(this.lane)]);
  }

  goTo(card) {
    this.#adopt(this.#table.card(card).element);
    this.focus();
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  get #firstLane() {
    return this.#table.position.reserve.length > 0 ? RESERVE_LANE : 1;
  }

  get #stops() {
    if (this.lane === RESERVE_LANE) return [this.#table.reserve.element];
    return [...this.#table.endOf(this.lane).element.parentElement.querySelectorAll("button")];
  }

  #adopt(element) {
    this.lane = this.#table.spotOf(element).column ?? RESERVE_LANE;
    const stops = this.#stops;
    this.#row = element === stops.at(-1) ? Infinity : stops.indexOf(element);
    this.#settle();
  }

  #settle() {
    this.lane = Math.max(this.#firstLane, Math.min(this.lane, this.#table.position.columns.length));
    const stops = this.#stops;
    const element = stops[this.#row] ?? stops.at(-1);
    if (element === this.#element) return;
    if (this.#element) this.#element.tabIndex = -1;
    this.#element = element;
    element.tabIndex = 0;
  }
}
