// All that is public but `load`, which each of the two entries makes in its own way.
export { BusyError, IllegalMoveError, InputError, SimpleSimonError } from "./errors.js";
export { cardName, DECK, RANKS, SUIT_NAMES, SUITS } from "./games/cards.js";
export { GAMES, gameNamed } from "./games/known.js";
export { Position } from "./games/position.js";
export { FOUNDATIONS } from "./games/table.js";
export * from "./games/types.js";
export { viewOf } from "./games/unknown.js";
export { View } from "./games/view.js";
export { parseBoard, parseGame, parseView } from "./parse-board.js";
export { boardText, planSupermove } from "./plain.js";
export { loadSolver } from "./solver/solver.js";
export * from "./solver/types.js";

/** @typedef {import("./load.js").Solver} Solver */
