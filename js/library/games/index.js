// What the board reader needs of the rules.
/** @import { Board } from "./types.js" */
import { Position } from "./position.js";

export { InputError as Refusal } from "../errors.js";
export { RANKS, SUIT_NAMES, SUITS } from "./cards.js";
export { GAMES, gameNamed } from "./known.js";
export { finishedSuits } from "./table.js";

/** @param {Board} board */
export const positionOf = (board) => new Position(board);
