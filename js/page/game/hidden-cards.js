import { Position } from "../../library/simplesimon.js";

export const turnedUp = (position) => new Position({ ...position, faceDown: [] });

/** The cards that a move dealt, and then those that it turned up. */
export const cardsShown = (before, after) => [
  ...before.reserve.slice(after.reserve.length),
  ...before.columns
    .flat()
    .filter((card) => before.faceDown.includes(card) && !after.faceDown.includes(card)),
];

/** Whether a position has cards that the player cannot see, in a deal that is `faceUp` or not. */
export const hidesCards = ({ faceDown, reserve }, { faceUp }) =>
  faceDown.length > 0 || (reserve.length > 0 && !faceUp);

/**
 * Whether the coach must go by a view of a game's position. With leave to `peek` it need not,
 * unless the hidden cards lie on a real table.
 */
export const playsFair = ({ positions, deal, cursor }, { peek }, index = cursor) =>
  (!peek || deal.realTable) && hidesCards(positions[index], deal);
