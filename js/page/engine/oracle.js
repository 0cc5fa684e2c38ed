// What is known of a game's positions to one who sees all cards. Nothing that has been proved is
// asked of the solver again.
import { ask } from "./solver.js";

export const GLANCE_SECONDS = 2;
const POSITIONS_KEPT = 4000;

/**
 * A finding is a `verdict`, with the `reason`, `cards` and `winnable_under` of a loss, or what an
 * "unknown" has `spent`. A win may have its `line` of steps. These are the proved ones.
 */
const proved = new Map();

// The same cards can be won by some rules and lost by others.
const keyOf = (position) => `${position.game.name} ${position.rules} ${position}`;
const recall = (position) => proved.get(keyOf(position));

function remember(position, finding) {
  if (finding.verdict === "unknown") return;
  if (proved.size >= POSITIONS_KEPT) proved.delete(proved.keys().next().value);
  if (!recall(position)?.line) proved.set(keyOf(position), finding);
}

const think = (question, { signal, seconds = GLANCE_SECONDS }) =>
  ask(question, { signal, seconds });

/** The finding on any position. */
export async function analyse(position, thinking = {}) {
  const question = (simon, budgets) =>
    simon.solve(position, { quick: true, explain: true, ...budgets });
  const { moves, ...finding } = await (recall(position) ?? think(question, thinking));
  thinking.signal?.throwIfAborted();
  remember(position, finding);
  return finding;
}

/** A lost game stays lost, and what led to a winnable position was winnable. Else null. */
export function knownVerdict({ positions, hints }, index) {
  const is = (verdict, position) => recall(position)?.verdict === verdict;
  const canBeWon = (position) => position.isWon || hints.from(position) || is("winnable", position);
  if (positions.slice(index).some(canBeWon)) return "winnable";
  return positions.slice(0, index + 1).some((each) => is("unwinnable", each)) ? "unwinnable" : null;
}

/** The finding on a game's position. */
export async function judge(game, index, thinking) {
  const verdict = knownVerdict(game, index);
  const finding = await (verdict ? { verdict } : analyse(game.positions[index], thinking));
  thinking.signal.throwIfAborted();
  return finding;
}

/** As `judge`, but a win has its `line`: the one that hints are following, if it passes here. */
export async function findWay(game, index, thinking) {
  const position = game.positions[index];
  const line = position.isWon ? [] : (game.hints.from(position) ?? recall(position)?.line);
  if (line || knownVerdict(game, index) === "unwinnable") {
    return { ...(await judge(game, index, thinking)), line };
  }
  const question = (simon, budgets) => simon.hint(position, budgets);
  const { line: moves, ...finding } = await think(question, thinking);
  const { verdict } = finding;
  if (verdict !== "winnable") {
    remember(position, finding);
    return finding;
  }
  const { steps, positions } = position.replay(moves);
  for (const at of steps.keys()) remember(positions[at], { verdict, line: steps.slice(at) });
  return { verdict, line: steps };
}

/** A line is explained once, so that its aims stay the same while it is followed. */
const explanations = new WeakMap();

/** The first step of a line, with `why`, the `aim` that it serves, and the moves `left` to that. */
export const explained = (position, line, thinking) =>
  ask((simon) => {
    if (explanations.has(line[0])) return explanations.get(line[0]);
    const aims = simon
      .plan(position, line)
      .flatMap(({ aim, moves }) => moves.map((_, done) => ({ aim, left: moves.length - done })));
    for (const [index, step] of simon.commentOn(position, line).entries()) {
      explanations.set(line[index], { ...step, ...aims[index] });
    }
    return explanations.get(line[0]);
  }, thinking);

/**
 * For a game that is lost at its cursor: the `index` of the last position proved winnable, or -1,
 * and whether the next is `proved` lost.
 */
export async function lastWinnable(game, thinking) {
  const lost = game.positions.findIndex((_, index) => knownVerdict(game, index) === "unwinnable");
  const moves = game.turns.slice(0, lost).flat();
  const question = (simon, budgets) => simon.turningPoint(game.deal.position, moves, budgets);
  const { movesBefore = null, proved = false } = (await think(question, thinking)) ?? {};
  const isBefore = (_, cursor) => movesBefore !== null && game.movesBefore(cursor) <= movesBefore;
  const index = game.positions.findLastIndex(isBefore);
  if (index >= 0) remember(game.positions[index], { verdict: "winnable" });
  return { index, proved };
}
