// Supermoves: a descending run of mixed suits, carried by single moves through spare places.
// This is games/simple_simon/supermoves.py again, and the tests hold it to the same plans.
//
// The run's cards are numbered from 0, the highest, and sets of them are held as bits. Columns are
// indices here, from 0.
/** @import { Column, Game, Move } from "./types.js" */
import { ACE, isParent, KING, rankOf, runLength, withoutFinishedSuits } from "./cards.js";

const HOME = 0; // On its parent in the run or, for card 0, in the target column.
const SPARE = 1; // On a parent at the end of another column.
const TABLE = 2; // In a column that was empty.
const SOURCE = 3; // Where card 0 lay at first.
const PUZZLES_KEPT = 1000;
const solved = new Map();

const finishes = (column, cards) =>
  rankOf(cards.at(-1)) === ACE && runLength([...column, ...cards]) === KING;

/**
 * The fewest single moves that carry the cards from `cut` on, or null if there is no way.
 * @type {(game: Game, columns: readonly Column[], source: number, cut: number, target: number) => Move[] | null}
 */
export function planSupermove({ suitsLeave }, columns, source, cut, target) {
  const run = columns[source].slice(cut);
  const under = columns[source].slice(0, cut);
  const uncovered = suitsLeave ? withoutFinishedSuits(under) : under;
  const others = [...columns.keys()].filter((index) => index !== source && index !== target);
  const empties = others.filter((index) => columns[index].length === 0);
  const spares = spareParents(run, columns, others);
  const those = (test) => run.reduce((bits, _, n) => (test(n) ? bits | (1 << n) : bits), 0);
  const fitsSource = (n) => n > 0 && (uncovered.length === 0 || isParent(uncovered.at(-1), run[n]));
  const puzzle = {
    length: run.length,
    offSuit: those((n) => n > 0 && run[n][1] !== run[n - 1][1]),
    empties: empties.length,
    targetIsEmpty: columns[target].length === 0,
    fitSpare: those((n) => spares.has(n)),
    fitSource: those(fitsSource),
    finishOnSpare: those(
      (n) => suitsLeave && spares.has(n) && finishes(columns[spares.get(n)], run.slice(n)),
    ),
    finishOnSource: those((n) => suitsLeave && fitsSource(n) && finishes(uncovered, run.slice(n))),
  };
  const key = Object.values(puzzle).join();
  if (!solved.has(key)) {
    if (solved.size >= PUZZLES_KEPT) solved.clear();
    solved.set(key, fewestShifts(puzzle));
  }
  const shifts = solved.get(key);
  return shifts && toMoves(shifts, run, source, target, spares, empties);
}

/** For each card of the run that has a spare parent, the best column with one. */
function spareParents(run, columns, others) {
  const spares = new Map();
  for (const index of others) {
    const column = columns[index];
    const n = column.length > 0 ? rankOf(run[0]) + 1 - rankOf(column.at(-1)) : -1;
    if (run[n] && !(spares.has(n) && finishes(column, run.slice(n)))) spares.set(n, index);
  }
  return spares;
}

function countBits(bits) {
  let count = 0;
  for (let left = bits; left; left &= left - 1) count++;
  return count;
}

/** A* search, taking the deepest of equally promising states first, and of those the oldest. */
function fewestShifts(puzzle) {
  const idOf = (spare, table, source) => spare + table * 2 ** KING + source * 4 ** KING;
  const costs = new Map([[idOf(0, 0, 1), 0]]);
  const waiting = [[[{ spare: 0, table: 0, source: 1, cost: 0 }]]]; // By estimate, then by cost.
  for (let state = takeBest(waiting); state; state = takeBest(waiting)) {
    if (!(state.spare | state.table | state.source)) return shiftsTo(state);
    if (state.cost !== costs.get(idOf(state.spare, state.table, state.source))) continue;
    const [before, cost] = [state, state.cost + 1];
    forEachShift(puzzle, state, (number, place, spare, table, source) => {
      const away = spare | table | source;
      // A suit that is finished on the way would leave, and take part of the run with it.
      const finishing = (puzzle.finishOnSpare & spare) | (puzzle.finishOnSource & source);
      if (away < 2 * finishing || cost >= (costs.get(idOf(spare, table, source)) ?? Infinity))
        return;
      costs.set(idOf(spare, table, source), cost);
      // A card that is away must move, and an off-suit card that lies over one must move twice.
      const twice = puzzle.offSuit & -(away & -away) & ~away;
      const estimate = cost + countBits(away) + 2 * countBits(twice);
      waiting[estimate] ??= [];
      waiting[estimate][cost] ??= [];
      waiting[estimate][cost].push({ spare, table, source, cost, number, place, before });
    });
  }
  return null;
}

function takeBest(waiting) {
  for (const byCost of waiting) {
    while (byCost?.length > 0) {
      if (byCost.at(-1)?.length > 0) return byCost.at(-1).shift();
      byCost.pop();
    }
  }
  return null;
}

const shiftsTo = ({ before, number, place }) =>
  before ? [...shiftsTo(before), [number, place]] : [];

function forEachShift(puzzle, state, visit) {
  const away = state.spare | state.table | state.source;
  const onTable = countBits(state.table);
  const columnsLeft = puzzle.empties + (puzzle.targetIsEmpty ? away & 1 : 0) - onTable;
  let isFree = true;
  for (let n = puzzle.length - 1; n >= 0; n--) {
    const card = 1 << n;
    if (isFree && (n > 0 || away & card)) {
      const spare = state.spare & ~card;
      const table = state.table & ~card;
      const source = state.source & ~card;
      if (away & card && (n > 0 || onTable <= puzzle.empties)) visit(n, HOME, spare, table, source);
      // Card 0 gains by a detour only while other cards stand in the way at its target.
      if (puzzle.fitSpare & card & ~state.spare && (n > 0 || puzzle.targetIsEmpty)) {
        visit(n, SPARE, spare | card, table, source);
      }
      if (n > 0 && columnsLeft > 0 && !(state.table & card)) {
        visit(n, TABLE, spare, table | card, source);
      }
      if (puzzle.fitSource & card && !state.source) visit(n, SOURCE, spare, table, card);
    }
    isFree = Boolean(away & card) || (isFree && !(puzzle.offSuit & card));
  }
}

/** Gives the shifts their columns. */
function toMoves(shifts, run, source, target, spares, empties) {
  let lying = run.map(() => source);
  let moves = [];
  const isUnused = (index) => !lying.includes(index);
  for (const [n, place] of shifts) {
    let to = n > 0 ? lying[n - 1] : target;
    if (place === SOURCE) to = source;
    else if (place === SPARE) to = spares.get(n);
    else if (place === TABLE) to = [...empties, target].find(isUnused);
    else if (n === 0 && lying.includes(target)) {
      // Empty columns are alike, so let the one that is free now have been the target.
      const free = empties.find(isUnused);
      const swapped = (index) => ({ [free]: target, [target]: free })[index] ?? index;
      lying = lying.map(swapped);
      moves = moves.map(([card, a, b]) => [card, swapped(a), swapped(b)]);
    }
    const origin = lying[n];
    moves.push([run[n], origin, to]);
    lying = lying.map((index, other) => (other >= n && index === origin ? to : index));
  }
  return moves.map(([card, a, b]) => ({ card, from: a + 1, to: b + 1 }));
}
