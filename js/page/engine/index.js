// The page's questions to the solver and the dealer, which think in workers.

import { gameNamed, positionOf, Refusal, replay } from "../../library/simplesimon.js";
import {
  boardBytes,
  DEFAULT_MAX_POSITIONS,
  EFFORTS,
  gradeFrom,
  lineBytes,
  resultFrom,
  WISHES,
  writtenPiles,
} from "../../library/solver/boards.js";
import { parseName } from "../../library/solver/names.js";
import { compileCore, Workers } from "../../library/solver/workers.js";

const GLANCE_SECONDS = 2;
const DEALING_SECONDS = 30;
// Little enough that a phone does not close the page for it.
const MEMORY_MB = 256;

/** The solver cannot run. The message is written for players, and the next call tries again. */
export class EngineFailure extends Error {}

let compiled = null;

function getModule() {
  compiled ??= compileCore().catch((error) => {
    compiled = null;
    throw error;
  });
  return compiled;
}

// Apart, so that dealing never holds up a hint; two of each, so that a hard question holds up none.
const coaching = new Workers(getModule, 2);
const dealing = new Workers(getModule, 2);

async function ask(workers, name, args, signal) {
  if (typeof WebAssembly !== "object") {
    throw new EngineFailure(
      "This browser has no WebAssembly, or has it switched off. New deals and the coach need it.",
    );
  }
  try {
    return await workers.call(name, args, signal);
  } catch (cause) {
    signal?.throwIfAborted();
    throw new EngineFailure("The solver could not run. Check the connection, and try again.", {
      cause,
    });
  }
}

const budgets = (seconds) => [DEFAULT_MAX_POSITIONS, seconds, MEMORY_MB];

/** Fetches the solver and starts its workers, so that the first question need not wait. */
export async function warmUp() {
  const question = [gameNamed().name, "", "1"];
  await Promise.all([dealing, coaching].map((workers) => ask(workers, "deal", question)));
}

function dealFrom(game, name, board) {
  const written = writtenPiles(board);
  const piles = written.map((pile) => pile.map((card) => card.replace(/[<>]/g, "")));
  const faceDown = piles.flat().filter((card) => board.includes(`<${card}>`));
  const columns = piles.slice(0, game.width);
  const reserve = piles[game.width];
  return { name, position: positionOf({ game: game.name, columns, reserve, faceDown }) };
}

/** `{name, position}`, with the name in its usual spelling. Refuses a name that is no deal's. */
export async function numberedDeal(name, { game: gameName, signal } = {}) {
  const game = gameNamed(gameName);
  const { prefix, digits } = nameOrRefusal(name, game);
  const { board } = await ask(dealing, "deal", [game.name, prefix, digits], signal);
  return dealFrom(game, prefix + digits, board);
}

function nameOrRefusal(name, game) {
  try {
    return parseName(name, game.name);
  } catch (error) {
    throw new Refusal(error.message);
  }
}

async function drawn(name, args, { game: gameName, signal }) {
  const game = gameNamed(gameName);
  const question = [game.name, ...args, ...budgets(DEALING_SECONDS)];
  const { number, board } = await ask(dealing, name, question, signal);
  if (!board) throw new EngineFailure("No deal was found in time. Try again.");
  return dealFrom(game, String(number), board);
}

/** A winnable deal that is "easy", "medium" or "hard", just a "winnable" one, or "any" deal. */
export async function randomDeal(difficulty, more = {}) {
  if (!WISHES.includes(difficulty)) throw new Refusal("there is no such difficulty");
  const seed = crypto.getRandomValues(new Uint32Array(4)).join();
  return drawn("draw_quickly", [seed, WISHES.indexOf(difficulty)], more);
}

/** The winnable deal of a date such as "2026-12-25", which is the same for everyone. */
export async function dailyDeal(date, more = {}) {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new Refusal("a date looks like 2026-12-25");
  return drawn("daily_deal", [date], more);
}

/**
 * `{verdict, line, reason, cards, spent}`. The `line` is a short win or, with `quick`, the
 * first one found. An "unknown" whose `spent` is "time" may be asked again with more `seconds`.
 */
export async function analysis(position, { seconds = GLANCE_SECONDS, quick, signal } = {}) {
  const effort = quick ? EFFORTS.quick : EFFORTS.short;
  const question = [position.game, boardBytes(position), effort, true, ...budgets(seconds)];
  const answer = resultFrom(await ask(coaching, "solve", question, signal));
  const { verdict, moves, reason = null, cards = [], spent = null } = answer;
  const { steps } = replay(position, moves);
  const line = steps.map((step, index) => ({ ...step, why: moves[index].why }));
  return { verdict, line, reason, cards, spent };
}

/** The steps of a line, each with `why`. Refuses a line that cannot be played. */
export async function commentOn(position, moves, { signal } = {}) {
  const { steps } = replay(position, moves);
  const question = [position.game, boardBytes(position), lineBytes(steps)];
  const { comments = [] } = await ask(coaching, "comment_on", question, signal);
  return steps.map((step, index) => ({ ...step, why: comments[index] ?? "" }));
}

/** `{verdict, forgiveness, difficulty}`. */
export async function grade(position, { signal } = {}) {
  const question = [position.game, boardBytes(position), ...budgets(DEALING_SECONDS)];
  return gradeFrom(await ask(dealing, "grade", question, signal));
}
