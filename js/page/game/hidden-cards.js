import { Position } from "../../library/simplesimon.js";

export const turnedUp = (position) => new Position({ ...position, faceDown: [] });

/** Whether a position has cards that the player cannot see, in a deal that is `faceUp` or not. */
export const hidesCards = ({ faceDown, reserve }, { faceUp }) =>
  faceDown.length > 0 || (reserve.length > 0 && !faceUp);
