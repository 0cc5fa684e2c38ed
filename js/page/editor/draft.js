// A position that is being entered. Each edit gives a new draft, so undoing is keeping the old one.
//
// A draft is `{game, rules, origin, fresh, unknown, piles, faceDown, dealt, cursor}`:
//   origin    where the game comes from, or null until the player has said
//   fresh     whether the piles have the shape of a new deal; if not, each ends in an open place
//   unknown   whether the hidden cards are left out, so that the piles are what lies face up
//   piles     the columns and then any reserve. A place holds a card, or null for a gap
//   faceDown  how many places of each column lie face down, in a `fresh` deal and in one `begun`.
//             A count is null until the player has said it, and no edit of the cards changes it
//   dealt     whether an unknown reserve of a game in play has been dealt, or null until it is said
//   cursor    `{pile, row}`, both from 0: where the next card goes
import { DECK, gameNamed } from "../../library/simplesimon.js";

const clamped = (value, last) => Math.max(0, Math.min(value, last));

const withoutLastGaps = (pile) => pile.slice(0, pile.findLastIndex(Boolean) + 1);

export const gameOf = ({ game, rules }) => gameNamed(game, rules);

export const isReserve = ({ game }, pile) => pile === gameNamed(game).width;

const stageOf = ({ fresh }) => (fresh ? "fresh" : "begun");

export const faceDownCounts = (draft) => draft.faceDown[stageOf(draft)];

/** How many hidden cards are left out of each column, and then of the reserve. */
export function unknownCounts(draft) {
  const reserve = draft.fresh || !draft.dealt ? gameNamed(draft.game).reserveSize : 0;
  return [...faceDownCounts(draft), reserve].map((count) => (draft.unknown && count) || 0);
}

export const asksIfDealt = ({ unknown, fresh }) => unknown && !fresh;

/** Whether the player has said all that the cards alone cannot tell. */
export const isAnswered = (draft) =>
  ![draft.origin, ...faceDownCounts(draft), asksIfDealt(draft) && draft.dealt].includes(null);

/** In a game in play, only face-down cards are known to be there, with one that covers them. */
function leastHeight(draft, pile) {
  const { fresh, reserveSize } = gameNamed(draft.game);
  const count = faceDownCounts(draft)[pile];
  const height = draft.fresh ? (fresh.heights[pile] ?? reserveSize) : count > 0 ? count + 1 : 0;
  return draft.unknown ? height - (count ?? 0) : height;
}

/** The piles, with a gap at each place that must still be filled. */
const padded = (draft) =>
  draft.piles.map((cards, pile) => {
    const length = Math.max(cards.length, leastHeight(draft, pile));
    return Array.from({ length }, (_, row) => cards[row] ?? null);
  });

/** How many places of a pile the cursor can stand on. */
export function placeCount(draft, pile) {
  const length = Math.max(draft.piles[pile].length, leastHeight(draft, pile));
  const isFull = isReserve(draft, pile) && length >= gameNamed(draft.game).reserveSize;
  return draft.fresh || isFull ? length : length + 1;
}

/** A card, null for a gap, or undefined for the open place. */
export const cardAt = (draft, { pile, row }) =>
  draft.piles[pile][row] ?? (row < leastHeight(draft, pile) ? null : draft.piles[pile][row]);

/** Where a card lies, as `{pile, row}`; null if it is unplaced. */
export function placeOf({ piles }, card) {
  const pile = piles.findIndex((each) => each.includes(card));
  return pile < 0 ? null : { pile, row: piles[pile].indexOf(card) };
}

export const placed = ({ piles }) => piles.flat().filter(Boolean);

export const isEmpty = (draft) => placed(draft).length === 0;

/** The cards that are still wanted. In a game in play, a suit with no card on the table has left. */
export function unplaced(draft) {
  const cards = placed(draft);
  const needsAll = draft.fresh || gameOf(draft).suitsStay || cards.length === 0;
  const isInPlay = (card) => needsAll || cards.some((each) => each[1] === card[1]);
  return DECK.filter((card) => isInPlay(card) && !cards.includes(card));
}

const gapsIn = (piles) =>
  piles.flatMap((cards, pile) => cards.flatMap((card, row) => (card ? [] : [{ pile, row }])));

export const gaps = (draft) => gapsIn(padded(draft));

/** Drops the gaps that the shape of the table accounts for, so that none outlasts that shape. */
export function tidied(draft) {
  const piles = draft.piles.map((cards, pile) =>
    draft.fresh || cards.length <= leastHeight(draft, pile) ? withoutLastGaps(cards) : cards,
  );
  return moveCursor({ ...draft, piles }, draft.cursor);
}

export function moveCursor(draft, { pile: wanted, row }) {
  const pile = (wanted + draft.piles.length) % draft.piles.length;
  return { ...draft, cursor: { pile, row: clamped(row, placeCount(draft, pile) - 1) } };
}

/** Goes to where a pile wants its next card: its first gap, or its end. */
export function goToPile(draft, wanted) {
  const { pile } = moveCursor(draft, { pile: wanted, row: 0 }).cursor;
  const gap = padded(draft)[pile].indexOf(null);
  return moveCursor(draft, { pile, row: gap < 0 ? Infinity : gap });
}

/** Few who bring a game know its hidden cards. */
export function emptyDraft(game, unknown = gameNamed(game).hidesCards) {
  const { width, reserveSize, fresh } = gameNamed(game);
  return {
    game,
    rules: "standard",
    origin: null,
    fresh: true,
    unknown,
    dealt: null,
    piles: Array.from({ length: reserveSize > 0 && !unknown ? width + 1 : width }, () => []),
    faceDown: { fresh: fresh.faceDown, begun: fresh.faceDown.map((dealt) => (dealt ? null : 0)) },
    cursor: { pile: 0, row: 0 },
  };
}

/** The next position is likely to come from the same place, but has other cards face down. */
export function cleared({ game, rules, origin, fresh, unknown }) {
  return { ...emptyDraft(game, unknown), rules, origin, fresh };
}

/** The piles without the places of the hidden cards, or with them again. */
function switchedPiles(draft) {
  const columns = faceDownCounts(draft).map((count, pile) => {
    const cards = draft.piles[pile];
    return draft.unknown ? [...Array(count ?? 0).fill(null), ...cards] : cards.slice(count ?? 0);
  });
  return draft.unknown ? [...columns, []] : columns;
}

/** Takes a draft's members that are asked for, or the `counts` of face-down cards. No card is moved. */
export function answered(draft, { counts, ...answers }) {
  const next = { ...draft, ...answers };
  if (next.unknown !== draft.unknown) next.piles = switchedPiles(draft);
  const faceDown = { ...next.faceDown, ...(counts && { [stageOf(next)]: counts }) };
  return goToPile(tidied({ ...next, faceDown }), draft.cursor.pile);
}

export function draftOf({ game, isFresh, columns, reserve, faceDown }, origin) {
  const piles = game.reserveSize > 0 ? [...columns, reserve] : columns;
  const counts = columns.map((cards) => cards.filter((card) => faceDown.includes(card)).length);
  const answers = { rules: game.rules, origin, fresh: isFresh, counts };
  return answered({ ...emptyDraft(game.name, false), piles }, answers);
}

/** The draft's cards, as `viewOf` takes them if they are `unknown`, and else as `Position` does. */
export function cardsOf(draft) {
  const game = gameOf(draft);
  if (draft.unknown) {
    const piles = unknownCounts(draft).map((count, pile) =>
      Array(count)
        .fill("??")
        .concat(draft.piles[pile] ?? []),
    );
    return { game, columns: piles.slice(0, -1), reserve: piles.at(-1), faceDown: [] };
  }
  const columns = draft.piles.slice(0, game.width);
  const faceDown = columns.flatMap((cards, pile) => cards.slice(0, faceDownCounts(draft)[pile]));
  return { game, columns, reserve: draft.piles[game.width] ?? [], faceDown };
}

/**
 * Puts a card at the cursor, in place of any that is there, and goes on to the next free place.
 *
 * A card that already lies elsewhere leaves a gap, which shows where the slip was made.
 */
export function placeCard(draft, card) {
  const { pile, row } = draft.cursor;
  const piles = padded(draft).map((cards) => cards.map((each) => (each === card ? null : each)));
  piles[pile][row] = card;
  const next = tidied({ ...draft, piles });
  // Only the player knows where a column of a game in play ends.
  const endsPile = !draft.fresh && row === next.piles[pile].length - 1;
  if (endsPile) return moveCursor(next, { pile, row: row + 1 });
  const open = draft.fresh ? gaps(next) : gapsIn(next.piles);
  const later = open.find((gap) => gap.pile > pile || (gap.pile === pile && gap.row > row));
  const gap = later ?? open[0];
  return gap ? moveCursor(next, gap) : goToPile(next, pile);
}

const withPile = (draft, cards) =>
  tidied({ ...draft, piles: draft.piles.with(draft.cursor.pile, cards) });

/** A fresh deal is tapped in as one line, so a slip in it puts the later columns out as well. */
function asOneLine(draft) {
  const piles = padded(draft);
  const start = (pile) => piles.slice(0, pile).flat().length;
  const cut = (line, pile) =>
    line.slice(start(pile), pile + 1 < piles.length ? start(pile + 1) : undefined);
  return {
    line: piles.flat(),
    at: start(draft.cursor.pile) + draft.cursor.row,
    laidOut: (line) => tidied({ ...draft, piles: piles.map((_, pile) => cut(line, pile)) }),
  };
}

const nextGap = (line, from) => [...line, null].indexOf(null, from);

/** Makes a gap at the cursor. In a fresh deal, the cards after it move on as far as the next gap. */
export function insertGap(draft) {
  const { pile, row } = draft.cursor;
  if (!cardAt(draft, draft.cursor)) return draft;
  if (!draft.fresh) return withPile(draft, draft.piles[pile].toSpliced(row, 0, null));
  const { line, at, laidOut } = asOneLine(draft);
  return laidOut(line.toSpliced(nextGap(line, at), 1).toSpliced(at, 0, null));
}

/** The draft with the cursor's gap closed by the cards after it, or null if there is no such gap. */
export function withGapClosed(draft) {
  const { pile, row } = draft.cursor;
  const cards = draft.piles[pile];
  if (cards[row]) return null;
  if (!draft.fresh) return row < cards.length ? withPile(draft, cards.toSpliced(row, 1)) : null;
  const { line, at, laidOut } = asOneLine(draft);
  const next = line.findIndex((card, index) => card && index > at);
  const isFollowed = row < cards.length || (cards.length > 0 && draft.piles[pile + 1]?.length > 0);
  if (!isFollowed) return null;
  return laidOut(line.toSpliced(nextGap(line, next), 0, null).toSpliced(at, 1));
}

/** Takes out the cursor's card, or closes its gap, or else takes out the last card of its pile. */
export function erase(draft) {
  const { pile, row } = draft.cursor;
  const cards = draft.piles[pile];
  const closed = withGapClosed(draft);
  if (closed || cards.length === 0) return closed ?? draft;
  if (row < cards.length - 1) return withPile(draft, cards.with(row, null));
  return moveCursor(withPile(draft, cards.slice(0, -1)), { pile, row: cards.length - 1 });
}
