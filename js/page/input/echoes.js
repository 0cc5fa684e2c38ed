// Tells the taps and clicks that a player means from those that only follow from an earlier one.
import { distance } from "./gestures.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_DRIFT = 24;
const GLIDING_MS = 100;
// A slow phone sends a tap's click late, and moves it to the nearest button.
const CLICK_DELAY_MS = 5000;
const CLICK_DRIFT = 40;

/**
 * Follows the presses on the whole page. Taps in quick succession on one place are a *burst*. Once
 * one of them has acted, the others are *echoes* if that closed the burst, or changed what lies
 * there: they would play the card just uncovered, or press a button that has only just appeared.
 *
 * Events are `{point, time}`, and `controlAt(point)` gives whatever a press there would operate.
 */
export class Echoes {
  #controlAt;
  /** `{point, control, time, taps, state}`. It is "fresh", "acted", "closed" or "panning". */
  #burst = null;
  /** The latest presses to end, newest first, each with whether it was `onTable`. */
  #ended = [];
  #press = null;

  constructor(controlAt) {
    this.#controlAt = controlAt;
  }

  /** Whether the latest press is an echo. */
  get isEcho() {
    if (!this.#burst || this.#burst.taps < 2) return false;
    const { state, point, control } = this.#burst;
    return state === "closed" || (state === "acted" && this.#controlAt(point) !== control);
  }

  down(press) {
    const { point, time } = press;
    const burst = this.#burst;
    this.#press = press;
    if (burst?.state === "panning" && Math.abs(time - burst.time) < GLIDING_MS) {
      // It only stops a table that is still gliding from a pan.
      this.#burst = { point, time, taps: 2, state: "closed" };
    } else if (burst && this.#isNear(press) && time - burst.time < DOUBLE_TAP_MS) {
      burst.taps += 1;
    } else {
      this.#burst = { point, time, taps: 1, state: "fresh", control: this.#controlAt(point) };
    }
  }

  up(event) {
    this.#ended = [{ ...event, onTable: this.#press?.onTable }, ...this.#ended.slice(0, 3)];
    if (this.#burst && this.#isNear(event)) this.#burst.time = event.time;
    else this.forget();
  }

  /** The browser has taken the pointer to pan with. */
  cancel({ time }) {
    this.#burst = { time, taps: 0, state: "panning" };
  }

  scroll({ time }) {
    if (this.#burst?.state === "panning") this.#burst.time = time;
  }

  /** The burst has done something. If that `closes` it, no more of its taps count. */
  act({ closes }) {
    if (this.#burst?.taps && this.#burst.state !== "closed") {
      this.#burst.state = closes ? "closed" : "acted";
    }
  }

  /** The next press starts afresh. */
  forget() {
    this.#burst = null;
  }

  /**
   * Whether a click counts. On the table only a key's or a screen reader's does, as a pointer's has
   * been a gesture. Firefox gives a screen reader's a `detail` of 1, but no press leads up to it.
   */
  admits({ point, time, detail, buttons, onTable, closes }) {
    // While another button is down, a press is never reported to have ended.
    if (buttons > 1) return false;
    const press = this.#ended.find(
      (each) => time - each.time < CLICK_DELAY_MS && distance(point, each.point) <= CLICK_DRIFT,
    );
    if (detail === 0 || !press) return true;
    if (onTable || press.onTable || this.isEcho) return false;
    this.act({ closes });
    return true;
  }

  #isNear({ point }) {
    return this.#burst.taps > 0 && distance(point, this.#burst.point) <= DOUBLE_TAP_DRIFT;
  }
}
