// Judges all the play of a game, with the lines that were taken back. A move is judged by what
// could be seen before it: so by its chance while cards are hidden, and else by proof.
import { isNearly, weigh } from "../engine/fair.js";
import { knownVerdict } from "../engine/oracle.js";
import { ask } from "../engine/solver.js";
import { passesThrough, spelled } from "../game/branches.js";
import { cardsShown, hidesCards } from "../game/hidden-cards.js";
import { unlessRefused } from "../game/record.js";

// Stretches of play are weighed side by side, and each costs one position more than it has moves.
const STRETCH = 8;

/** What has been found for each game, by the spelled line that leads to it. */
const memories = new WeakMap();

export const isSameMove = (one, other) => one.card === other?.card && one.to === other?.to;

/** Single moves from the deal on, and what is found about them. */
class Line {
  /** For each position: its `verdict` or its `chance`, and how its move was judged. */
  findings;
  mistakes = [];
  /** Whether more time could find more. */
  isUndecided = false;
  #memory;
  /** The index of the first position without a hidden card, or one past the last. */
  #seen;

  constructor(game, { steps, positions }) {
    if (!memories.has(game.deal)) memories.set(game.deal, new Map());
    this.#memory = memories.get(game.deal);
    Object.assign(this, { steps, positions, findings: positions.map(() => ({})) });
    this.#seen = positions.filter((position) => hidesCards(position, game.deal)).length;
  }

  /** The spelled line of so many moves. */
  upTo(count) {
    return spelled(this.steps.slice(0, count));
  }

  async judge(thinking, onProgress) {
    await Promise.all([this.#weigh(thinking, onProgress), this.#prove(thinking)]);
    this.mistakes.sort((one, other) => one.number - other.number);
    onProgress();
  }

  async #weigh(thinking, onProgress) {
    const end = Math.min(this.#seen, this.steps.length);
    const keys = this.steps.slice(0, end).map((_, index) => `weighed ${this.upTo(index + 1)}`);
    const note = () => {
      for (const [index, key] of keys.entries()) this.findings[index] = this.#memory.get(key) ?? {};
      onProgress();
    };
    const weighStretch = async (from) => {
      const steps = this.steps.slice(from, Math.min(end, from + STRETCH));
      const question = (simon, budgets) => simon.fairReview(this.positions[from], steps, budgets);
      const { moves } = await ask(question, { signal: thinking.signal });
      for (const [index, judged] of moves.entries()) this.#memory.set(keys[from + index], judged);
      note();
    };
    const work = [];
    for (let from = 0; from < end; from += 1) {
      if (this.#memory.has(keys[from])) continue;
      work.push(weighStretch(from));
      from += STRETCH - 1;
    }
    const [last] = await Promise.all([
      end < this.#seen && weigh(this.positions[end].view(), thinking),
      ...work,
    ]);
    if (last) this.findings[end] = { chance: last.chance, best: last.move };
    note();
    const faulty = [...keys.keys()].filter((index) => this.findings[index].mistake);
    await Promise.all(faulty.map((index) => this.#explain(index, thinking)));
  }

  /** A reason for a loss counts only if no card has turned up, or it might be bad luck. */
  async #explain(index, thinking) {
    const [position, after] = this.positions.slice(index);
    const { chance, cost, best, why, cards } = this.findings[index];
    const [{ options }, next] = await Promise.all([
      weigh(position.view(), thinking, { all: true }),
      cardsShown(position, after).length === 0 && weigh(after.view(), thinking),
    ]);
    const move = this.steps[index];
    // A move that is not a mistake beyond doubt may still be poor.
    const safe = options.filter((option) => !option.mistake && isNearly(option.chance, chance));
    const loss = next.verdict === "unwinnable" ? next : { reason: "", cards: [] };
    this.mistakes.push({
      ...{ position, move, number: index + 1, better: best, fair: true, chance, cost, safe },
      ...{ safe_moves: safe.length, legal_moves: options.length },
      ...{ why: `${why} ${loss.reason}`.trim(), cards: [...cards, ...loss.cards] },
    });
  }

  async #prove(thinking) {
    const [from, key] = [this.#seen, `proved ${this.upTo()}`];
    if (from === this.positions.length) return;
    const question = (simon, budgets) =>
      simon.review(this.positions[from], this.steps.slice(from), budgets);
    const review = this.positions.at(-1).isWon
      ? { verdict: "winnable", mistakes: [] }
      : (this.#memory.get(key) ?? (await ask(question, thinking)));
    const [mistake] = review.mistakes;
    this.isUndecided = review.verdict !== "winnable" && !mistake && !review.reason;
    if (!this.isUndecided) this.#memory.set(key, review);
    const lostAt = from + (mistake?.number ?? 0);
    for (let index = from; index < this.positions.length; index += 1) {
      const isOpen = this.isUndecided && index < this.steps.length;
      const verdict = index < lostAt ? "winnable" : review.verdict;
      this.findings[index] = { verdict: isOpen ? "unknown" : verdict };
    }
    if (!mistake) return;
    this.mistakes.push({ ...mistake, number: lostAt, position: this.positions[lostAt - 1] });
  }

  /** Whether a mistake lies on this line. */
  has(mistake) {
    return passesThrough(this.upTo(), mistake.line);
  }
}

export class Hindsight {
  /**
   * Each is as the library gives it, with its `position`, the `index` of the last position of the
   * game before it, whether it `isOnLine` with the game's turns, and whether it was `takenBack`.
   * One among hidden cards is `fair`. It has the `chance`, its `cost` and the `safe` moves, and its
   * `why` may be empty.
   */
  mistakes = [];
  isComplete = false;
  #game;
  #main;

  constructor(game) {
    this.#game = game;
    this.#main = new Line(game, game.deal.position.replay(game.turns.flat()));
  }

  /** For a position of the game. It is empty until it has been judged. */
  findingAt(index) {
    const finding = this.#main.findings[this.#game.movesBefore(index)];
    if (finding.verdict !== "unknown") return finding;
    return { verdict: knownVerdict(this.#game, index) ?? "unknown" };
  }

  async judge(thinking, onProgress = () => {}) {
    const game = this.#game;
    const branches = game.branches
      .map(({ moves }) => unlessRefused(() => game.deal.position.replay(moves.split(" "))))
      .filter(Boolean);
    let isUndecided = false;
    this.mistakes = [];
    this.#main.mistakes = [];
    for (const line of [this.#main, ...branches.map((branch) => new Line(game, branch))]) {
      // A lost game stays lost, so nothing is to be found after a proved mistake.
      const isSettled = this.mistakes.some((mistake) => !mistake.fair && line.has(mistake));
      if (!isSettled) await line.judge(thinking, onProgress);
      thinking.signal.throwIfAborted();
      isUndecided ||= line.isUndecided;
      for (const mistake of line.mistakes) this.#add(mistake, line);
      onProgress();
    }
    this.isComplete = !isUndecided;
  }

  #add(found, line) {
    const { position, move, number } = found;
    const isKnown = (known) => known.position.equals(position) && isSameMove(known.move, move);
    if (this.mistakes.some(isKnown)) return;
    const game = this.#game;
    const shared = (_, index) =>
      game.movesBefore(index) < number &&
      passesThrough(line.upTo(), this.#main.upTo(game.movesBefore(index)));
    const index = game.positions.findLastIndex(shared);
    const isOnLine = line === this.#main;
    const takenBack = !isOnLine || index >= game.cursor;
    this.mistakes.push({ ...found, line: line.upTo(number), index, isOnLine, takenBack });
    this.mistakes.sort((one, other) => one.index - other.index || one.isOnLine - other.isOnLine);
  }
}

/** The move that should have been played, with `why`, and its `aim` if it has one. */
export async function betterStep({ position, fair }, thinking) {
  const { move, reason, plan } = await (fair
    ? weigh(position.view(), thinking)
    : ask((simon, budgets) => simon.hint(position, budgets), thinking));
  return move && { ...move, why: reason, aim: plan?.[0].aim };
}

/** Par for a game that has been won: no more than its own moves. */
export async function parOf(game, thinking) {
  const moves = game.turns.flat();
  const memory = memories.get(game.deal);
  const key = `par ${moves.length}`;
  const question = (simon, budgets) => simon.review(game.deal.position, moves, budgets);
  if (!memory.get(key)) memory.set(key, (await ask(question, thinking)).par);
  return memory.get(key) ?? null;
}
