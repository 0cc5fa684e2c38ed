// Checks a caller's board or move, so that no other is played or solved than the one meant.
/** @import { Board, BoardObject, Card, Game, GameOptions, Table, Wish } from "./types.js" */
import { InputError, shown } from "../errors.js";
import { DECK, endsInFinishedSuit } from "./cards.js";
import { GAMES, gameNamed } from "./known.js";
import { columnOf } from "./table.js";

// Checking a board can cost more than solving it, so the usual spellings are looked up.
const CODES = new Map(DECK.flatMap((card) => [card, `<${card}>`].map((text) => [text, card])));
/** @type {Record<string, string>} */
const SPELLINGS = { 10: "T", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const FACE_DOWN = /^<(.*)>$/;
const MOVE_IN_TEXT =
  /^(\S+?)(?::| from column )(\d+)(?:(?:>| to column )(\d+)| to the foundations)$/;

/** @type {(text: any, place: string) => Card} */
export function checkedCard(text, place) {
  const usual = CODES.get(text);
  if (usual) return usual;
  const written = typeof text === "string" ? text.replace(FACE_DOWN, "$1") : "";
  const code = written.toUpperCase().replace(/10|[♣♦♥♠]/g, (part) => SPELLINGS[part]);
  if (CODES.has(code)) return code;
  const advice = code === "??" ? ": only a hint and a view take one that is not known" : "";
  throw new InputError(`${place}: ${shown(text)} is not a card${advice}`);
}

/**
 * A move as an object, or as text such as "6H:10>1". Whether it is legal is not judged.
 * @type {(move: any) => Wish}
 */
export function checkedWish(move) {
  if (typeof move === "string") {
    if (/^(deal the )?reserve$/.test(move)) return { reserve: true };
    const [, card, from, to = 0] = MOVE_IN_TEXT.exec(move) ?? [];
    if (card) return checkedWish({ card, from: Number(from), to: Number(to) });
  }
  if (move?.reserve === true && move.card === undefined) return { reserve: true };
  if (move?.card === undefined) {
    throw new InputError(`a move is {card, from, to} or {reserve: true}, not ${shown(move)}`);
  }
  for (const end of ["from", "to"]) {
    if (!Number.isInteger(move[end] ?? 0)) {
      throw new InputError(`a move's "${end}" is a column's number, not ${shown(move[end])}`);
    }
  }
  return { card: checkedCard(move.card, "the move"), from: move.from, to: move.to };
}

/**
 * The game, and whether anything names its rules. To name a board's game alone changes none.
 * @type {(board: Pick<BoardObject, "game" | "rules">, options: GameOptions) => [Game, boolean]}
 */
function gameOf(board, options) {
  const asked = gameNamed(options.game ?? board.game);
  const own = gameNamed(board.game ?? asked);
  if (own.name !== asked.name) {
    throw new InputError(`the board is one of ${own.name}, not of ${asked.name}`);
  }
  const rulesOf = (/** @type {unknown} */ game) => Object(game).rules;
  const rules = options.rules ?? rulesOf(options.game) ?? board.rules ?? rulesOf(board.game);
  return [gameNamed(asked, rules), rules !== undefined];
}

/**
 * The game of a table whose rules nobody names. Where a finished suit lies on it, suits may stay.
 * @type {(game: Game, table: Table) => Game}
 */
const gameShown = (game, { columns, faceDown }) =>
  columns.some((column) => endsInFinishedSuit(column, faceDown))
    ? gameNamed(game, "suits-may-stay")
    : game;

/** @type {(board: Board, options: GameOptions) => {game: Game, table: Table}} */
export function checkedBoard(board, options) {
  /** @type {BoardObject} */
  const members = Array.isArray(board)
    ? { columns: board, rules: Object(board).rules }
    : Object(board);
  const { columns, reserve = [], faceDown = members.face_down ?? [] } = members;
  const [game, hasRules] = gameOf(members, options);
  if (!Array.isArray(columns) || ![...columns, reserve, faceDown].every(Array.isArray)) {
    const advice = typeof board === "string" ? ": parseBoard reads one from text" : "";
    throw new InputError(`a board is a list of columns, and a column is a list of cards${advice}`);
  }
  const fits = (/** @type {Game} */ { width, reserveSize }) =>
    columns.length === width ||
    (columns.length === width + 1 && reserveSize > 0 && !members.reserve);
  if (!fits(game)) {
    const other = GAMES.find(fits);
    const advice = other ? `: for ${other.title}, give {game: "${other.name}"}` : "";
    throw new InputError(
      `a board of ${game.name} has ${game.width} columns, not ${columns.length}${advice}`,
    );
  }
  /** @type {(pile: readonly unknown[], place: string) => Card[]} */
  const cardsOf = (pile, place) => [...pile].map((text) => checkedCard(text, place));
  const written = columns.slice(0, game.width);
  const marked = faceDown.concat(
    ...written.map((column) => column.filter((text) => text?.[0] === "<")),
  );
  const table = {
    columns: written.map((column, index) => cardsOf(column, `column ${index + 1}`)),
    reserve: cardsOf(columns[game.width] ?? reserve, "the reserve"),
    faceDown: cardsOf(marked, "faceDown"),
  };
  checkDeck(table);
  checkHidden(game, table);
  return { game: hasRules ? game : gameShown(game, table), table };
}

/**
 * A suit that is missing whole has been cleared.
 * @param {Table} table
 */
function checkDeck({ columns, reserve }) {
  const cards = reserve.concat(...columns);
  const present = new Set(cards);
  if (cards.length === DECK.length && present.size === DECK.length) return;
  const suits = new Set(cards.map((card) => card[1]));
  const faults = Object.entries({
    doubled: DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
    missing: DECK.filter((card) => suits.has(card[1]) && !present.has(card)),
  }).flatMap(([fault, those]) => (those.length > 0 ? `${fault}: ${those.join(" ")}` : []));
  if (faults.length > 0) throw new InputError(faults.join("; "));
}

/** @type {(game: Game, table: Table) => void} */
function checkHidden({ title, reserveSize, hidesCards }, table) {
  const { columns, reserve, faceDown } = table;
  if (![0, reserveSize].includes(reserve.length)) {
    const cause = `the reserve has ${reserveSize} cards or none, not ${reserve.length}`;
    throw new InputError(reserveSize > 0 ? cause : `${title} has no reserve`);
  }
  for (const card of faceDown) {
    if (!hidesCards) throw new InputError(`${title} has no face-down cards`);
    const column = columns[columnOf(table, card) - 1];
    if (!column) throw new InputError("only the cards of the columns can be marked as face down");
    const under = column[column.indexOf(card) - 1];
    if (under && !faceDown.includes(under)) {
      throw new InputError(`${card} is face down, but lies on ${under}, which is face up`);
    }
  }
}
