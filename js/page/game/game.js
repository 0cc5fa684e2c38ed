import { Clock } from "./clock.js";
import { HintLines } from "./hint-lines.js";
import { gameIdFor } from "./identity.js";

/**
 * A deal and the turns played on it. A turn is the steps of one move: one, or a supermove's
 * several. The first `cursor` turns are on the table, and the others can be redone.
 */
export class Game {
  constructor({
    deal,
    id = gameIdFor(deal.position),
    revision = 0,
    changedAt = Date.now(),
    turns = [],
    cursor = 0,
    elapsed = 0,
    elapsedBeforeRestart = 0,
    helped = false,
    givenUp = false,
    hints = [],
  }) {
    Object.assign(this, { id, revision, changedAt, deal, elapsedBeforeRestart, helped });
    this.clock = new Clock(elapsed);
    this.hints = new HintLines(hints);
    this.turns = [];
    this.positions = [deal.position];
    this.cursor = 0;
    for (const turn of turns) this.play(turn);
    Object.assign(this, { cursor, givenUp });
  }

  get position() {
    return this.positions[this.cursor];
  }

  get won() {
    return this.position.isWon;
  }

  get moveCount() {
    return this.movesBefore(this.cursor);
  }

  get started() {
    return this.cursor > 0 || this.clock.elapsed > 0;
  }

  get totalTime() {
    return this.elapsedBeforeRestart + this.clock.elapsed;
  }

  /** How many single moves lead to the position at a cursor. */
  movesBefore(cursor) {
    return this.turns.slice(0, cursor).reduce((sum, turn) => sum + turn.length, 0);
  }

  play(steps) {
    const next = this.position.replay(steps).position;
    this.turns.splice(this.cursor, Infinity, steps);
    this.cursor += 1;
    this.positions.splice(this.cursor, Infinity, next);
    this.givenUp = false;
  }

  /** The turns stay to be redone, so a slip of the finger loses nothing. */
  restart() {
    this.cursor = 0;
    this.elapsedBeforeRestart = this.totalTime;
    this.clock = new Clock();
  }

  /** Counts a change made by the player. Time and help do not count as changes. */
  revise() {
    this.revision += 1;
    this.changedAt = Date.now();
  }

  /** Takes the help and the time played from another record of this game, which is no newer. */
  absorb({ revision, helped, elapsed }) {
    this.helped ||= helped;
    if (revision === this.revision) this.clock.advanceTo(elapsed);
  }
}
