// What a player may do in a position of any game. The tests hold it to coach/choices.py.
/** @import { Card, CardMove, Choice, Choices, Column, Game, Move, Step, Table, Wish } from "./types.js" */
import { IllegalMoveError } from "../errors.js";
import {
  descendingLength,
  endsInFinishedSuit,
  isOwnParent,
  KING,
  lastCards,
  rankOf,
  runLength,
  the,
} from "./cards.js";
import { planSupermove } from "./supermoves.js";
import { afterMove, columnOf, FOUNDATIONS, isWon, stepsOf } from "./table.js";

/** @type {Move} */
const DEAL_RESERVE = Object.freeze({ reserve: true });

/** @type {(game: Game, table: Table, column: Column) => Column} */
const freeCards = (game, { faceDown }, column) =>
  lastCards(column, game.freeLength(column, faceDown));

/** @type {(game: Game, table: Table, column: Column) => Column} */
const liftableCards = (game, table, column) =>
  game.hasSupermoves ? lastCards(column, descendingLength(column)) : freeCards(game, table, column);

/**
 * The moves that take off a finished suit, where that is a move.
 * @type {(game: Game, table: Table) => CardMove[]}
 */
const takingsOff = (game, { columns, faceDown }) =>
  columns.flatMap((column, index) =>
    game.suitsMayStay && endsInFinishedSuit(column, faceDown)
      ? { card: column[column.length - KING], from: index + 1, to: FOUNDATIONS }
      : [],
  );

/** @type {(game: Game, table: Table) => Move[]} */
export const legalMoves = (game, table) => [
  ...cardMoves(game, table),
  ...(mayDeal(game, table) ? [DEAL_RESERVE] : []),
];

/**
 * A late reserve waits until every other move carries a whole column to an empty one.
 * @type {(game: Game, table: Table) => boolean}
 */
function mayDeal(game, table) {
  const isIdle = (/** @type {CardMove} */ { card, from, to }) =>
    table.columns[from - 1][0] === card && table.columns[to - 1]?.length === 0;
  return table.reserve.length > 0 && (!game.hasLateReserve || cardMoves(game, table).every(isIdle));
}

/** @type {(game: Game, table: Table) => CardMove[]} */
function cardMoves(game, table) {
  const moves = table.columns.flatMap((column, source) =>
    freeCards(game, table, column).flatMap((card) =>
      table.columns.flatMap((other, target) =>
        target !== source && game.accepts(other, card)
          ? { card, from: source + 1, to: target + 1 }
          : [],
      ),
    ),
  );
  return [...takingsOff(game, table), ...moves];
}

/**
 * The places of a card: off the table, then its own suit, then another, then an empty column.
 * Among equals the next to the right comes first, so that tapping again tries each in turn.
 * @type {(game: Game, table: Table, card: Card, from: number) => CardMove[]}
 */
function placesFor(game, table, card, from) {
  const { columns } = table;
  /** @param {Column} column */
  const kind = (column) => (column.length === 0 ? 2 : Number(column.at(-1)?.[1] !== card[1]));
  const moves = Array.from(
    { length: game.width - 1 },
    (_, turn) => ((from + turn) % game.width) + 1,
  )
    .filter((to) => game.accepts(columns[to - 1], card))
    .sort((one, other) => kind(columns[one - 1]) - kind(columns[other - 1]))
    .map((to) => ({ card, from, to }));
  if (rankOf(card) !== KING) return moves;
  return [...takingsOff(game, table).filter((move) => move.card === card), ...moves];
}

/**
 * The single moves that carry a liftable card to a column that accepts it, or null.
 * @type {(game: Game, table: Table, move: CardMove) => Move[] | null}
 */
function movesFor(game, table, move) {
  const column = table.columns[move.from - 1];
  if (freeCards(game, table, column).includes(move.card)) return [move];
  return planSupermove(game, table.columns, move.from - 1, column.indexOf(move.card), move.to - 1);
}

/** @type {(game: Game, table: Table) => Choices} */
export function listChoices(game, table) {
  const liftable = table.columns.map((column) => liftableCards(game, table, column));
  const moves = liftable
    .flatMap((cards, index) =>
      [...cards].reverse().flatMap((card) => placesFor(game, table, card, index + 1)),
    )
    .flatMap((move) => {
      const singles = movesFor(game, table, move);
      return singles ? described(game, table, move, singles) : [];
    });
  if (mayDeal(game, table)) moves.push(described(game, table, DEAL_RESERVE, [DEAL_RESERVE]));
  const free = table.columns.flatMap((column) => freeCards(game, table, column));
  return { moves, free, liftable: liftable.flat(), finish: tidyUp(game, table) };
}

/**
 * An open table has hundreds of moves, so their steps are worked out only when asked for.
 * @type {(game: Game, table: Table, move: Move, singles: Move[]) => Choice}
 */
const described = (game, table, move, singles) => ({
  ...move,
  supermove: singles.length > 1,
  get steps() {
    return stepsOf(game, table, singles);
  },
});

/** @type {(reason: string) => never} */
function refuse(reason) {
  throw new IllegalMoveError(reason);
}

/**
 * The single moves that grant a wish. Refuses if none do.
 * @type {(game: Game, table: Table, wish: Wish, supermoves: boolean) => Move[]}
 */
export function choose(game, table, { card, from: named, to }, supermoves) {
  if (!card) {
    if (mayDeal(game, table)) return [DEAL_RESERVE];
    if (table.reserve.length > 0) refuse("the reserve is dealt only when no other move is left");
    refuse(game.reserveSize ? "the reserve has been dealt" : "there is no reserve");
  }
  if (table.faceDown.includes(card) || table.reserve.includes(card)) {
    refuse("a face-down card cannot move");
  }
  const from = columnOf(table, card);
  if (!from) refuse(`${the(card)} is not on the table`);
  if ((named ?? from) !== from) refuse(`${the(card)} is not in column ${named}`);
  if (to === FOUNDATIONS) return [takingOff(game, table, card, from)];
  const column = table.columns[from - 1];
  const isCovered = !liftableCards(game, table, column).includes(card);
  const isBarred = !supermoves && !freeCards(game, table, column).includes(card);
  const barred = `${the(card)} is covered: only a descending run of one suit moves`;

  if (typeof to !== "number") {
    if (isCovered) refuse(`${the(card)} is covered: move the cards on it first`);
    return isBarred ? refuse(barred) : toBestPlace(game, table, card, from);
  }
  const target = table.columns[to - 1];
  if (!target) refuse(`there is no column ${to}`);
  if (to === from) refuse(`${the(card)} must move to another column`);
  if (isBarred) refuse(barred);
  if (isCovered) refuse(`${the(card)} is covered: only a descending run moves`);
  if (!game.accepts(target, card)) refuse(game.whyNot(target, card));
  return (
    movesFor(game, table, { card, from, to }) ??
    refuse(
      `${the(card)} heads a run of mixed suits, and there are too few empty columns ` +
        "and spare cards to carry it over",
    )
  );
}

/** @type {(game: Game, table: Table, card: Card, from: number) => Move} */
function takingOff(game, table, card, from) {
  if (!game.suitsMayStay) {
    const fate = game.suitsStay ? "stays on the table" : "leaves by itself";
    refuse(`no card is moved to the foundations: a finished suit ${fate}`);
  }
  return (
    takingsOff(game, table).find((move) => move.card === card) ??
    refuse(`${the(card)} is not the king of a finished suit at the end of column ${from}`)
  );
}

/** @type {(game: Game, table: Table, card: Card, from: number) => Move[]} */
function toBestPlace(game, table, card, from) {
  const places = placesFor(game, table, card, from);
  for (const move of places) {
    const moves = movesFor(game, table, move);
    if (moves) return moves;
  }
  if (places.length > 0) {
    refuse(`${the(card)} heads a run of mixed suits, with too little room to carry it over`);
  }
  const why = rankOf(card) === KING ? "a king moves only to an empty column" : game.whereItFits;
  refuse(`${the(card)} has nowhere to go: ${why}`);
}

/**
 * The steps that win, if it takes no thought: null if it does, or if the game is won.
 * @type {(game: Game, start: Table) => Step[] | null}
 */
function tidyUp(game, start) {
  if (start.faceDown.length + start.reserve.length > 0) return null;
  const moves = [];
  let table = start;
  for (let move = tidyingMove(game, table); move; move = tidyingMove(game, table)) {
    moves.push(move);
    table = afterMove(game, table, move);
  }
  return moves.length > 0 && isWon(game, table) ? stepsOf(game, start, moves) : null;
}

/**
 * A finished suit leaves, a run joins its own suit, or else one waits in an empty column.
 * No card moves more than twice.
 * @type {(game: Game, table: Table) => Move | null}
 */
function tidyingMove(game, table) {
  const [takenOff] = takingsOff(game, table);
  if (takenOff) return takenOff;
  const { columns } = table;
  const runs = columns
    .map((column, index) => ({ card: lastCards(column, runLength(column))[0], from: index + 1 }))
    .filter(({ card }) => card);
  for (const run of runs) {
    const to = columns.findIndex((each) => isOwnParent(each.at(-1), run.card)) + 1;
    if (to) return { ...run, to };
  }
  const to = columns.findIndex((column) => column.length === 0) + 1;
  const waiter = runs.find(
    ({ card, from }) => game.accepts([], card) && game.gainsByWaiting(columns[from - 1]),
  );
  return to && waiter ? { ...waiter, to } : null;
}
