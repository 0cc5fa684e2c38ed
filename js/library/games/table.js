// What moves do to a table, in every game. Nothing here checks them.
/** @import { Card, Column, Move, Step, Table } from "./types.js" */
import { SUITS, withoutFinishedSuits } from "./cards.js";

/** @param {Table} table */
const cardCount = ({ columns, reserve }) =>
  columns.reduce((sum, column) => sum + column.length, reserve.length);

/** @param {Table} table */
export const isWon = (table) => cardCount(table) === 0;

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
  const source = columns[move.from - 1];
  const cut = source.indexOf(move.card);
  const moved = [...columns];
  moved[move.from - 1] = source.slice(0, cut);
  moved[move.to - 1] = [...columns[move.to - 1], ...source.slice(cut)];
  return moved;
}

/**
 * The table after all that happens by itself.
 * @type {(table: Table) => Table}
 */
export function settled({ columns, reserve, faceDown }) {
  const left = columns.map((column) => withoutFinishedSuits(column, faceDown));
  const hidden = [];
  for (const column of left) {
    for (let row = 0; row < column.length - 1 && faceDown.includes(column[row]); row++) {
      hidden.push(column[row]);
    }
  }
  return { columns: left, reserve, faceDown: hidden };
}

/** @type {(table: Table, move: Move) => Table} */
export function afterMove(table, move) {
  const reserve = move.reserve ? [] : table.reserve;
  return settled({ columns: landedColumns(table, move), reserve, faceDown: table.faceDown });
}

/** @type {(start: Table, moves: readonly Move[]) => Step[]} */
export function stepsOf(start, moves) {
  let table = start;
  return moves.map((move) => {
    const before = table;
    table = afterMove(before, move);
    return { ...move, clears: suitsCleared(before, table) };
  });
}

/** @type {(before: Table, after: Table) => string[]} */
export function suitsCleared(before, after) {
  if (cardCount(before) === cardCount(after)) return [];
  const finished = finishedSuits(before);
  return finishedSuits(after).filter((suit) => !finished.includes(suit));
}
