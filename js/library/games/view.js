/** @import { Card, Game, Move, Wish } from "./types.js" */
import { InputError, shown } from "../errors.js";
import { PACK } from "./cards.js";
import { checkedCard } from "./checks.js";

/** @typedef {import("./position.js").Position} Position */
/**
 * A move at a real table. `shows` are the cards that it dealt, and then those that it turned up.
 * @typedef {Wish & {shows?: readonly Card[]}} SeenMove
 */

/** The face-up cards, and how many others lie where. It never changes, and holds no hidden card. */
export class View {
  /**
   * A position that looks like this, with the unseen cards in the order of the pack.
   * @readonly @type {Position}
   */
  standIn;
  /** The cards that lie face down or in the reserve. @readonly @type {readonly Card[]} */
  unseen;

  /** @param {Position} position */
  constructor(position) {
    const hidden = [...turned(position, []), ...position.reserve];
    this.unseen = Object.freeze(PACK.filter((card) => hidden.includes(card)));
    this.standIn = renamed(position, hidden, this.unseen);
    Object.freeze(this);
  }

  /** @returns {Game} */
  get game() {
    return this.standIn.game;
  }

  /**
   * Buried card first, with null for each that lies face down.
   * @returns {(Card | null)[][]}
   */
  get columns() {
    const seen = (/** @type {Card} */ card) => (this.unseen.includes(card) ? null : card);
    return this.standIn.columns.map((column) => column.map(seen));
  }

  /** @returns {null[]} */
  get reserve() {
    return this.standIn.reserve.map(() => null);
  }

  /** @returns {boolean} */
  get isWon() {
    return this.standIn.isWon;
  }

  /** @returns {Move[]} */
  legalMoves() {
    return this.standIn.legalMoves();
  }

  /**
   * The columns in which a move shows cards that are yet to be named, in the order of `shows`. Ask
   * until there is none: a dealt ace may finish a suit, which leaves and uncovers one more.
   * @param {Wish | string} move
   * @param {readonly Card[]} [shows] Those that are named so far.
   * @returns {number[]}
   */
  asks(move, shows = []) {
    const position = named(this.standIn, this.standIn, move, shows)[0];
    const { reserve } = position;
    const cards = shownBy(position, move);
    const sure = cards[0] === reserve[0] && shows.length < reserve.length ? reserve : cards;
    return sure
      .slice(shows.length, cards.length)
      .map((card) => reserve.indexOf(card) + 1 || position.columnOf(card));
  }

  /**
   * The view after a move. Throws an InputError unless `shows` names each card that appears.
   * @param {SeenMove | string} move
   * @param {readonly Card[]} [shows]
   * @returns {View}
   */
  play(move, shows = Object(move).shows) {
    return new View(played(this.standIn, this.standIn, move, shows)[0]);
  }

  /**
   * Plays a game of a real table. `start` looks like this view, and has each card that the moves
   * showed where it was found: so it can be replayed, drawn and reviewed like any position.
   * @param {readonly SeenMove[]} moves
   * @returns {{start: Position, view: View}}
   */
  replay(moves) {
    let [position, start] = [this.standIn, this.standIn];
    for (const move of moves) [position, start] = played(position, start, move, move.shows);
    return { start, view: new View(position) };
  }

  /**
   * `viewOf` reads it back.
   * @returns {{columns: string[][], game: string, rules?: string, reserve?: string[]}}
   */
  toJSON() {
    const { face_down, ...members } = this.standIn.toJSON();
    const columns = this.columns.map((column) => column.map((card) => card ?? "<??>"));
    const reserve = members.reserve && { reserve: members.reserve.map(() => "??") };
    return { ...members, game: this.game.name, columns, ...reserve };
  }

  /** As in a deal list, with "??" for each hidden card. */
  toString() {
    const { columns, reserve } = this.toJSON();
    return (
      columns.map((each) => each.join(" ")).join("/") + (reserve ? `|${reserve.join(" ")}` : "")
    );
  }
}

/**
 * The face-down cards, column by column, but for those that stay so.
 * @type {(position: Position, staying: readonly Card[]) => Card[]}
 */
const turned = ({ columns, faceDown }, staying) =>
  columns.flat().filter((card) => faceDown.includes(card) && !staying.includes(card));

/** @type {(position: Position, move: Wish | string) => Card[]} */
function shownBy(position, move) {
  const { reserve, faceDown } = position.play(move);
  return [...position.reserve.slice(reserve.length), ...turned(position, faceDown)];
}

/** @type {(position: Position, from: readonly Card[], to: readonly Card[]) => Position} */
function renamed(position, from, to) {
  const rename = (/** @type {readonly Card[]} */ pile) =>
    pile.map((card) => to[from.indexOf(card)] ?? card);
  const { columns, reserve, faceDown, game } = position;
  const table = {
    columns: columns.map(rename),
    reserve: rename(reserve),
    faceDown: rename(faceDown),
  };
  return new /** @type {any} */ (position).constructor(table, { game, rules: game.rules });
}

/** @typedef {(position: Position, start: Position, move: Wish | string, shows?: readonly Card[]) => Position[]} Naming */

/**
 * Both positions, with each card that the move shows swapped into its place.
 * @type {Naming}
 */
function named(position, start, move, shows = []) {
  if (!Array.isArray(shows)) throw new InputError(`shows is a list of cards, not ${shown(shows)}`);
  const cards = shows.map((text) => checkedCard(text, "shows"));
  let both = [position, start];
  for (const [index, card] of cards.entries()) {
    const isHidden = position.faceDown.includes(card) || position.reserve.includes(card);
    if (!isHidden || cards.indexOf(card) < index) {
      throw new InputError(`${card} is in sight already, so it cannot appear`);
    }
    const standIn = shownBy(both[0], move)[index] ?? card;
    both = both.map((each) => renamed(each, [standIn, card], [card, standIn]));
  }
  return both;
}

/** @type {Naming} */
function played(position, start, move, shows = []) {
  const [before, known] = named(position, start, move, shows);
  const count = shownBy(before, move).length;
  if (count === shows.length) return [before.play(move), known];
  throw new InputError(`name each card that the move shows: ${count}, not ${shows.length}`);
}
