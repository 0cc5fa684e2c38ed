// Sums a game up, and keeps what was found for the player's lessons and statistics.
import { keepMistake, noteSummary } from "../session/lessons.js";
import { helpWith } from "../session/scorekeeper.js";
import { Hindsight, parOf } from "./hindsight.js";
import { playText, winText } from "./review-words.js";

/** For a game whose play has been judged. */
export async function summaryOf(game, hindsight, thinking) {
  for (const mistake of hindsight.mistakes) keepMistake(game, mistake);
  if (!game.won) return playText(game, hindsight);
  const par = game.deal.realTable ? null : await parOf(game, thinking);
  if (hindsight.isComplete) noteSummary(game, { mistakes: hindsight.mistakes.length, par });
  return winText(game, hindsight, { ...helpWith(game), autoPlayed: game.autoPlayed }, par);
}

export async function sumUp(game, thinking) {
  const hindsight = new Hindsight(game);
  await hindsight.judge(thinking);
  return summaryOf(game, hindsight, thinking);
}
