// What the solver's calls share in putting a question to the core.
/** @import { Board, GameOptions } from "../games/types.js" */
import { InputError, shown } from "../errors.js";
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
