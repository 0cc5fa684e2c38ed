// What the solver's calls share in putting a question to the core.
/** @import { Board, Game, GameOptions } from "../games/types.js" */
import { InputError, shown } from "../errors.js";
import { DECK, KING } from "../games/cards.js";
import { gameNamed } from "../games/known.js";
import { isOpenDeal, Position } from "../games/position.js";

export const GAME = /** @type {const} */ (["game", "rules"]);
export const SHARED = /** @type {const} */ ([
  ...GAME,
  "signal",
  "maxPositions",
  "timeout",
  "memoryMb",
]);

/** @type {(board: Board, options: GameOptions) => Position} */
export function positionOf(board, { game, rules }) {
  if (board instanceof Position && !game && !rules) return board;
  const position = new Position(board, { game, rules });
  if (isOpenDeal(position) && !("faceDown" in board || "face_down" in board)) {
    throw new InputError(
      'this is a fresh deal with no card face down: write such cards as "<JD>", ' +
        "or give {columns, reserve, face_down: []} for the easier game with all face up",
    );
  }
  return position;
}

/** @param {Position} position */
export const about = (position) => ({
  game: position.game.name,
  rules: position.game.rules,
  board: String(position),
});

// Each usual spelling of a card: its number, and how it follows another in a board's text.
const SPELLINGS = new Map(
  DECK.flatMap((card, number) =>
    [card, `<${card}>`].map((text) => [
      text,
      { number, isHidden: text !== card, next: ` ${text}` },
    ]),
  ),
);

/**
 * As `about`, for a board. To make a Position takes longer than most quick solves, so plain lists
 * that are plainly sound need none.
 * @type {(board: Board, options: GameOptions) => ReturnType<typeof about>}
 */
export function aboutBoard(board, options) {
  if (Array.isArray(board)) {
    const game = gameNamed(options.game, options.rules);
    const text = plainText(board, game);
    if (text) return { game: game.name, rules: game.rules, board: text };
  }
  return about(positionOf(board, options));
}

/**
 * Null unless the piles hold the whole deck in its usual spelling, and could hold no finished suit.
 * In a game that hides cards, the first must be marked: a deal with no marks is in doubt.
 * @type {(piles: readonly any[], game: Game) => string | null}
 */
function plainText(piles, { width, reserveSize, hidesCards }) {
  const hasReserve = reserveSize > 0 && piles[width]?.length === reserveSize;
  if (piles.length !== (hasReserve ? width + 1 : width)) return null;
  if (hidesCards && !SPELLINGS.get(piles[0]?.[0])?.isHidden) return null;
  const seen = new Uint8Array(DECK.length);
  let [text, count] = ["", 0];
  for (let index = 0; index < piles.length; index++) {
    const pile = piles[index];
    if (!Array.isArray(pile) || pile.length >= KING) return null;
    if (index > 0) text += index < width ? "/" : "|";
    let mayHide = hidesCards && index < width;
    for (let depth = 0; depth < pile.length; depth++) {
      const card = SPELLINGS.get(pile[depth]);
      if (!card || seen[card.number]++ || (card.isHidden && !mayHide)) return null;
      mayHide = card.isHidden;
      text += card.next;
    }
    count += pile.length;
  }
  return count === DECK.length ? text : null;
}

// Not Web Crypto, which Node 18 has only behind a flag.
export const randomSeed = () => `${Math.random()} ${Math.random()}`;

/** @param {string} [date] The default is today, on the device's calendar. */
export function checkedDate(date = today()) {
  if (typeof date !== "string" || new Date(date).toJSON()?.slice(0, 10) !== date) {
    throw new InputError(`the date must be a day, such as "2027-01-31", not ${shown(date)}`);
  }
  return date;
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}
