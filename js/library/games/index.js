// The rules of the games, for the rest of the page. Nothing here waits or needs the solver.
//
// A game has a `name`, `title`, `width`, `reserveSize`, and the `fresh` shape of a deal.
// For choices.js it also has:
//   accepts(column, card), and whyNot(column, card) where it does not
//   freeLength(column, faceDown): how many of the last cards can leave in one move
//   liftableLength(column, faceDown): and how many by `planSupermove`, if there is room
//   gainsByWaiting(column): whether tidying up takes the last run to an empty column
//   whereItFits: what is lacking when a card has nowhere to go
import { DECK, Refusal, the } from "./cards.js";
import { choose, listOptions, played } from "./choices.js";
import { checked, columnOf, isWon } from "./position.js";
import { SCORPION } from "./scorpion.js";
import { SIMPLE_SIMON } from "./simple-simon.js";

export { cardName, DECK, RANKS, Refusal, SUIT_NAMES, SUITS } from "./cards.js";
export { afterStep, carried, columnOf, finishedSuits, isWon, keyOf, pileFrom } from "./position.js";

export const GAMES = [SIMPLE_SIMON, SCORPION];

export function gameNamed(name = SIMPLE_SIMON.name) {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Refusal(`the game must be ${GAMES.map((each) => each.name).join(" or ")}`);
  return game;
}

/** A sound position from cards that came from outside, or a Refusal that names the fault. */
export const positionOf = (cards) => checked(gameNamed(cards?.game), cards ?? {});

/** Whether the columns and the reserve are as long as in a new deal. */
export function isFreshDeal({ game, columns, reserve }) {
  const { fresh, reserveSize } = gameNamed(game);
  return (
    reserve.length === reserveSize &&
    columns.every((column, index) => column.length === fresh.heights[index])
  );
}

const listed = new WeakMap();

/** `{moves, free, liftable, finish, won}`. Each card's best place comes before its others. */
export function options(position) {
  if (!listed.has(position)) listed.set(position, listOptions(gameNamed(position.game), position));
  return listed.get(position);
}

/** Judges a move or a supermove; without `to`, the move of the card to its best place. */
export function judgeMove(position, move) {
  try {
    const moves = choose(gameNamed(position.game), position, move);
    return { legal: true, reason: null, ...played(position, moves) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { legal: false, reason: error.message, steps: [], position };
  }
}

/** Plays single moves, trusting neither them nor the position: `{steps, position, won}`. */
export function replay(start, moves) {
  let position = positionOf(start);
  if (!Array.isArray(moves)) throw new Refusal("the moves must be a list");
  const steps = Array.from(moves, (move, index) => {
    const judgement = judgeSingleMove(position, move ?? {});
    if (!judgement.legal) throw new Refusal(`move ${index + 1}: ${judgement.reason}`);
    position = judgement.position;
    return judgement.steps[0];
  });
  return { steps, position, won: isWon(position) };
}

function judgeSingleMove(position, { card, from, to, reserve }) {
  if (reserve === true) return judgeMove(position, { reserve });
  if (!DECK.includes(card) || ![from, to].every(Number.isInteger)) {
    return { legal: false, reason: "a move names a card and two columns" };
  }
  if (columnOf(position, card) !== from) {
    return { legal: false, reason: `${the(card)} is not in column ${from}` };
  }
  return judgeMove(position, { card, to, supermoves: false });
}
