import { gameNamed } from "../../library/simplesimon.js";

export const dealsFaceDown = (game) => gameNamed(game).fresh.faceDown.some((count) => count > 0);

/** Whether a position has cards that the player cannot see, in a deal that is `faceUp` or not. */
export const hidesCards = ({ faceDown, reserve }, { faceUp }) =>
  faceDown.length > 0 || (reserve.length > 0 && !faceUp);
