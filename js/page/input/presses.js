// Follows each press of a pointer anywhere on the page, so that one gesture does one thing.
//
// The second half of a double tap is an *echo* if the first has changed what lies there: it would
// play the card just uncovered, or press a button that has only just appeared.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_DRIFT = 24;
const CLICK_DELAY_MS = 700;
const CONTROLS = "button, label, summary, input, select, textarea, dialog, #table";

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const controlOf = (element) => element?.closest?.(CONTROLS);

class Presses {
  /** The latest press: `{start, control, echo, decisive, endedAt}`. */
  #latest = null;
  #clickIsDue = false;
  #pointerClicks = new WeakSet();

  /** To be called before anything else listens, so that these listeners come first. */
  listen() {
    addEventListener("pointerdown", (event) => event.isPrimary && this.#down(event), true);
    addEventListener("pointerup", (event) => event.isPrimary && this.#up(event), true);
    addEventListener("click", (event) => this.#click(event), true);
    addEventListener("keydown", () => this.#forget(), true);
  }

  get isEcho() {
    return this.#latest?.echo ?? false;
  }

  /** Notes that the latest press has done something that a second one must not add to. */
  markDecisive() {
    if (this.#latest) this.#latest.decisive = true;
  }

  /** Whether a click ends a pointer's press. If not, it is a key's or a screen reader's. */
  endsPress(click) {
    return this.#pointerClicks.has(click);
  }

  #down(event) {
    const start = { x: event.clientX, y: event.clientY };
    const echo = this.#echoes(start, event.timeStamp);
    this.#latest = { start, control: controlOf(event.target), echo, decisive: echo };
  }

  #echoes(point, time) {
    const first = this.#latest;
    const soon = first?.wasTap && time - first.endedAt < DOUBLE_TAP_MS;
    if (!soon || distance(point, first.start) > DOUBLE_TAP_DRIFT) return false;
    const { x, y } = first.start;
    return first.decisive || controlOf(document.elementFromPoint(x, y)) !== first.control;
  }

  #up({ clientX: x, clientY: y, timeStamp }) {
    if (!this.#latest) return;
    this.#latest.endedAt = timeStamp;
    this.#latest.wasTap = distance({ x, y }, this.#latest.start) <= DOUBLE_TAP_DRIFT;
    this.#clickIsDue = true;
  }

  // Firefox gives a screen reader's click a `detail` of 1, so that alone cannot tell them apart.
  #click(event) {
    const due = this.#clickIsDue && event.timeStamp - this.#latest.endedAt < CLICK_DELAY_MS;
    if (!due || event.detail === 0) return;
    this.#clickIsDue = false;
    this.#pointerClicks.add(event);
    if (!this.isEcho) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #forget() {
    if (this.#latest) this.#latest.wasTap = false;
  }
}

export const presses = new Presses();
