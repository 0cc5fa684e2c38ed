// Reviews, par and puzzles. The numbers are those of Python's coach, so that both give the same.
/** @import { Board, Move, Wish } from "../games/types.js" */
/** @import { Aim, Options, Par, Puzzle, Result, Review, SolveOptions } from "./types.js" */
import { BusyError, InputError, shown } from "../errors.js";
import { gameNamed } from "../games/known.js";
import { Position } from "../games/position.js";
import { checkedOptions } from "../options.js";
import { about, checkedDate, positionOf, randomSeed, SHARED } from "./questions.js";

const PAR_BUDGET = 400_000;
const DAILY_LEVEL = 3;
const MOST_PUZZLES = 100_000;

/** @type {Record<Puzzle["kind"], (end: Position, start: Position, card?: string) => boolean>} */
const GOALS = {
  "empty-column": (end) => end.columns.some((column) => column.length === 0),
  "finish-suit": (end, start) => end.clearedSuits !== start.clearedSuits,
  trap: (end, _, card = "") => !end.columns.some((column) => column.slice(0, -1).includes(card)),
  win: (end) => end.isWon,
};

/**
 * The core's plan only counts each aim's moves.
 * @type {(moves: Move[], plan?: {aim: string, moves: number}[]) => Aim[]}
 */
export function withMoves(moves, plan = []) {
  const rest = [...moves];
  return plan.map(({ aim, moves: count }) => ({ aim, moves: rest.splice(0, count) }));
}

/**
 * @param {(name: string, question: object, options: Options) => Promise<any>} ask
 * @param {(board: Board, options?: SolveOptions) => Promise<Result>} solve
 */
export function teaching(ask, solve) {
  /**
   * The length of the shortest win that is found, and whether none is shorter. Null without a win.
   * @param {Board} board
   * @param {Options} [options]
   * @returns {Promise<Par | null>}
   */
  async function par(board, options) {
    const given = checkedOptions(options, SHARED);
    const first = await solve(board, { ...given, quick: true });
    if (first.verdict !== "winnable") return null;
    const maxPositions = first.positions + PAR_BUDGET;
    const { moves, lower_bound } = await solve(board, { ...given, shortest: true, maxPositions });
    const { length } = moves.length > 0 ? moves : first.moves;
    return { moves: length, proved: (lower_bound ?? 0) === length };
  }

  /**
   * What went wrong in a game, won or not.
   * @param {Board} board
   * @param {readonly (Wish | string)[]} moves
   * @param {Options} [options]
   * @returns {Promise<Review>}
   */
  async function review(board, moves, options) {
    const given = checkedOptions(options, SHARED);
    const start = positionOf(board, given);
    const { steps, positions } = start.replay(moves);
    const played = steps.map(({ clears, ...move }) => move);
    const won = positions[played.length].isWon;
    /** @type {Review} */
    const found = { verdict: "winnable", mistakes: [], moves: played.length, won };
    if (won) {
      const best = await par(start, given);
      if (best)
        found.par = played.length < best.moves ? { moves: found.moves, proved: false } : best;
      return found;
    }
    const question = { ...about(start), moves: played, explain: true };
    const answer = await ask("turning_point", question, given);
    const {
      verdict,
      moves_before: kept,
      reason: why,
      cards,
      better,
      safe_moves,
      legal_moves,
    } = answer;
    if (better) {
      const move = played[kept];
      found.mistakes.push({ number: kept + 1, move, why, cards, better, safe_moves, legal_moves });
    } else if (kept === null && answer.proved) {
      found.reason = (await ask("solve", { ...about(start), explain: true }, given)).reason;
    }
    return { ...found, verdict };
  }

  /** @type {(seed: string, level: number, count: number, options: Options) => Promise<Puzzle[]>} */
  async function mined(seed, level, count, options) {
    const game = gameNamed(options.game, options.rules);
    if (game.rules !== "standard") throw new InputError("puzzles are played by the standard rules");
    /** @type {Map<string, Puzzle>} */
    const found = new Map();
    for (let next = 0; found.size < count; ) {
      const answer = await ask("puzzle", { game: game.name, seed, place: next, level }, options);
      const { verdict, positions, place, board, ...puzzle } = answer;
      if (!board) throw new BusyError("no puzzle was found within the budgets: try again");
      const columns = board.split("/").map((column) => column.split(" ").filter(Boolean));
      const position = new Position(columns, { game });
      found.set(puzzle.name, { ...puzzle, ...position.toJSON(), position });
      next = place + 1;
    }
    return [...found.values()];
  }

  /**
   * Different puzzles, of one `level` from 1 to 5 or of any. The same `seed` gives the same puzzles
   * as in Python. The budgets hold for each.
   * @param {number} count
   * @param {Options & {seed?: number | bigint, level?: number}} [options]
   * @returns {Promise<Puzzle[]>}
   */
  async function puzzles(count, options) {
    if (!(Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES)) {
      throw new InputError(`count must be from 1 to ${MOST_PUZZLES}, not ${shown(count)}`);
    }
    const { seed, level, ...given } = checkedOptions(options, ["seed", "level", ...SHARED]);
    const text = seed === undefined ? randomSeed() : `puzzles ${seed.toString(16)}`;
    return mined(text, level ?? 0, count, given);
  }

  /**
   * The puzzle of a day, which is the same for everyone.
   * @param {string} [date] Such as "2027-01-31". The default is today, on the device's calendar.
   * @param {Options} [options]
   * @returns {Promise<Puzzle>}
   */
  async function dailyPuzzle(date, options) {
    const seed = `puzzle ${checkedDate(date)}`;
    return (await mined(seed, DAILY_LEVEL, 1, checkedOptions(options, SHARED)))[0];
  }

  /**
   * Whether single moves meet a puzzle's goal, are few enough, and leave the game winnable.
   * @param {Omit<Puzzle, "position">} puzzle
   * @param {readonly (Wish | string)[]} moves
   * @returns {Promise<boolean>}
   */
  async function solvesPuzzle(puzzle, moves) {
    const start = new Position(puzzle);
    const end = start.replay(moves).positions[moves.length];
    if (moves.length > puzzle.moves.length || !GOALS[puzzle.kind](end, start, puzzle.card))
      return false;
    return (await solve(end, { quick: true })).verdict === "winnable";
  }

  return { par, review, puzzles, dailyPuzzle, solvesPuzzle };
}
