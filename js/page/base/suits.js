// Finished suits, which by some rules stay on the table.
import { FOUNDATIONS, RANKS, SUITS } from "../../library/simplesimon.js";

export const takesOff = ({ to }) => to === FOUNDATIONS;

/** The suits that have left the table, or lie on it face up from king to ace. */
export function finishedSuits(position) {
  if (position.game.suitsLeave) return [...position.clearedSuits];
  const columns = position.writtenColumns().map((column) => column.reverse().join(""));
  const lies = (suit) => columns.some((column) => column.includes(RANKS.join(suit) + suit));
  return SUITS.filter((suit) => position.clearedSuits.includes(suit) || lies(suit));
}

export function suitsFinishedBetween(before, after) {
  const already = finishedSuits(before);
  return finishedSuits(after).filter((suit) => !already.includes(suit));
}
