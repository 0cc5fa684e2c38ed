// Gives each deal its one result. Turning to another game records nothing: only a win does, and
// giving up.

import { Position } from "../../library/simplesimon.js";
import { analyse } from "../engine/oracle.js";
import { resultIdFor } from "../game/identity.js";
import { storedPosition } from "../game/record.js";
import { statistics } from "../game/statistics.js";
import { allResults, recordResults, resultOf, resultsIn } from "../storage/results.js";
import { allSaves } from "../storage/saves.js";
import { isExplained } from "../ui/failures.js";

/** A board from the middle of a game is practice. */
export const counts = ({ deal }) => new Position(deal.position).isFresh;

/** Of a game or its save. */
export const resultFor = ({ id }) => resultOf(resultIdFor(id));

/** Help with the same cards face up is help with them face down, and the other way round. */
const wasHelped = (game) =>
  [game, ...allSaves()].some(
    ({ id, helped }) => helped && resultIdFor(id) === resultIdFor(game.id),
  );

function record(game, outcome, details) {
  if (!counts(game)) return;
  const { id, deal, totalTime } = game;
  const helped = wasHelped(game);
  const about = { id: resultIdFor(id), game: deal.position.game.name, kind: deal.kind };
  recordResults([{ ...about, endedAt: Date.now(), outcome, helped, time: totalTime, ...details }]);
}

export const recordWin = (game) => record(game, "won", { moves: game.moveCount });

/** If the player comes back and wins, the win takes over. */
export function recordGivingUp(game) {
  record(game, "left", { position: storedPosition(game.deal.position) });
  settleResults();
}

/** A game that was given up is a loss only once its deal is proved winnable. */
export async function settleResults() {
  for (const { position, ...result } of allResults()) {
    if (result.outcome !== "left") continue;
    try {
      const { verdict } = await analyse(new Position(position));
      const outcome = { winnable: "lost", unwinnable: "unwinnable" }[verdict];
      if (outcome && resultOf(result.id)) recordResults([{ ...result, outcome }]);
    } catch (error) {
      if (!isExplained(error)) throw error;
    }
  }
}

export function winRemark(game) {
  if (!counts(game)) return "A board from mid-game is practice, and is not counted";
  const result = resultFor(game);
  if (result && result.time !== game.totalTime) return "You had won this deal, and it counts once";
  if (result?.helped ?? game.helped) return "With the coach’s help";
  const results = resultsIn(game.position.game.name);
  const { bestTime, ownWins } = statistics(results.filter(({ kind }) => kind === game.deal.kind));
  if (ownWins > 1 && bestTime === result?.time) return "Your best time yet";
  const { streak } = statistics(results);
  return streak > 1 ? `${streak} wins in a row` : "All on your own";
}
