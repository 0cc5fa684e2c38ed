import { takesOff } from "../base/suits.js";
import { Latest, sleep } from "../base/timing.js";
import { GLIDE_MS } from "./card-view.js";
import { flyOff, showFoundations } from "./foundations.js";

const LONGEST_TURN_MS = 2500;

/** Plays turns out on the table, a single move at a time. Any newer position cuts a turn short. */
export class Playback {
  #table;
  #latest = new Latest();
  #goal = null;

  constructor(table) {
    this.#table = table;
  }

  /** Whether a turn is being played out, so that the cards are not yet where the game has them. */
  get isBusy() {
    return this.#goal !== null;
  }

  show(position, motion) {
    this.#latest.stop();
    this.#setGoal(null);
    this.#table.show(position, motion);
    showFoundations(position);
  }

  /** Starts the first step of a turn that is about to be played. */
  begin(before, step) {
    this.#latest.stop();
    this.#setGoal(before);
    this.#table.sendOff(before, step);
  }

  /** Resolves when the table shows `after`, or the turn has been cut short. */
  play(before, steps, after) {
    const pause = Math.min(GLIDE_MS, LONGEST_TURN_MS / steps.length);
    const table = this.#table;
    return this.#latest.run(async (signal) => {
      this.#setGoal(after);
      let position = before;
      for (const step of steps) {
        if (step !== steps[0]) await sleep(pause, signal);
        const columns = position.landedColumns(step);
        position = position.play(step);
        table.show({ ...position, columns });
        table.reveal([table.card(step.card ?? before.reserve[0]).place]);
        if (step.clears.length === 0) continue;
        if (!takesOff(step)) await sleep(GLIDE_MS, signal);
        for (const suit of step.clears) flyOff(table, suit);
        table.show(position);
        showFoundations(position);
      }
      showFoundations(position);
      if (steps.length > 1) await sleep(GLIDE_MS, signal);
      this.#setGoal(null);
    });
  }

  /** Skips to the end of the turn being played out, if any. */
  skip() {
    if (this.#goal) this.show(this.#goal);
  }

  #setGoal(position) {
    this.#goal = position;
    this.#table.element.setAttribute("aria-busy", position !== null);
  }
}
