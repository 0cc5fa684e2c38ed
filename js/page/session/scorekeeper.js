// Gives each deal its one result. Turning to another game records nothing: only a win does, and
// giving up.

import { Position } from "../../library/simplesimon.js";
import { analyse } from "../engine/oracle.js";
import { cardsIdFor, resultIdFor } from "../game/identity.js";
import { positionOf, storedPosition } from "../game/record.js";
import { statistics } from "../game/statistics.js";
import {
  allResults,
  eraseResults,
  recordResult,
  resultOf,
  resultsUnder,
} from "../storage/results.js";
import { allSaves, isUnfinished, loadGame, removeSave } from "../storage/saves.js";
import { isExplained } from "../ui/failures.js";

/** A board from the middle of a game is practice, and so is one whose cards the player names. */
export const counts = (game) => !game.deal.realTable && positionOf(game).isFresh;

/** Of a game or its save. */
export const resultFor = ({ id }) => resultOf(resultIdFor(id));

/** Help with the same cards counts, face up or down and under any rules, unless its win was erased. */
export function helpWith(game) {
  const bears = (save) =>
    cardsIdFor(save.id) === cardsIdFor(game.id) && (!save.hasWon || resultFor(save));
  const tries = [game, ...allSaves().filter(bears)];
  return { helped: tries.some((each) => each.helped), peeked: tries.some((each) => each.peeked) };
}

function record(game, outcome, details) {
  if (!counts(game)) return;
  const { name, faceUp, position, ...origin } = game.deal;
  recordResult({
    ...origin,
    id: resultIdFor(game.id),
    game: position.game.name,
    rules: position.game.rules,
    endedAt: Date.now(),
    outcome,
    time: game.totalTime,
    ...helpWith(game),
    ...details,
  });
}

export const recordWin = (game) =>
  record(game, "won", { moves: game.moveCount, autoPlayed: game.autoPlayed });

/** If the player comes back and wins, the win takes over. Returns a function that takes it back. */
export function giveUp(session, game) {
  const isFirstResult = !resultFor(game);
  if (isUnfinished(game)) {
    session.setGivenUp(game, true);
    record(game, "left", { position: storedPosition(game.deal.position) });
    settleResults();
  }
  return () => {
    const result = resultFor(game);
    if (isFirstResult && result && result.outcome !== "won") eraseResults([result]);
    const latest = game.id === session.ownGame?.id ? session.ownGame : (loadGame(game.id) ?? game);
    session.setGivenUp(latest, false);
  };
}

/** Erases the results of a game under its rules, and the ended games that they came from. */
export function resetResults(session, game) {
  const results = resultsUnder(game);
  const ids = new Set(results.map(({ id }) => id));
  for (const save of allSaves()) {
    const isOver = !isUnfinished(save) && save.id !== session.ownGame?.id;
    if (isOver && ids.has(resultIdFor(save.id))) removeSave(save.id);
  }
  eraseResults(results);
}

/** A game that was given up is a loss only once its deal is proved winnable. */
export async function settleResults() {
  for (const { id, position } of allResults().filter(({ outcome }) => outcome === "left")) {
    try {
      const { verdict } = await analyse(new Position(position));
      const outcome = { winnable: "lost", unwinnable: "unwinnable" }[verdict];
      // It may have been summed up or erased meanwhile.
      const { position: isLeft, ...result } = resultOf(id) ?? {};
      if (outcome && isLeft) recordResult({ ...result, outcome });
    } catch (error) {
      if (!isExplained(error)) throw error;
    }
  }
}

export function winRemark(game) {
  if (game.deal.realTable) return "A game at a real table is not counted here";
  if (!counts(game)) return "A board from mid-game is practice, and is not counted";
  const result = resultFor(game);
  if (result && result.time !== game.totalTime) return "You had won this deal, and it counts once";
  if (game.autoPlayed) return "Auto Play finished it, so it is not counted as your win";
  if (result?.helped ?? game.helped) return "With the coach’s help";
  const results = resultsUnder(game.position.game);
  const { bestTime, ownWins } = statistics(results.filter(({ kind }) => kind === game.deal.kind));
  if (ownWins > 1 && bestTime === result?.time) return "Your best time yet";
  const { streak } = statistics(results);
  return streak > 1 ? `${streak} wins in a row` : "All on your own";
}
