// The coach's words.

import { takesOff } from "../base/suits.js";
import { capitalised, cardName, counted, mainMove, moveName, suitName } from "../base/words.js";
import { hidesCards } from "../game/hidden-cards.js";

export const WELCOME = {
  send: "Build each suit from king down to ace. Drag a card, or tap it to send it to its best place.",
  pick: "Build each suit from king down to ace. Drag a card, or tap it and then its place.",
};

export const SEES_ALL = "The coach sees all cards.";
export const STILL_MOVES = "No: you can still move, but the game is lost.";
export const LOST_BY_THE_RULES = "Lost, but only because a finished suit leaves at once.";

/** Why the game is over, or null if one of the `moves` does more than shift a whole column. */
export function gameOver({ columns }, moves) {
  if (moves.length === 0) return "No legal move is left.";
  const isIdle = ({ card, from, to }) =>
    columns[to - 1]?.length === 0 && columns[from - 1][0] === card;
  return moves.every(isIdle)
    ? "No useful move is left: moving a whole column to an empty one changes nothing."
    : null;
}

export const mayStay = ({ card }) =>
  `The ${suitName(card)} are finished. Take them off, or leave them for now.`;

// These two must not suggest that the game is won or lost.
export const OUT_OF_TIME = "No answer yet: the coach does not know if this can be won.";
export const OUT_OF_MEMORY =
  "No answer: the coach ran out of memory. Make a move or take one back, and ask again.";

/** Adds that the coach sees all cards, while some are hidden from the player. */
export const withCaveat = (verdict, game, index = game.cursor) =>
  hidesCards(game.positions[index], game.deal) ? `${verdict} ${SEES_ALL}` : verdict;

/** Of the position at `index`, in a game whose first one is lost. That may be from mid-game. */
export function lostFromTheStart({ deal: { kind, position } }, index) {
  if (kind !== "board")
    return "This deal could not be won from the start, so it counts as no loss.";
  if (position.isFresh) return "This board could not be won from the start.";
  return index === 0
    ? "This position cannot be won."
    : "The position that you began with was already lost.";
}

/** Shorter than its name for a screen reader, because the table shows the columns. */
export function hintText(position, step) {
  if (step.reserve) return capitalised(moveName(position, step));
  if (takesOff(step)) return `Play the ${cardName(step.card)}`;
  const end = position.columns[step.to - 1].at(-1);
  const place = end ? `the ${cardName(end)}` : "an empty column";
  return `${capitalised(cardName(step.card))} to ${place}`;
}

/** Names the turn played from a game's position. */
export function turnText({ positions, turns }, index) {
  const name = moveName(positions[index], mainMove(positions[index], turns[index]));
  const { length } = turns[index];
  return length > 1 ? `${name}, in ${counted(length, "move")}` : name;
}
