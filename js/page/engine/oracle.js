// What is known of a game's positions. Nothing that has been proved is asked of the solver again.

import { isWon, keyOf } from "../../library/simplesimon.js";
import { analysis } from "./index.js";

export const GLANCE_SECONDS = 2;
const POSITIONS_KEPT = 2000;
const proved = new Map();

function remember(position, { line, ...finding }) {
  if (finding.verdict === "unknown") return;
  if (proved.size >= POSITIONS_KEPT) proved.delete(proved.keys().next().value);
  proved.set(keyOf(position), finding);
}

async function ask(position, { seconds = GLANCE_SECONDS, ...options }) {
  const answer = await analysis(position, { seconds, ...options });
  remember(position, answer);
  return answer;
}

/**
 * A finding: its `verdict`, with the `reason` and `cards` of a loss, or what an "unknown" has
 * `spent`. Here and below, `thinking` is `{signal, seconds}`.
 */
export async function analyse(position, thinking = {}) {
  const finding = await (proved.get(keyOf(position)) ??
    ask(position, { ...thinking, quick: true }));
  thinking.signal?.throwIfAborted();
  return finding;
}

/** A lost game stays lost, and what led to a winnable position was winnable. Else null. */
export function knownVerdict({ positions, hints }, index) {
  const is = (verdict, position) => proved.get(keyOf(position))?.verdict === verdict;
  const canBeWon = (position) =>
    isWon(position) || hints.lookUp(position) || is("winnable", position);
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

/** As `judge`, but where it is "winnable" the game's hint book has the way. */
export async function findWay(game, index, thinking) {
  const position = game.positions[index];
  const isSettled =
    isWon(position) || game.hints.lookUp(position) || knownVerdict(game, index) === "unwinnable";
  if (isSettled) return judge(game, index, thinking);
  const finding = await ask(position, thinking);
  thinking.signal.throwIfAborted();
  if (finding.verdict === "winnable") game.hints.learn({ position, steps: finding.line });
  return finding;
}
