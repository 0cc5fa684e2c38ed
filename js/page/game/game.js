import { pruned, spelled } from "./branches.js";
import { Clock } from "./clock.js";
import { HintLines } from "./hint-lines.js";
import { freshId, gameIdFor } from "./identity.js";

/**
 * A deal and the turns played on it. A turn is the steps of one move: one, or a supermove's
 * several. The first `cursor` turns are on the table, and the others can be redone.
 * At a `realTable`, the cards that no turn has shown are only stand-ins.
 * docs/game.md says what each member holds. Those that it does not know are kept in `extras`.
 */
export class Game {
  constructor({
    deal,
    id = deal.realTable ? freshId() : gameIdFor(deal.position),
    revision = 0,
    changedAt = Date.now(),
    turns = [],
    cursor = 0,
    elapsed = 0,
    elapsedBeforeRestart = 0,
    round = 0,
    hasWon = false,
    helped = false,
    peeked = false,
    autoPlayed = false,
    givenUp = false,
    hints = [],
    branches = [],
    ...extras
  }) {
    Object.assign(this, { id, revision, changedAt, deal, elapsedBeforeRestart, extras });
    Object.assign(this, { round, hasWon, helped, peeked, autoPlayed, givenUp, branches: [] });
    this.clock = new Clock(elapsed);
    this.hints = new HintLines(hints);
    this.turns = [];
    this.positions = [deal.position];
    this.cursor = 0;
    for (const turn of turns) this.play(turn);
    Object.assign(this, { cursor, branches });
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
    // A line that wins has no mistake to remember. At a real table, one that is left loses its cards.
    const isBranching =
      this.cursor < this.turns.length && !this.positions.at(-1).isWon && !this.deal.realTable;
    const left = isBranching ? [{ moves: spelled(this.turns) }] : [];
    this.turns.splice(this.cursor, Infinity, steps);
    this.cursor += 1;
    this.positions.splice(this.cursor, Infinity, next);
    this.branches = pruned([...this.branches, ...left], this.turns);
  }

  /** The turns stay to be redone, so a slip of the finger loses nothing. */
  restart() {
    this.cursor = 0;
    this.elapsedBeforeRestart = this.totalTime;
    this.clock = new Clock();
    if (this.hasWon) this.#beginRound();
  }

  /** The time, help and mistakes of a win belong to that win, and not to the next. */
  #beginRound() {
    this.round += 1;
    Object.assign(this, { hasWon: false, helped: false, peeked: false, autoPlayed: false });
    Object.assign(this, { elapsedBeforeRestart: 0, branches: [] });
  }

  /** Counts a change made by the player. Time and help do not count as changes. */
  revise() {
    this.revision += 1;
    this.changedAt = Date.now();
    this.hasWon ||= this.won;
  }

  /** Takes the help and the time played from another record of this game, which is no newer. */
  absorb({ revision, round, helped, peeked, elapsed }) {
    if (round !== this.round) return;
    this.helped ||= helped;
    this.peeked ||= peeked;
    if (revision === this.revision) this.clock.advanceTo(elapsed);
  }
}
