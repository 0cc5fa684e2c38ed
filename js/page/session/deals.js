// The ways to get a deal: `{name, kind, faceUp, position}`. `kind` is its row in the statistics.

import { isWon, positionOf, Refusal } from "../../library/simplesimon.js";
import * as engine from "../engine/index.js";
import { dealsFaceDown } from "../game/hidden-cards.js";
import { difficultySetting, settings } from "../storage/settings.js";

function dealOf(kind, { name = null, position }, wantsFaceUp) {
  const faceUp = wantsFaceUp && dealsFaceDown(position.game);
  const dealt = faceUp ? positionOf({ ...position, faceDown: [] }) : position;
  return { name, kind, faceUp, position: dealt };
}

export async function randomDeal(game, signal) {
  const difficulty = settings[difficultySetting(game)];
  const dealt = await engine.randomDeal(difficulty, { game, signal });
  return dealOf(difficulty, dealt, settings.faceUp);
}

export const numberedDeal = async ({ game, name, faceUp }, signal) =>
  dealOf("any", await engine.numberedDeal(name, { game, signal }), faceUp);

/** The deal of the day on the player's own calendar. */
export async function dailyDeal(game, signal) {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return dealOf("daily", await engine.dailyDeal(today, { game, signal }), settings.faceUp);
}

export function boardDeal({ position, faceUp = false }) {
  if (isWon(position)) throw new Refusal("this board is already won");
  return dealOf("board", { position }, faceUp);
}
