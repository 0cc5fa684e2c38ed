// Sums a game up, and keeps what was found for the player's lessons and statistics.
import { keepMistake, noteSummary } from "../session/lessons.js";
import { helpWith } from "../session/scorekeeper.js";
import { Hindsight, parOf } from "./hindsight.js";
import { playText, winText } from "./review-words.js";
import { THOUGHT_SECONDS } from "./sayings.js";

/** For a game whose play has been judged. */
export async function summaryOf(game, hindsight, thinking) {
  for (const mistake of hindsight.mistakes) keepMistake(game, mistake);
  const par = game.won && !game.deal.realTable ? await parOf(game, thinking) : null;
  if (hindsight.isComplete) noteSummary(game, { mistakes: hindsight.mistakes.length, par });
  if (!game.won) return playText(game, hindsight);
  return winText(game, hindsight, { ...helpWith(game), autoPlayed: game.autoPlayed }, par);
}

export async function sumUp(game, signal) {
  const thinking = { signal, seconds: THOUGHT_SECONDS };
  const hindsight = new Hindsight(game);
  await hindsight.judge(thinking);
  return summaryOf(game, hindsight, thinking);
}
