import { motionIsReduced } from "../base/dom.js";

export const GLIDE_MS = 230;
const AIRBORNE = 100;

export const translation = ({ x, y }) => `${x}px ${y}px`;

const samePlace = (a, b) => a?.x === b.x && a.y === b.y;

/** A lasting card element, and its movement. */
export class CardView {
  /** Where the card lies, or will when it lands. */
  place = null;
  #row = null;
  #glide = null;

  constructor(element) {
    this.element = element;
  }

  /** Where the card is to be seen at this instant; null if it is not on show. */
  get seenAt() {
    if (!this.element.isConnected) return null;
    if (!this.#glide) return this.place;
    const [x, y = 0] = getComputedStyle(this.element).translate.split(" ").map(parseFloat);
    return { x, y };
  }

  jumpTo(place, row) {
    this.#glide?.cancel();
    this.#glide = null;
    if (!samePlace(this.place, place)) this.element.style.translate = translation(place);
    if (row !== this.#row) this.element.style.zIndex = row + 1;
    this.place = place;
    this.#row = row;
  }

  holdAt(place, row) {
    this.jumpTo(place, AIRBORNE * 2 + row);
  }

  glide(from, to, row, delay = 0) {
    if (samePlace(this.place, to) && this.#glide && !delay) return;
    const moves = from && !samePlace(from, to) && !motionIsReduced();
    // The height is set apart, since a browser cannot animate it off the main thread.
    this.jumpTo(to, moves && from.x !== to.x ? row + AIRBORNE : row);
    if (!moves) return;
    this.#glide = this.element.animate(
      { translate: [from, to].map(translation) },
      { duration: GLIDE_MS, delay, easing: "cubic-bezier(0.2, 0.2, 0.2, 1)", fill: "backwards" },
    );
    this.#glide.onfinish = ({ target }) => target === this.#glide && this.jumpTo(to, row);
  }

  turnUp() {
    this.#wobble(["scaleX(0)", "none"], GLIDE_MS);
  }

  shake() {
    this.#wobble(
      [0, -4, 4, -3, 2, 0].map((x) => `translateX(${x}px)`),
      300,
    );
  }

  #wobble(transform, duration) {
    if (!motionIsReduced()) this.element.animate({ transform }, duration);
  }
}
