import { keyOf } from "../../library/simplesimon.js";
import { positionsAlong } from "./steps.js";

const LINES_KEPT = 5;

/**
 * What the coach plays in each position of a game that it has a win for.
 *
 * Solving afresh after each hint could go round in circles. Here an entry is never changed, and
 * its step leads to an entry one move nearer the win. So hints alone win, in just the number of
 * moves that the review names.
 */
export class HintBook {
  #entries = new Map();

  /** Each line is `{position, steps}`, where the steps win. */
  constructor(lines) {
    /** The last lines that hints came from. They are saved, so that a reload changes no hint. */
    this.lines = lines;
    for (const line of lines) this.learn(line);
  }

  /** `{step, distance}`, where `distance` counts the moves to the win, or undefined. */
  lookUp(position) {
    return this.#entries.get(keyOf(position));
  }

  learn({ position, steps }) {
    const keys = positionsAlong(position, steps).map(keyOf);
    for (let index = steps.length - 1; index >= 0; index -= 1) {
      if (this.#entries.has(keys[index])) continue;
      const next = this.#entries.get(keys[index + 1]);
      const distance = (next?.distance ?? 0) + 1;
      this.#entries.set(keys[index], { step: steps[index], next, distance });
    }
  }

  /** The coach's steps from a position in the book to the win. */
  stepsFrom(position) {
    return this.#entriesFrom(position).map(({ step }) => step);
  }

  /** Sees that `lines` holds the way from a position in the book. True if it had to be added. */
  keepLineFrom(position) {
    const entry = this.lookUp(position);
    if (this.lines.some((line) => this.#entriesFrom(line.position).includes(entry))) return false;
    this.lines = [...this.lines, { position, steps: this.stepsFrom(position) }].slice(-LINES_KEPT);
    return true;
  }

  #entriesFrom(position) {
    const entries = [];
    for (let entry = this.lookUp(position); entry; entry = entry.next) entries.push(entry);
    return entries;
  }
}
