// A card is its code, such as "TH". A column is an array of cards, buried card first.

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHCD"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const ACE = 1;
export const KING = 13;

const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** A move, position or name that cannot be used. The message is written for players. */
export class Refusal extends Error {}

export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

export const cardName = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;

export const the = (card) => `the ${cardName(card)}`;

export const isParent = (parent, card) => rankOf(parent) === rankOf(card) + 1;

export const isOwnParent = (parent, card) => parent[1] === card[1] && isParent(parent, card);

function linkedLength(column, isLinked) {
  let length = Math.min(1, column.length);
  while (length < column.length && isLinked(column.at(-length - 1), column.at(-length))) length++;
  return length;
}

/** How many cards at the end of a column descend in one suit. */
export const runLength = (column) => linkedLength(column, isOwnParent);

/** How many cards at the end of a column descend by one rank, in whatever suits. */
export const descendingLength = (column) => linkedLength(column, isParent);

export const lastCards = (column, count) => column.slice(column.length - count);

/** A king-to-ace run of one suit leaves the end of a column by itself, unless it is face down. */
export function withoutFinishedSuits(column, faceDown = []) {
  let left = column;
  while (left.length >= KING && runLength(left) === KING && !faceDown.includes(left.at(-KING))) {
    left = left.slice(0, -KING);
  }
  return left;
}
