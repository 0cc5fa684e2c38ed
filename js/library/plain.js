// The public functions that need no solver. What `load` gives has them too.
/** @import { Board, Card, GameOptions, Move } from "./games/types.js" */
import { InputError, shown } from "./errors.js";
import { readBoard } from "./formats/read-board.js";
import { boardText as textOf } from "./formats/write-board.js";
import { gameNamed } from "./games/known.js";
import { Position } from "./games/position.js";
import { checkedOptions } from "./options.js";

/**
 * The position in a text, as people and other programs write it. Throws an InputError that names
 * the cause, unless the text can mean no other. `layout` says what each line is, and `faceDown`
 * which cards lie face down in a fresh deal of Scorpion that marks none.
 * @param {string} text
 * @param {GameOptions & {layout?: "columns" | "rows", faceDown?: "usual" | "none"}} [options]
 * @returns {Position}
 */
export function parseBoard(text, options) {
  if (typeof text !== "string") throw new InputError(`expected a text, not ${shown(text)}`);
  const { game, rules, ...said } = checkedOptions(options, ["game", "rules", "layout", "faceDown"]);
  return readBoard(text, { game: gameNamed(game, rules), ...said });
}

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
 * @returns {Move[]}
 */
export const planSupermove = (board, card, to) =>
  new Position(board).choose({ card, to }).map(({ clears, ...move }) => move);
