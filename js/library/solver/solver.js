// The calls that need the solver. Each checks its arguments, asks the core, and shapes the answer.
/** @import { Board, Card, GameOptions, Move, Step, Wish } from "../games/types.js" */
/** @import { Difficulty, Grade, Hint, HintOptions, LoadOptions, NamedDeal, Options } from "./types.js" */
/** @import { Aim, PackedDeal, Result, SolveOptions, TurningPoint } from "./types.js" */
/** @import { FairHint, FairOptions, FairReview } from "./types.js" */
import { BusyError, InputError, shown } from "../errors.js";
import { gameNamed } from "../games/known.js";
import { Position } from "../games/position.js";
import { hasFreshHeights } from "../games/table.js";
import { hasUnknown, viewOf } from "../games/unknown.js";
import { View } from "../games/view.js";
import { checkChoice, checkedOptions } from "../options.js";
import { instantiate } from "./core.js";
import { compileCore, startThread } from "./files.js";
import { parseName } from "./names.js";
import {
  about,
  aboutBoard,
  checkedDate,
  GAME,
  positionOf,
  randomSeed,
  SHARED,
} from "./questions.js";
import { teaching, withMoves } from "./teaching.js";
import { Workers } from "./workers.js";

// A quick solve usually costs less than a message to a worker, so it is first tried in place.
const IN_PLACE_SECONDS = 0.01;
// Well below the number of deals of the rarest grade, so that a pack can always be filled.
const LARGEST_PACK = 100_000;
const DEFAULT_POSITIONS = 1e9;
const WINNABLE = ["easy", "medium", "hard", "winnable"];
// These are as in solver/other_rules.py.
const MAY_STAY = "suits-may-stay";
const MOST_FOR_A_DEAL = 100_000;
const IF_SUITS_STAY =
  "It is winnable if a finished suit may stay on the table and be split, as in PySolFC and KPat.";
const SOLVE_OPTIONS = /** @type {const} */ (["quick", "shortest", "explain", ...SHARED]);
const NO_DEAL = "no deal was found within the budgets: try again";

/**
 * What finds each of the solver's files, when it is needed.
 * @typedef {{[Name in keyof LoadOptions]-?: () => NonNullable<LoadOptions[Name]>}} Files
 */

/**
 * As `load`, but with only the calls that need the solver, and from files that you serve. A bundle
 * that uses this in place of `load` holds neither those files nor the board reader.
 * @param {Required<LoadOptions>} files
 */
export async function loadSolver(files) {
  const { wasm, worker } = checkedOptions(files, ["wasm", "worker"]);
  if (!wasm || !worker) throw new InputError("loadSolver needs both wasm and worker");
  return solverFrom({ wasm: () => wasm, worker: () => worker });
}

/** @param {Files} files */
export async function solverFrom(files) {
  if (typeof WebAssembly !== "object") throw new Error("the solver needs WebAssembly");
  const module = await compileCore(files.wasm);
  const core = await instantiate(module);
  const workers = new Workers(module, (hear, fail) => startThread(files.worker, hear, fail));

  /** @type {(name: string, question: object, options: Options) => Promise<any>} */
  const ask = (name, question, options) =>
    workers.call(name, { ...question, ...budgetsOf(options) }, options.signal);

  /** @type {(name: string, question: object, options: Options) => Promise<NamedDeal & {place: number}>} */
  async function draw(name, question, options) {
    const game = gameNamed(options.game, options.rules);
    const found = await ask(name, { game: game.name, rules: game.rules, ...question }, options);
    if (!found.name) throw new BusyError(NO_DEAL);
    return { ...namedDeal(found, { game }), place: found.place };
  }

  /**
   * The name and position of a numbered deal. The name is in its usual spelling.
   * @param {string | number | bigint} name
   * @param {GameOptions} [options]
   * @returns {NamedDeal}
   */
  function numberedDeal(name, options) {
    const given = checkedOptions(options, GAME);
    const game = gameNamed(given.game, given.rules);
    const { prefix, digits } = parseName(name, game.name);
    const question = { game: game.name, rules: game.rules, name: prefix + digits };
    return namedDeal(core.call("deal", question), { game });
  }

  /**
   * The columns of a numbered deal, and then any reserve.
   * @param {string | number | bigint} name Such as 116, "ms116" or "kpat:40000".
   * @param {GameOptions} [options]
   * @returns {Card[][]}
   */
  function deal(name, options) {
    const { columns, reserve, rules } = numberedDeal(name, options);
    const lists = reserve ? [...columns, reserve] : columns;
    // The lists stay plain ones, and yet are played by the rules that they were dealt for.
    return rules ? Object.defineProperty(lists, "rules", { value: rules }) : lists;
  }

  /**
   * What the answer on a position adds, if it is lost only because a finished suit must leave.
   * @type {(board: {game: string, rules: string, board: string}, answer: any, options: SolveOptions, began: number) => Promise<object>}
   */
  async function secondVerdict({ game, rules, board }, answer, options, began) {
    const { verdict, reason, positions } = answer;
    if (verdict !== "unwinnable" || gameNamed(game, rules) !== gameNamed()) return {};
    // From the text, as the caller's lists may have changed while a worker solved them.
    const columns = pilesOf(board);
    const isFresh = hasFreshHeights({ columns }, gameNamed());
    if (options.quick && isFresh) return {};
    const { signal, memoryMb, maxPositions: most = DEFAULT_POSITIONS } = options;
    const maxPositions = Math.min(most - positions, isFresh ? MOST_FOR_A_DEAL : Infinity);
    const timeout = (options.timeout ?? Infinity) - (performance.now() - began) / 1000;
    if (maxPositions <= 0 || timeout <= 0) return {};
    const budgets = { signal, memoryMb, maxPositions, timeout };
    const other = await solve(columns, { ...budgets, rules: MAY_STAY, quick: true });
    if (other.verdict !== "winnable") return {};
    return { winnable_under: MAY_STAY, ...(reason && { reason: `${reason} ${IF_SUITS_STAY}` }) };
  }

  /**
   * Decides a position, and finds a short win.
   * @param {Board} board
   * @param {SolveOptions} [options]
   * @returns {Promise<Result>}
   */
  async function solve(board, options) {
    const given = checkedOptions(options, SOLVE_OPTIONS);
    const { quick, shortest, explain, signal, maxPositions, memoryMb, timeout = Infinity } = given;
    if (quick && shortest) throw new InputError("quick and shortest exclude each other");
    const began = timeout < Infinity ? performance.now() : 0;
    const { game, rules, board: text } = aboutBoard(board, given);
    /** @type {import("./core.js").Question} */
    const question = {
      game,
      rules,
      board: text,
      explain,
      effort: quick ? "quick" : shortest ? "shortest" : "short",
      maxPositions,
      memoryMb,
      timeout: IN_PLACE_SECONDS,
    };
    let answer;
    if (quick && !signal && timeout > IN_PLACE_SECONDS) answer = core.call("solve", question);
    if (!answer || answer.spent === "time") answer = await ask("solve", question, given);
    if (answer.verdict === "unwinnable" && answer.positions > 1 && game === gameNamed().name) {
      Object.assign(
        answer,
        await secondVerdict({ game, rules, board: text }, answer, given, began),
      );
    }
    if (!explain) return answer;
    const { comments, plan, ...result } = answer;
    return { ...result, moves: withComments(result.moves, comments) };
  }

  /**
   * The fair player has no answer but the one that its positions give.
   * @type {typeof ask}
   */
  async function askFairly(name, question, options) {
    const answer = await ask(name, { ...question, fair: true }, options);
    if (answer.verdict === "unknown")
      throw new BusyError(`the fair player ran out of ${answer.spent}`);
    return { chance: 0, cards: [], ...answer };
  }

  /**
   * @overload
   * @param {View} board
   * @param {FairOptions & HintOptions} [options]
   * @returns {Promise<FairHint>}
   */
  /**
   * @overload
   * @param {Board} board
   * @param {HintOptions} [options]
   * @returns {Promise<Hint>}
   */
  /**
   * @overload
   * @param {Board | View} board
   * @param {FairOptions & HintOptions} [options]
   * @returns {Promise<Hint | FairHint>}
   */
  /**
   * The first move of a short win, and what it achieves; or why there is no win. Hints that are
   * played one after another always end in the win. With `fair`, for a view or for a board with
   * "??", a hint in Scorpion uses only what a player sees, and gives a chance.
   * @param {Board | View} board
   * @param {FairOptions & HintOptions} [options]
   * @returns {Promise<Hint | FairHint>}
   */
  async function hint(board, options) {
    const given = checkedOptions(options, ["all", "explain", "quick", "fair", ...SHARED]);
    const { all, explain, quick, game, rules } = given;
    const isView = board instanceof View || hasUnknown(board);
    const position = isView ? viewOf(board, { game, rules }).standIn : positionOf(board, given);
    if ((isView || given.fair) && position.game.hidesCards) {
      const answer = await askFairly("hint", { ...about(position.view().standIn), all }, given);
      const { verdict, moves, reason, chance, cards } = answer;
      return {
        ...{ fair: true, verdict, move: moves[0] ?? null, reason, chance },
        ...(verdict === "unwinnable" && { cards }),
        ...(all && { options: answer.options }),
      };
    }
    const began = performance.now();
    const question = {
      ...about(position),
      all,
      explain: true,
      effort: quick ? "quick" : "short",
    };
    const answer = await ask("hint", question, given);
    const { verdict, reason, spent, cards = [] } = answer;
    const line = withComments(answer.moves, explain ? answer.comments : undefined);
    return {
      verdict,
      move: line[0] ?? null,
      reason,
      line,
      ...(verdict === "winnable" && { length: line.length, plan: withMoves(line, answer.plan) }),
      ...(verdict === "unwinnable" && { cards }),
      ...(verdict === "unknown" && { spent }),
      ...(all && { options: answer.options ?? [] }),
      ...(!quick && (await secondVerdict(about(position), answer, given, began))),
    };
  }

  /**
   * How forgiving a deal is.
   * @param {Board} board
   * @param {Options} [options]
   * @returns {Promise<Grade>}
   */
  async function grade(board, options) {
    const given = checkedOptions(options, SHARED);
    const answer = await ask("grade", about(positionOf(board, given)), given);
    const { verdict, difficulty = null, forgiveness = 0 } = answer;
    return { verdict, forgiveness: difficulty && forgiveness, difficulty };
  }

  /**
   * Plays single moves, and gives each its `why`: what it achieves in that line.
   * @param {Board} board
   * @param {readonly (Wish | string)[]} moves
   * @param {GameOptions} [options]
   * @returns {Step[]}
   */
  function commentOn(board, moves, options) {
    const start = positionOf(board, checkedOptions(options, GAME));
    const { steps } = start.replay(moves);
    const { comments } = core.call("play", { ...about(start), moves: steps, explain: true });
    return withComments(steps, comments);
  }

  /**
   * The single moves of a win, grouped by what they aim at.
   * @param {Board} board
   * @param {readonly (Wish | string)[]} moves
   * @param {GameOptions} [options]
   * @returns {Aim[]}
   */
  function plan(board, moves, options) {
    const start = positionOf(board, checkedOptions(options, GAME));
    const line = start.replay(moves).steps.map(({ clears, ...move }) => move);
    return withMoves(line, core.call("play", { ...about(start), moves: line, explain: true }).plan);
  }

  /**
   * The move that threw a game away. Null unless the game is proved lost after all the moves.
   * @param {Board} board
   * @param {readonly (Wish | string)[]} moves
   * @param {Options} [options]
   * @returns {Promise<TurningPoint | null>}
   */
  async function turningPoint(board, moves, options) {
    const given = checkedOptions(options, SHARED);
    const start = positionOf(board, given);
    const { steps, positions } = start.replay(moves);
    const played = steps.map(({ clears, ...move }) => move);
    const answer = await ask("turning_point", { ...about(start), moves: played }, given);
    if (answer.verdict !== "unwinnable") return null;
    const { moves_before: movesBefore, proved } = answer;
    const [position = null, move = null] = [positions[movesBefore], played[movesBefore]];
    return { movesBefore, position, move, proved };
  }

  /**
   * Judges each move of a game of Scorpion by what could be seen before it.
   * @param {Board} board
   * @param {readonly (Wish | string)[]} moves
   * @param {Options} [options]
   * @returns {Promise<FairReview>}
   */
  async function fairReview(board, moves, options) {
    const given = checkedOptions(options, SHARED);
    const start = positionOf(board, given);
    if (!start.game.hidesCards) {
      throw new InputError(`${start.game.title} hides no card, so it has no luck to review`);
    }
    const played = start.replay(moves).steps.map(({ clears, ...move }) => move);
    const question = { ...about(start), moves: played };
    const { verdict, chance, judged } = await askFairly("fair_review", question, given);
    return { verdict, chance, moves: played.map((move, index) => ({ move, ...judged[index] })) };
  }

  /**
   * A winnable deal of a difficulty, just a "winnable" one, or "any" deal at all.
   * @param {Difficulty | "winnable" | "any"} [difficulty]
   * @param {Options & FairOptions} [options]
   * @returns {Promise<NamedDeal>}
   */
  async function randomDeal(difficulty = "easy", options = undefined) {
    checkChoice("difficulty", difficulty, [...WINNABLE, "any"]);
    const { fair, ...given } = checkedOptions(options, ["fair", ...SHARED]);
    const question = { difficulty, fair, seed: randomSeed(), place: 0, effort: "quick" };
    const { place, ...found } = await draw("draw", question, given);
    return found;
  }

  /**
   * The winnable deal of a day, which is the same for everyone.
   * @param {string} [date] Such as "2027-01-31". The default is today, on the device's calendar.
   * @param {Options} [options]
   * @returns {Promise<NamedDeal>}
   */
  async function dailyDeal(date, options) {
    const { place, ...found } = await draw(
      "daily_deal",
      { date: checkedDate(date) },
      checkedOptions(options, SHARED),
    );
    return found;
  }

  /**
   * Different winnable deals of a difficulty, each with a short win. The same `seed` gives the same
   * deals as in Python, and a larger `count` adds to them. The budgets hold for each deal.
   * @param {Difficulty | "winnable"} difficulty
   * @param {number} count
   * @param {Options & FairOptions & {seed?: number | bigint}} [options]
   * @returns {Promise<PackedDeal[]>}
   */
  async function pack(difficulty, count, options) {
    checkChoice("difficulty", difficulty, WINNABLE);
    if (!(Number.isInteger(count) && count >= 1 && count <= LARGEST_PACK)) {
      throw new InputError(`a pack has from 1 to ${LARGEST_PACK} deals, not ${shown(count)}`);
    }
    const { seed: number, fair, ...given } = checkedOptions(options, ["seed", "fair", ...SHARED]);
    const seed = number === undefined ? randomSeed() : `pack ${number.toString(16)}`;
    /** @type {Map<string, PackedDeal>} */
    const packed = new Map();
    for (let next = 0; packed.size < count; ) {
      const { place, ...found } = await draw(
        "draw",
        { difficulty, fair, seed, place: next },
        given,
      );
      const { moves } = await solve(found.position, given);
      if (moves.length === 0) throw new BusyError(NO_DEAL);
      packed.set(found.name, { ...found, difficulty, moves });
      next = place + 1;
    }
    return [...packed.values()];
  }

  return {
    deal,
    numberedDeal,
    randomDeal,
    dailyDeal,
    pack,
    solve,
    hint,
    grade,
    commentOn,
    plan,
    turningPoint,
    ...teaching(ask, solve),
    fairReview,
  };
}

/** @param {Options} options */
const budgetsOf = ({ maxPositions, timeout, memoryMb }) => ({
  maxPositions,
  timeout,
  memoryMb,
});

/** @type {(found: {name: string, board: string}, options: GameOptions) => NamedDeal} */
function namedDeal({ name, board }, options) {
  const position = new Position(pilesOf(board), options);
  return { name, ...position.toJSON(), position };
}

/** @type {<Each extends Move>(moves: Each[], comments?: string[]) => Each[]} */
const withComments = (moves, comments) =>
  comments ? moves.map((move, index) => ({ ...move, why: comments[index] })) : moves;

/** @type {(text: string) => string[][]} */
const pilesOf = (text) => text.split(/[/|]/).map((pile) => pile.split(" ").filter(Boolean));
