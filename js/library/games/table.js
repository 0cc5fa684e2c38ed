// What moves do to a table, in every game. Nothing here checks them.
/** @import { Card, Column, Game, Move, Step, Table } from "./types.js" */
import { endsInFinishedSuit, KING, SUITS, withoutFinishedSuits } from "./cards.js";

/** Where a finished suit is moved `to`, when it is taken off. */
export const FOUNDATIONS = 0;

/** @param {Table} table */
const cardCount = ({ columns, reserve }) =>
  columns.reduce((sum, column) => sum + column.length, reserve.length);

/** @type {(game: Game, table: Table) => boolean} */
export function isWon(game, table) {
  if (!game.suitsStay) return cardCount(table) === 0;
  const isDone = (/** @type {Column} */ column) =>
    column.length === 0 || (column.length === KING && endsInFinishedSuit(column, table.faceDown));
  return table.reserve.length === 0 && table.columns.every(isDone);
}

/** @type {(table: {columns: readonly (readonly unknown[])[]}, game: Game) => boolean} */
export const hasFreshHeights = ({ columns }, { fresh }) =>
  columns.length === fresh.heights.length &&
  columns.every((column, index) => column.length === fresh.heights[index]);

/** @type {(table: Table, card: Card) => number} */
export const columnOf = ({ columns }, card) => columns.findIndex((each) => each.includes(card)) + 1;

/** @param {Table} table */
export function finishedSuits({ columns, reserve }) {
  const piles = [...columns, reserve];
  return SUITS.filter((suit) => !piles.some((pile) => pile.includes(`K${suit}`))).sort();
}

/**
 * The columns once the cards have landed, before any is turned up and any suit leaves.
 * @type {(table: Table, move: Move) => Column[]}
 */
export function landedColumns({ columns, reserve }, move) {
  if (move.reserve) return columns.map((column, index) => column.concat(reserve[index] ?? []));
  if (move.to === FOUNDATIONS) return [...columns];
  const source = columns[move.from - 1];
  const cut = source.indexOf(move.card);
  const moved = [...columns];
  moved[move.from - 1] = source.slice(0, cut);
  moved[move.to - 1] = [...columns[move.to - 1], ...source.slice(cut)];
  return moved;
}

/**
 * The table after all that happens by itself.
 * @type {(game: Game, table: Table) => Table}
 */
export function settled(game, { columns, reserve, faceDown }) {
  const left = columns.map((each) =>
    game.suitsLeave ? withoutFinishedSuits(each, faceDown) : each,
  );
  const hidden = [];
  for (const column of left) {
    for (let row = 0; row < column.length - 1 && faceDown.includes(column[row]); row++) {
      hidden.push(column[row]);
    }
  }
  return { columns: left, reserve, faceDown: hidden };
}

/** @type {(game: Game, table: Table, move: Move) => Table} */
export function afterMove(game, table, move) {
  const reserve = move.reserve ? [] : table.reserve;
  const columns = landedColumns(table, move);
  if (move.to === FOUNDATIONS) columns[move.from - 1] = columns[move.from - 1].slice(0, -KING);
  return settled(game, { columns, reserve, faceDown: table.faceDown });
}

/** @type {(game: Game, start: Table, moves: readonly Move[]) => Step[]} */
export function stepsOf(game, start, moves) {
  let table = start;
  return moves.map((move) => {
    const before = table;
    table = afterMove(game, before, move);
    return { ...move, clears: suitsCleared(before, table) };
  });
}

/** @type {(before: Table, after: Table) => string[]} */
export function suitsCleared(before, after) {
  if (cardCount(before) === cardCount(after)) return [];
  const finished = finishedSuits(before);
  return finishedSuits(after).filter((suit) => !finished.includes(suit));
}
