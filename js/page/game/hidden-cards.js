import { Position } from "../../library/simplesimon.js";

export const turnedUp = (position) => new Position({ ...position, faceDown: [] });

/** Whether a position has cards that the player cannot see, in a deal that is `faceUp` or not. */
export const hidesCards = ({ faceDown, reserve }, { faceUp }) =>
  faceDown.length > 0 || (reserve.length > 0 && !faceUp);

/** Whether the coach must go by a view of a game's position. It need not, with leave to `peek`. */
export const playsFair = ({ positions, deal, cursor }, { peek }, index = cursor) =>
  !peek && hidesCards(positions[index], deal);
