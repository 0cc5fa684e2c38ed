// What a player may do in a position of any game. The tests hold it to coach/choices.py.
import { isOwnParent, KING, lastCards, Refusal, rankOf, runLength, the } from "./cards.js";
import { afterStep, columnOf, finishedSuits, isWon, pileFrom } from "./position.js";

const DEAL_RESERVE = { reserve: true };

/** Plays moves on trust. A step is a move with the suits that it `clears`. */
export function played(start, moves) {
  let position = start;
  const steps = moves.map((move) => {
    const before = position;
    position = afterStep(before, move);
    return { ...move, clears: suitsCleared(before, position) };
  });
  return { steps, position };
}

function suitsCleared(before, after) {
  const count = ({ columns, reserve }) =>
    columns.reduce((sum, column) => sum + column.length, reserve.length);
  if (count(before) === count(after)) return [];
  const finished = finishedSuits(before);
  return finishedSuits(after)
    .filter((suit) => !finished.includes(suit))
    .sort();
}

/**
 * The columns that accept a card: its own suit, then another, then an empty column.
 *
 * Among equals the next to the right comes first, so that tapping again tries each in turn.
 */
function placesFor(game, { columns }, card, from) {
  const kind = (column) => (column.length === 0 ? 2 : Number(column.at(-1)[1] !== card[1]));
  return Array.from({ length: game.width - 1 }, (_, turn) => ((from + turn) % game.width) + 1)
    .filter((to) => game.accepts(columns[to - 1], card))
    .sort((one, other) => kind(columns[one - 1]) - kind(columns[other - 1]));
}

/** The single moves that carry a liftable card to a column that accepts it, or null. */
function movesFor(game, { columns, faceDown }, { card, from, to }) {
  const column = columns[from - 1];
  const cut = column.indexOf(card);
  if (column.length - cut <= game.freeLength(column, faceDown)) return [{ card, from, to }];
  return game.planSupermove(columns, from - 1, cut, to - 1);
}

export function listOptions(game, position) {
  const ends = (lengthOf) =>
    position.columns.map((column) => lastCards(column, lengthOf(column, position.faceDown)));
  const choices = ends(game.liftableLength).flatMap((cards, index) =>
    cards.toReversed().flatMap((card) =>
      placesFor(game, position, card, index + 1).map((to) => {
        const move = { card, from: index + 1, to };
        return [move, movesFor(game, position, move)];
      }),
    ),
  );
  if (position.reserve.length > 0) choices.push([DEAL_RESERVE, [DEAL_RESERVE]]);
  return {
    moves: choices.filter(([, moves]) => moves).map((choice) => described(position, ...choice)),
    free: ends(game.freeLength).flat(),
    liftable: ends(game.liftableLength).flat(),
    finish: tidyUp(game, position),
    won: isWon(position),
  };
}

/** An open table has hundreds of moves, so their steps are worked out only when asked for. */
const described = (position, move, moves) => ({
  ...move,
  supermove: moves.length > 1,
  get steps() {
    return played(position, moves).steps;
  },
});

/** The single moves that carry a card `to` a column, or to its best place. Refuses if none do. */
export function choose(game, position, { card, to, reserve, supermoves = true }) {
  if (reserve) {
    if (position.reserve.length > 0) return [DEAL_RESERVE];
    throw new Refusal(game.reserveSize ? "the reserve has been dealt" : "there is no reserve");
  }
  if (position.faceDown.includes(card) || position.reserve.includes(card)) {
    throw new Refusal("a face-down card cannot move");
  }
  const from = columnOf(position, card);
  if (!from) throw new Refusal(`${the(card)} is not on the table`);
  const column = position.columns[from - 1];
  const pile = pileFrom(position, card).length;
  const lift = {
    card,
    from,
    supermoves,
    isCovered: pile > game.liftableLength(column, position.faceDown),
    isMixed: pile > game.freeLength(column, position.faceDown),
  };
  return (to ?? null) === null
    ? toBestPlace(game, position, lift)
    : toColumn(game, position, lift, to);
}

const onlyOneSuit = (card) =>
  new Refusal(`${the(card)} is covered: only a descending run of one suit moves`);

function toColumn(game, position, { card, from, supermoves, isCovered, isMixed }, to) {
  const target = Number.isInteger(to) && position.columns[to - 1];
  if (!target) throw new Refusal(`there is no column ${to}`);
  if (to === from) throw new Refusal(`${the(card)} must move to another column`);
  if (isMixed && !supermoves) throw onlyOneSuit(card);
  if (isCovered) throw new Refusal(`${the(card)} is covered: only a descending run moves`);
  if (!game.accepts(target, card)) throw new Refusal(game.whyNot(target, card));
  const moves = movesFor(game, position, { card, from, to });
  if (moves) return moves;
  throw new Refusal(
    `${the(card)} heads a run of mixed suits, and there are too few empty columns ` +
      "and spare cards to carry it over",
  );
}

function toBestPlace(game, position, { card, from, supermoves, isCovered, isMixed }) {
  if (isCovered) throw new Refusal(`${the(card)} is covered: move the cards on it first`);
  if (isMixed && !supermoves) throw onlyOneSuit(card);
  const places = placesFor(game, position, card, from);
  for (const to of places) {
    const moves = movesFor(game, position, { card, from, to });
    if (moves) return moves;
  }
  if (places.length > 0) {
    throw new Refusal(
      `${the(card)} heads a run of mixed suits, with too little room to carry it over`,
    );
  }
  const why = rankOf(card) === KING ? "a king moves only to an empty column" : game.whereItFits;
  throw new Refusal(`${the(card)} has nowhere to go: ${why}`);
}

/** The steps that win, if it takes no thought: null if it does, or if the game is won. */
function tidyUp(game, start) {
  if (start.faceDown.length + start.reserve.length > 0) return null;
  const moves = [];
  let position = start;
  for (let move = tidyingMove(game, position); move; move = tidyingMove(game, position)) {
    moves.push(move);
    position = afterStep(position, move);
  }
  return moves.length > 0 && isWon(position) ? played(start, moves).steps : null;
}

/** A run joins its own suit, or else waits in an empty column. No card moves more than twice. */
function tidyingMove(game, { columns }) {
  const runs = columns
    .map((column, index) => ({ card: column.at(-runLength(column)), from: index + 1 }))
    .filter(({ card }) => card);
  for (const run of runs) {
    const to = columns.findIndex((each) => each.length && isOwnParent(each.at(-1), run.card)) + 1;
    if (to) return { ...run, to };
  }
  const to = columns.findIndex((column) => column.length === 0) + 1;
  const waiter = runs.find(
    ({ card, from }) => game.accepts([], card) && game.gainsByWaiting(columns[from - 1]),
  );
  return to && waiter ? { ...waiter, to } : null;
}
