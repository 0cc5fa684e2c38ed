// A game as plain data, to be stored or sent to another tab, and the way back.
import { Position, SimpleSimonError, viewOf } from "../../library/simplesimon.js";
import { KIND_NAMES } from "../base/words.js";
import { spelled } from "./branches.js";
import { Game } from "./game.js";
import { cardsShown } from "./hidden-cards.js";

const bareMoves = (steps) =>
  steps.map(({ card, from, to, reserve }) => (reserve ? { reserve } : { card, from, to }));

/** A position as saves and results hold it. `new Position` reads it back. */
export const storedPosition = (position) => ({
  ...position,
  game: position.game.name,
  rules: position.game.rules,
});

/** The position that a game or its save starts from. At a real table it only looks the same. */
export const positionOf = ({ deal }) =>
  deal.realTable ? viewOf(deal.position).standIn : new Position(deal.position);

/** A test of saves. The cards are compared first, since making a position is slow. */
export function isOnDeal(deal) {
  const position = positionOf({ deal });
  const cards = `${position.columns}`;
  const mayBe = (other) =>
    deal.realTable ? other.realTable : !other.realTable && `${other.position.columns}` === cards;
  return (save) => mayBe(save.deal) && position.equals(positionOf(save));
}

/** The moves of a game at a real table, each with the cards that it `shows`. A turn is one move. */
export const seenMoves = ({ turns, positions }) =>
  bareMoves(turns.flat()).map((move, index) => {
    const shows = cardsShown(positions[index], positions[index + 1]);
    return shows.length > 0 ? { ...move, shows } : move;
  });

export const movesPlayed = ({ turns, cursor }) => turns.slice(0, cursor).flat().length;

export function recordOf(game) {
  const { extras, deal, turns, clock, hints, positions, ...plain } = game;
  const { position, realTable } = deal;
  const start = realTable
    ? { ...position.view().toJSON(), rules: position.rules }
    : storedPosition(position);
  return {
    ...extras,
    ...plain,
    deal: { ...deal, position: start },
    turns: realTable ? seenMoves(game).map((move) => [move]) : turns.map(bareMoves),
    elapsed: clock.elapsed,
    won: game.won,
    hints: hints.lines.map(({ position, steps }) => ({
      position: storedPosition(position),
      moves: bareMoves(steps),
    })),
  };
}

/** Of two states of one game in one browser, or their records: whether the first is the later. */
export const isNewer = (one, other) =>
  (one.revision - other.revision || one.changedAt - other.changedAt) > 0;

export function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof SimpleSimonError) return null;
    throw error;
  }
}

const isListOf = (list, test) => Array.isArray(list) && list.every(test);
const isCount = (number) => Number.isSafeInteger(number) && number >= 0;
const COUNTS = ["revision", "changedAt", "cursor", "elapsed", "elapsedBeforeRestart", "round"];

export const isPosition = (position) =>
  typeof position?.game === "string" &&
  isListOf([position.reserve, position.faceDown], Array.isArray) &&
  unlessRefused(() => new Position(position)) !== null;

const isView = (view) =>
  typeof view?.game === "string" && unlessRefused(() => viewOf(view)) !== null;

const isDeal = (deal) =>
  (deal?.name === null || typeof deal?.name === "string") &&
  Object.hasOwn(KIND_NAMES, deal.kind) &&
  (deal.realTable ? isView : isPosition)(deal.position);

/** Checks all of a record but its moves, which only a replay can judge. */
export const isWellFormed = (record) =>
  typeof record?.id === "string" &&
  isDeal(record.deal) &&
  isListOf(record.turns, (turn) => Array.isArray(turn) && turn.length > 0) &&
  isListOf(record.hints, (line) => Array.isArray(line?.moves)) &&
  isListOf(record.branches, (branch) => typeof branch?.moves === "string") &&
  COUNTS.every((name) => isCount(record[name])) &&
  record.cursor <= record.turns.length;

const isOneMove = (position, steps) =>
  steps.length === 1 ||
  position.choices().moves.some((move) => move.supermove && spelled(move.steps) === spelled(steps));

/** Version 1 kept all the moves of Finish as one turn. They are split into a turn each. */
function replayedTurns(start, record) {
  const { steps, positions } = start.replay(record.turns.flat());
  let played = 0;
  const groups = record.turns.map(({ length }) => {
    const [position, turn] = [positions[played], steps.slice(played, played + length)];
    played += length;
    return isOneMove(position, turn) ? [turn] : turn.map((step) => [step]);
  });
  return { turns: groups.flat(), cursor: groups.slice(0, record.cursor).flat().length };
}

/** A line that does not win is dropped: the coach can find another. */
function replayedHints({ position, moves }) {
  const reached = unlessRefused(() => new Position(position).replay(moves));
  return reached?.position.isWon ? [{ position: reached.positions[0], steps: reached.steps }] : [];
}

/** The game, with every move checked against the rules, or null if the record is damaged. */
export function gameOf(record) {
  if (!isWellFormed(record)) return null;
  const start = positionOf(record);
  const position = record.deal.realTable
    ? unlessRefused(() => start.view().replay(record.turns.flat().map(Object)).start)
    : start;
  const played = position && unlessRefused(() => replayedTurns(position, record));
  const deal = { ...record.deal, position };
  const hints = record.hints.flatMap(replayedHints);
  return played && new Game({ ...record, ...played, deal, hints });
}
