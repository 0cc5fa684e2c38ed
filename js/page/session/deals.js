// The ways to get a deal: `{name, kind, faceUp, position}`. `kind` is its row in the statistics.
import { gameNamed, InputError } from "../../library/simplesimon.js";
import { ask } from "../engine/solver.js";
import { turnedUp } from "../game/hidden-cards.js";
import { difficultySetting, settings } from "../storage/settings.js";

const DEALING_SECONDS = 30;

function dealOf(kind, { name = null, position }, wantsFaceUp) {
  const faceUp = wantsFaceUp && position.game.hidesCards;
  return { name, kind, faceUp, position: faceUp ? turnedUp(position) : position };
}

const draw = (question, signal) => ask(question, { signal, seconds: DEALING_SECONDS });

export async function randomDeal(game, signal) {
  const difficulty = settings[difficultySetting(gameNamed(game).name)];
  const question = (simon, budgets) => simon.randomDeal(difficulty, { game, ...budgets });
  return dealOf(difficulty, await draw(question, signal), settings.faceUp);
}

export const numberedDeal = async ({ game, name, faceUp }, signal) =>
  dealOf("any", await draw((simon) => simon.numberedDeal(name, { game }), signal), faceUp);

/** The deal of the day on the player's own calendar. */
export async function dailyDeal(game, signal) {
  const question = (simon, budgets) => simon.dailyDeal(undefined, { game, ...budgets });
  return dealOf("daily", await draw(question, signal), settings.faceUp);
}

export function boardDeal({ position, faceUp = false }) {
  if (position.isWon) throw new InputError("this board is already won");
  return dealOf("board", { position }, faceUp);
}
