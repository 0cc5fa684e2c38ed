// Cards, and the runs that they make at the end of a column.
/** @import { Card, Column } from "./types.js" */

/** @type {readonly string[]} */
export const RANKS = [..."A23456789TJQK"];
/** @type {readonly string[]} */
export const SUITS = [..."SHCD"];
/** @type {readonly Card[]} */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** As the core and messages order the cards. @type {readonly Card[]} */
export const PACK = RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
/** @type {Readonly<Record<string, string>>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const ACE = 1;
export const KING = 13;

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @type {(card: Card) => number} */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * Such as "10 of hearts".
 * @type {(card: Card) => string}
 */
export const cardName = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;

/** @type {(card: Card) => string} */
export const the = (card) => `the ${cardName(card)}`;

/** @type {(parent: Card | undefined, card: Card) => boolean} */
export const isParent = (parent, card) =>
  parent !== undefined && rankOf(parent) === rankOf(card) + 1;

/** @type {typeof isParent} */
export const isOwnParent = (parent, card) => parent?.[1] === card[1] && isParent(parent, card);

/** @type {(column: Column, isLinked: typeof isParent) => number} */
function linkedLength(column, isLinked) {
  let head = Math.max(0, column.length - 1);
  while (head > 0 && isLinked(column[head - 1], column[head])) head--;
  return column.length - head;
}

/**
 * How many cards at the end of a column descend in one suit.
 * @type {(column: Column) => number}
 */
export const runLength = (column) => linkedLength(column, isOwnParent);

/**
 * How many cards at the end of a column descend by one rank, in whatever suits.
 * @type {(column: Column) => number}
 */
export const descendingLength = (column) => linkedLength(column, isParent);

/** @type {(column: Column, count: number) => Column} */
export const lastCards = (column, count) => column.slice(column.length - count);

/**
 * Whether a column ends in a face-up run of one suit, from king to ace.
 * @type {(column: Column, faceDown?: Column) => boolean}
 */
export const endsInFinishedSuit = (column, faceDown = []) =>
  column.length >= KING &&
  runLength(column) === KING &&
  !faceDown.includes(column[column.length - KING]);

/** @type {(column: Column, faceDown?: Column) => Column} */
export const withoutFinishedSuits = (column, faceDown) =>
  endsInFinishedSuit(column, faceDown)
    ? withoutFinishedSuits(column.slice(0, -KING), faceDown)
    : column;
