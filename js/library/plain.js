// Public functions of a board that need no solver. What `load` gives has them too.
/** @import { Board, Card, GameOptions, Move } from "./games/types.js" */
import { boardText as textOf } from "./formats/write-board.js";
import { Position } from "./games/position.js";

/**
 * Freecell Solver's text, with a column on each line.
 * @param {Board} board
 * @param {GameOptions} [options]
 * @returns {string}
 */
export const boardText = (board, options) => textOf(new Position(board, options));

/**
 * The fewest single moves that carry a card, with all that lies on it, to a column. Throws an
 * IllegalMoveError that says why, if there is no way.
 * @param {Board} board
 * @param {Card} card
 * @param {number} to
 * @param {GameOptions} [options]
 * @returns {Move[]}
 */
export const planSupermove = (board, card, to, options) =>
  new Position(board, options).choose({ card, to }).map(({ clears, ...move }) => move);
