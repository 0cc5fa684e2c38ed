// A position that is being entered. Each edit gives a new draft, so undoing is keeping the old one.
//
// A draft is `{game, fresh, piles, faceDown, finished, cursor}`:
//   piles     the columns and then any reserve. A place holds a card, or null for a gap
//   fresh     whether the piles keep the shape of a new deal; if not, each ends in an open place
//   faceDown  for each column, how many of its first cards lie face down
//   finished  the suits that have left the table
//   cursor    `{pile, row}`, both from 0: where the next card goes
import { DECK, gameNamed, SUITS } from "../../library/simplesimon.js";

const clamped = (value, last) => Math.max(0, Math.min(value, last));

const withoutLastGaps = (pile) => pile.slice(0, pile.findLastIndex(Boolean) + 1);

export const isReserve = ({ game }, pile) => pile === gameNamed(game).width;

function freshHeights(game) {
  const { fresh, reserveSize } = gameNamed(game);
  return reserveSize > 0 ? [...fresh.heights, reserveSize] : fresh.heights;
}

/** How many places of a pile the cursor can stand on. */
export function placeCount(draft, pile) {
  const { length } = draft.piles[pile];
  const isFull = isReserve(draft, pile) && length >= gameNamed(draft.game).reserveSize;
  return draft.fresh || isFull ? length : length + 1;
}

export const cardAtCursor = ({ piles, cursor }) => piles[cursor.pile][cursor.row];

/** Where a card lies, as `{pile, row}`; null if it is unplaced. */
export function placeOf({ piles }, card) {
  const pile = piles.findIndex((each) => each.includes(card));
  return pile < 0 ? null : { pile, row: piles[pile].indexOf(card) };
}

export const unplaced = (draft) =>
  DECK.filter((card) => !draft.finished.includes(card[1]) && !placeOf(draft, card));

export const isEmpty = (draft) => unplaced(draft).length === DECK.length;

export const gaps = ({ piles }) =>
  piles.flatMap((cards, pile) => cards.flatMap((card, row) => (card ? [] : [{ pile, row }])));

/** Restores what must hold after any edit. */
function tidied(draft) {
  const heights = freshHeights(draft.game);
  const padded = (cards, pile) => {
    const length = Math.max(heights[pile], withoutLastGaps(cards).length);
    return Array.from({ length }, (_, row) => cards[row] ?? null);
  };
  const piles = draft.fresh ? draft.piles.map(padded) : draft.piles;
  const faceDown = draft.faceDown.map((count, pile) => clamped(count, piles[pile].length));
  return moveCursor({ ...draft, piles, faceDown }, draft.cursor);
}

export function moveCursor(draft, { pile: wanted, row }) {
  const pile = (wanted + draft.piles.length) % draft.piles.length;
  return { ...draft, cursor: { pile, row: clamped(row, placeCount(draft, pile) - 1) } };
}

/** Goes to where a pile wants its next card: its first gap, or its end. */
export function goToPile(draft, wanted) {
  const { pile } = moveCursor(draft, { pile: wanted, row: 0 }).cursor;
  const gap = draft.piles[pile].indexOf(null);
  return moveCursor(draft, { pile, row: gap < 0 ? Infinity : gap });
}

export function emptyDraft(game, fresh = true) {
  return tidied({
    game,
    fresh,
    piles: freshHeights(game).map(() => []),
    faceDown: gameNamed(game).fresh.faceDown,
    finished: [],
    cursor: { pile: 0, row: 0 },
  });
}

export function draftOf(position) {
  const { game, columns, reserve, faceDown } = position;
  return goToPile(
    {
      game: game.name,
      fresh: position.isFresh,
      piles: game.reserveSize > 0 ? [...columns, reserve] : columns,
      faceDown: columns.map((cards) => cards.filter((card) => faceDown.includes(card)).length),
      finished: [...position.clearedSuits],
    },
    0,
  );
}

/** The draft's cards, as `Position` takes them. */
export function cardsOf({ game, piles, faceDown }) {
  const { width } = gameNamed(game);
  const columns = piles.slice(0, width);
  const hidden = columns.flatMap((cards, pile) => cards.slice(0, faceDown[pile]));
  return { game, columns, reserve: piles[width] ?? [], faceDown: hidden };
}

/** Changes between the shape of a new deal and a free one. No card is moved. */
export function setFresh(draft, fresh) {
  if (fresh === draft.fresh) return draft;
  const shape = fresh
    ? { faceDown: gameNamed(draft.game).fresh.faceDown, finished: [] }
    : { piles: draft.piles.map(withoutLastGaps) };
  return goToPile(tidied({ ...draft, ...shape, fresh }), draft.cursor.pile);
}

/**
 * Puts a card at the cursor, in place of any that is there, and goes on to the next free place.
 *
 * A card that already lies elsewhere leaves a gap, which shows where the slip was made.
 */
export function placeCard(draft, card) {
  const { pile, row } = draft.cursor;
  const piles = draft.piles.map((cards) => cards.map((each) => (each === card ? null : each)));
  const appends = row === piles[pile].length;
  piles[pile][row] = card;
  const finished = draft.finished.filter((suit) => suit !== card[1]);
  const placed = tidied({ ...draft, piles, finished });
  if (appends) return moveCursor(placed, { pile, row: row + 1 });
  const open = gaps(placed);
  const next = open.find((gap) => gap.pile > pile || (gap.pile === pile && gap.row > row));
  return moveCursor(placed, next ?? open[0] ?? { pile, row: Infinity });
}

/** Adds a gap before the cursor (`by` 1), or takes the cursor's place out (`by` -1). */
function resized(draft, by) {
  const { pile, row } = draft.cursor;
  const cards = draft.piles[pile];
  const changed = by > 0 ? cards.toSpliced(row, 0, null) : cards.toSpliced(row, 1);
  const shifted = (count, each) => (each === pile && row < count ? count + by : count);
  const faceDown = draft.fresh ? draft.faceDown : draft.faceDown.map(shifted);
  return tidied({ ...draft, piles: draft.piles.with(pile, changed), faceDown });
}

export const insertGap = (draft) => (cardAtCursor(draft) ? resized(draft, 1) : draft);

/** Takes out the card or gap at the cursor or, past a pile's cards, the last card before it. */
export function erase(draft) {
  const { pile, row } = draft.cursor;
  const used = draft.piles.map((cards) => (draft.fresh ? withoutLastGaps(cards) : cards).length);
  if (row < used[pile]) return resized(draft, -1);
  const last = used.findLastIndex((count, each) => each <= pile && count > 0);
  return last < 0 ? draft : resized(moveCursor(draft, { pile: last, row: used[last] - 1 }), -1);
}

/** Turns the cursor's card face down with all beneath it, or face up with all on top of it. */
export function turnOver(draft) {
  const { pile } = draft.cursor;
  if (isReserve(draft, pile) || draft.piles[pile].length === 0) return draft;
  const row = Math.min(draft.cursor.row, draft.piles[pile].length - 1);
  const count = row < draft.faceDown[pile] ? row : row + 1;
  return { ...draft, faceDown: draft.faceDown.with(pile, count) };
}

/** Marks a suit as finished, which takes its cards off, or as in play again. */
export function toggleFinished(draft, suit) {
  if (draft.finished.includes(suit)) {
    return { ...draft, finished: draft.finished.filter((each) => each !== suit) };
  }
  const free = setFresh(draft, false);
  const others = (cards) => cards.filter((card) => card?.[1] !== suit);
  const faceDown = free.faceDown.map(
    (count, pile) => others(free.piles[pile].slice(0, count)).length,
  );
  const finished = [...free.finished, suit];
  return tidied({ ...free, piles: free.piles.map(others), faceDown, finished });
}

/** A stored draft of that game if it is sound, and otherwise an empty one. */
export function restored(game, stored) {
  const empty = emptyDraft(game);
  const { fresh, piles, faceDown, finished, cursor } = stored ?? {};
  const isList = (list, test, length = list?.length) =>
    Array.isArray(list) && list.length === length && list.every(test);
  const isPile = (cards) => isList(cards, (card) => card === null || DECK.includes(card));
  const isCount = (count) => Number.isInteger(count) && count >= 0;
  const isSound =
    isList(piles, isPile, empty.piles.length) &&
    isList(faceDown, isCount, empty.faceDown.length) &&
    isList(finished, (suit) => SUITS.includes(suit)) &&
    [cursor?.pile, cursor?.row].every(isCount);
  return isSound
    ? tidied({ game, fresh: fresh === true, piles, faceDown, finished, cursor })
    : empty;
}
