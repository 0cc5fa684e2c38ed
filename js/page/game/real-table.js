// Changes the cards of a game at a real table, as the player names them. Such a game is its first
// view and its moves, each with the cards that it `shows`: all else is laid out from those.
import { Position } from "../../library/simplesimon.js";
import { seenMoves, unlessRefused } from "./record.js";

/** Gives the game the deal that the moves reveal, and the first `count` of them as its turns. */
export function layOut(game, { view, moves, count = moves.length }) {
  const { start } = view.replay(moves);
  const { steps, positions } = start.replay(moves.slice(0, count));
  game.deal = { ...game.deal, position: start };
  game.turns = steps.map((step) => [step]);
  game.positions = positions;
}

/** Puts the cards that the next move `shows` in their places. Returns its steps, to be played. */
export function prepare(game, move, shows) {
  const moves = [...seenMoves(game).slice(0, game.cursor), { ...move, shows }];
  layOut(game, { view: game.deal.position.view(), moves, count: game.cursor });
  return game.position.replay([move]).steps;
}

/**
 * The `view` and `moves` of the game if the `wrong` card is really the `right` one. Should that be
 * in sight too, they change places. The moves end before the first that could not have been so.
 * Null if the cards could not have lain so from the start.
 */
export function corrected(game, wrong, right) {
  const swap = (card) => ({ [wrong]: right, [right]: wrong })[card] ?? card;
  const { columns, reserve, faceDown, game: rules } = game.deal.position;
  const start = new Position({
    game: rules,
    columns: columns.map((cards) => cards.map(swap)),
    reserve: reserve.map(swap),
    faceDown: faceDown.map(swap),
  });
  // A suit that this finished would leave, and might uncover a stand-in.
  if (start.clearedSuits !== game.deal.position.clearedSuits) return null;
  const moves = [];
  let view = start.view();
  for (const [index, { shows = [], ...seen }] of seenMoves(game).entries()) {
    // Nobody has said that the wrong card lies where the right one was to appear later.
    if (index >= game.cursor && shows.includes(right)) break;
    const move = { ...seen, ...(seen.card && { card: swap(seen.card) }), shows: shows.map(swap) };
    view = unlessRefused(() => view.play(move));
    if (!view) break;
    moves.push(move);
  }
  return { view: start.view(), moves };
}
