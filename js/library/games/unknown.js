// Boards that have "??" for hidden cards.
/** @import { Board, Card, Game, GameOptions } from "./types.js" */
import { InputError } from "../errors.js";
import { PACK } from "./cards.js";
import { checkedCard } from "./checks.js";
import { gameNamed } from "./known.js";
import { Position } from "./position.js";
import { View } from "./view.js";

/** @type {(text: unknown) => boolean} */
export const isUnknown = (text) => text === "??" || text === "<??>" || text === null;

/** @type {(board: any) => any} */
const membersOf = (board) => (Array.isArray(board) ? { columns: board } : Object(board));

/** @type {(board: unknown) => boolean} */
export function hasUnknown(board) {
  const { columns, reserve } = membersOf(board);
  return !(board instanceof Position) && [columns, reserve].flat(2).some(isUnknown);
}

/**
 * What a player sees of a board, where "??", "<??>" or null is a face-down or reserve card that is
 * not known. Throws an InputError that names the fault, unless it can be completed to a pack.
 * @param {Board | View} board
 * @param {GameOptions} [options] The game is Scorpion, unless it is named.
 * @returns {View}
 */
export function viewOf(board, options) {
  const members = membersOf(board instanceof View ? board.standIn : board);
  const game = options?.game ?? members.game ?? "scorpion";
  if (!hasUnknown(members)) return new View(new Position(members, { ...options, game }));
  /** @type {unknown[][]} */
  const piles = [members.columns, [members.reserve ?? []]].flat();
  if (!piles.every(Array.isArray)) throw new InputError("a column is a list of cards");
  const cards = piles.flat().filter((text) => !isUnknown(text));
  const named = cards.map((text) => checkedCard(text, "the board"));
  const spare = unseenCards(gameNamed(game), named, piles.flat().length - named.length);
  checkUnknown(members.columns.slice(0, gameNamed(game).width));
  const columns = piles.map((pile) =>
    pile.map((text) => (isUnknown(text) ? `<${spare.pop()}>` : text)),
  );
  const reserve = columns.pop();
  const filled = { ...members, columns, reserve: members.reserve && reserve };
  return new View(stillHiding(members.columns, new Position(filled, { ...options, game })));
}

/**
 * The cards that so many unknown ones must be. `gone` are the suits that are known to have left.
 * @type {(game: Game, named: Card[], unknown: number, gone?: string[]) => Card[]}
 */
export function unseenCards(game, named, unknown, gone) {
  if (!game.hidesCards) throw new InputError(`${game.title} hides no card, so none can be ??`);
  const doubled = new Set(named.filter((card, index) => named.indexOf(card) < index));
  if (doubled.size > 0) throw new InputError(`doubled: ${[...doubled].join(" ")}`);
  let missing = PACK.filter((card) => !named.includes(card) && !gone?.includes(card[1]));
  // A suit of which nothing is seen has left, unless the unknown cards are enough to hold it.
  for (const suit of gone ? "" : "CDHS") {
    if (missing.length > unknown && named.every((card) => card[1] !== suit)) {
      missing = missing.filter((card) => card[1] !== suit);
    }
  }
  if (missing.length === unknown) return missing;
  const listed = missing.length > 0 ? ` (${missing.join(" ")})` : "";
  const advice =
    missing.length === unknown + 3 ? ": an undealt reserve is 'Reserve: ?? ?? ??'" : "";
  throw new InputError(
    `the board cannot be completed to a pack: ${unknown} of its cards are ??, ` +
      `but ${missing.length} are missing${listed}${advice}`,
  );
}

/**
 * Each unknown card of the written columns must be able to lie face down where it is.
 * @param {readonly (readonly any[])[]} columns
 */
export function checkUnknown(columns) {
  for (const [index, column] of columns.entries()) {
    if (isUnknown(column.at(-1))) {
      throw new InputError(`column ${index + 1} ends in ??, but its last card lies face up`);
    }
    const under = column.find(
      (card, row) => /^[^<?]/.test(card ?? "") && isUnknown(column[row + 1]),
    );
    if (under) throw new InputError(`column ${index + 1} has ?? on ${under}, which lies face up`);
  }
}

/**
 * The position of the written columns, unless a suit that left it has turned up a stand-in.
 * @type {(columns: readonly (readonly unknown[])[], position: Position) => Position}
 */
export function stillHiding(columns, position) {
  const index = position.columns.findIndex((cards, pile) =>
    isUnknown(columns[pile][cards.length - 1]),
  );
  if (index < 0) return position;
  throw new InputError(
    `by these rules the finished suit has left column ${index + 1}: name the card that it uncovered`,
  );
}
