/** @import { Board, Card, Choices, Column, Game, GameOptions, Move, Step, Table, Wish } from "./types.js" */
import { InputError, SimpleSimonError, shown } from "../errors.js";
import { checkedOptions } from "../options.js";
import { checkedBoard, checkedWish } from "./checks.js";
import { choose, legalMoves, listChoices } from "./choices.js";
import { GAMES } from "./known.js";
import * as tables from "./table.js";
import { View } from "./view.js";

/** @type {WeakMap<Position, Choices>} */
const listed = new WeakMap();

/** Cards on a table, and the game that they are played by. It never changes. */
export class Position {
  /** @readonly @type {Game} */
  game;
  /** Each with its buried card first. @readonly @type {readonly Column[]} */
  columns;
  /** The cards still to be dealt. @readonly @type {Column} */
  reserve;
  /** Those cards of the columns that are hidden. @readonly @type {Column} */
  faceDown;

  /**
   * Throws an InputError that names the fault, unless the board can be a position of its game.
   * @param {Board} board
   * @param {GameOptions} [options]
   */
  constructor(board, options) {
    const { game, table } = checkedBoard(board, checkedOptions(options, ["game", "rules"]));
    const { columns, reserve, faceDown } = frozen(tables.settled(game, table));
    this.game = game;
    this.columns = columns;
    this.reserve = reserve;
    this.faceDown = faceDown;
    Object.freeze(this);
  }

  /**
   * Such as "standard" or "suits-stay,late-reserve".
   * @returns {string}
   */
  get rules() {
    return this.game.rules;
  }

  /** @returns {boolean} */
  get isWon() {
    return tables.isWon(this.game, this);
  }

  /**
   * Whether the columns and the reserve are as long as in a new deal.
   * @returns {boolean}
   */
  get isFresh() {
    return this.reserve.length === this.game.reserveSize && tables.hasFreshHeights(this, this.game);
  }

  /**
   * The suits that have left the table, in the order "CDHS".
   * @returns {string}
   */
  get clearedSuits() {
    return tables.finishedSuits(this).join("");
  }

  /**
   * The number of the card's column, or 0 if it is in none.
   * @param {Card} card
   * @returns {number}
   */
  columnOf(card) {
    return tables.columnOf(this, card);
  }

  /**
   * Every legal single move, to each empty column and with each way to split a run.
   * @returns {Move[]}
   */
  legalMoves() {
    return legalMoves(this.game, this);
  }

  /**
   * The position after a single move. Throws an IllegalMoveError that names the rule it breaks.
   * @param {Wish | string} move
   * @returns {Position}
   */
  play(move) {
    return trusted(this.game, tables.afterMove(this.game, this, singleMove(this, move)));
  }

  /**
   * What a player sees of it.
   * @returns {View}
   */
  view() {
    return new View(this);
  }

  /**
   * Plays single moves. `positions` has the one before each of the `steps`, and then the last.
   * @param {readonly (Wish | string)[]} moves
   * @returns {{steps: Step[], positions: Position[], position: Position}}
   */
  replay(moves) {
    if (!Array.isArray(moves))
      throw new InputError(`the moves must be a list, not ${shown(moves)}`);
    /** @type {Position[]} */
    const positions = [this];
    const steps = Array.from(moves, (asked, index) => {
      const before = positions[index];
      try {
        const move = singleMove(before, asked);
        positions.push(trusted(this.game, tables.afterMove(this.game, before, move)));
        return { ...move, clears: tables.suitsCleared(before, positions[index + 1]) };
      } catch (error) {
        if (!(error instanceof SimpleSimonError)) throw error;
        throw Object.assign(error, { message: `move ${index + 1}: ${error.message}` });
      }
    });
    return { steps, positions, position: positions[steps.length] };
  }

  /**
   * What a player may do, supermoves included.
   * @returns {Choices}
   */
  choices() {
    const choices = listed.get(this) ?? listChoices(this.game, this);
    listed.set(this, choices);
    return choices;
  }

  /**
   * The fewest single moves that grant a wish. Throws an IllegalMoveError that says why none do.
   * @param {Wish | string} wish
   * @param {{supermoves?: boolean}} [options]
   * @returns {Step[]}
   */
  choose(wish, options) {
    const { supermoves = true } = checkedOptions(options, ["supermoves"]);
    return tables.stepsOf(this.game, this, choose(this.game, this, checkedWish(wish), supermoves));
  }

  /**
   * For animation: the columns when a move's cards have landed, before a finished suit leaves.
   * @param {Wish | string} move
   * @returns {Column[]}
   */
  landedColumns(move) {
    return tables.landedColumns(this, singleMove(this, move));
  }

  /**
   * The columns with each face-down card as "<JD>".
   * @returns {string[][]}
   */
  writtenColumns() {
    // Frozen arrays are slow to map and to search.
    const hidden = [...this.faceDown];
    const written = (/** @type {Card} */ card) => (hidden.includes(card) ? `<${card}>` : card);
    return this.columns.map((column) => [...column].map(written));
  }

  /**
   * @param {Position} other
   * @returns {boolean}
   */
  equals(other) {
    return other instanceof Position && this.game === other.game && `${this}` === `${other}`;
  }

  /**
   * As in `simplesimon deal --format json`. The constructor reads it back.
   * @returns {{columns: string[][], game?: string, rules?: string, reserve?: string[], face_down?: string[]}}
   */
  toJSON() {
    return {
      columns: this.writtenColumns(),
      ...(this.game.name !== GAMES[0].name && { game: this.game.name }),
      ...(this.rules !== "standard" && { rules: this.rules }),
      ...(this.reserve.length > 0 && { reserve: [...this.reserve] }),
      ...(isOpenDeal(this) && { face_down: [] }),
    };
  }

  /**
   * As in a deal list: the columns joined by "/", then "|" and any reserve.
   * @returns {string}
   */
  toString() {
    const text = this.writtenColumns()
      .map((column) => column.join(" "))
      .join("/");
    const reserve = isOpenDeal(this) ? this.reserve.map((card) => `<${card}>`) : this.reserve;
    return reserve.length > 0 ? `${text}|${reserve.join(" ")}` : text;
  }
}

/**
 * A new deal with no card face down is written so as to show that its marks were not just left out.
 * @type {(position: Position) => boolean}
 */
export const isOpenDeal = (position) =>
  position.game.hidesCards && position.faceDown.length === 0 && position.isFresh;

/** @type {(table: Table) => Table} */
const frozen = ({ columns, reserve, faceDown }) => ({
  columns: Object.freeze(columns.map((column) => Object.freeze(column))),
  reserve: Object.freeze(reserve),
  faceDown: Object.freeze(faceDown),
});

/**
 * A position from a table that is sound by construction, as after a legal move.
 * @type {(game: Game, table: Table) => Position}
 */
const trusted = (game, table) =>
  Object.freeze(Object.assign(Object.create(Position.prototype), { game }, frozen(table)));

/** @type {(position: Position, move: Wish | string) => Move} */
function singleMove(position, move) {
  const wish = checkedWish(move);
  if (!wish.reserve && typeof wish.to !== "number") {
    throw new InputError('a move needs the column that it goes "to": choose finds the best one');
  }
  return choose(position.game, position, wish, false)[0];
}
