// The coach's words.

import { capitalised, cardName, counted, mainMove, moveName } from "../base/words.js";
import { hidesCards } from "../game/hidden-cards.js";

export const WELCOME = {
  send: "Build each suit from king down to ace. Drag a card, or tap it to send it to its best place.",
  pick: "Build each suit from king down to ace. Drag a card, or tap it and then its place.",
};

export const SEES_ALL = "The coach sees all cards.";
export const STUCK = "No legal move is left.";

// These two must not suggest that the game is won or lost.
export const OUT_OF_TIME = "No answer yet: the coach does not know if this can be won.";
export const OUT_OF_MEMORY =
  "No answer: the coach ran out of memory. Make a move or take one back, and ask again.";

/** Adds that the coach sees all cards, while some are hidden from the player. */
export const withCaveat = (verdict, game, index = game.cursor) =>
  hidesCards(game.positions[index], game.deal) ? `${verdict} ${SEES_ALL}` : verdict;

export const lostFromTheStart = ({ kind }) =>
  kind === "board"
    ? "This board could not be won from the start."
    : "This deal could not be won from the start, so it counts as no loss.";

/** Shorter than its name for a screen reader, because the table shows the columns. */
export function hintText(position, step) {
  if (step.reserve) return capitalised(moveName(position, step));
  const end = position.columns[step.to - 1].at(-1);
  const place = end ? `the ${cardName(end)}` : "an empty column";
  return `${capitalised(cardName(step.card))} to ${place}`;
}

/** Names the turn played from a game's position. */
export function turnText({ positions, turns }, index) {
  const name = moveName(positions[index], mainMove(positions[index], turns[index]));
  const { length } = turns[index];
  return capitalised(length > 1 ? `${name}, in ${counted(length, "move")}` : name);
}
