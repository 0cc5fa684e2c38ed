// Checks what a caller gives the package, so that no other board is solved than the one meant.
import { DECK, DEFAULT_MAX_POSITIONS } from "./boards.js";

const GAMES = {
  "simple-simon": { width: 10, reserveSize: 0 },
  scorpion: { width: 7, reserveSize: 3 },
};
const CODES = new Set(DECK);
const SPELLINGS = { 10: "T", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const DEFAULT_MEMORY_MB = 1024;
const MOST_MEMORY_MB = 2047;

const shown = (value) => (typeof value === "string" ? `"${value.slice(0, 20)}"` : String(value));

export function checkOptions(options, known) {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`the options must be an object, not ${shown(options)}`);
  }
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger) throw new TypeError(`there is no option ${stranger}: try ${known.join(", ")}`);
}

export function checkedGame(game = "simple-simon") {
  if (Object.hasOwn(GAMES, game)) return game;
  throw new RangeError(`game must be ${Object.keys(GAMES).join(" or ")}, not ${shown(game)}`);
}

/** Positions, seconds and megabytes. */
export function checkedBudgets({
  maxPositions = DEFAULT_MAX_POSITIONS,
  timeout = Infinity,
  memoryMb = DEFAULT_MEMORY_MB,
}) {
  for (const [name, count] of Object.entries({ maxPositions, memoryMb })) {
    if (!(count >= 1 && (Number.isInteger(count) || count === Infinity))) {
      throw new RangeError(`${name} must be a whole number above 0, not ${shown(count)}`);
    }
  }
  if (!(typeof timeout === "number" && timeout > 0)) {
    throw new RangeError(`timeout must be a number of seconds above 0, not ${shown(timeout)}`);
  }
  return [Math.min(maxPositions, 2 ** 62), timeout, Math.min(memoryMb, MOST_MEMORY_MB)];
}

/** `{game, columns, reserve, faceDown}` from lists of cards, or from `{columns, reserve, game}`. */
export function checkedPosition(board, wanted) {
  const { columns, reserve, game: own } = Array.isArray(board) ? { columns: board } : (board ?? {});
  const game = checkedGame(wanted ?? own);
  if (own && own !== game) throw new RangeError(`the board is one of ${own}, not of ${game}`);
  const piles = Array.isArray(columns) ? [...columns, ...(reserve ? [reserve] : [])] : null;
  if (!piles?.every(Array.isArray)) {
    throw new TypeError("a board is a list of columns, and a column is a list of cards");
  }
  const { width, reserveSize } = GAMES[game];
  const endsWithReserve = reserveSize > 0 && !reserve && columns.length === width + 1;
  if (columns.length !== width && !endsWithReserve) {
    throw new RangeError(`a board of ${game} has ${width} columns, not ${columns.length}`);
  }
  const present = new Set();
  const doubled = [];
  const faceDown = [];
  const codes = piles.map((pile, index) =>
    [...pile].map((text, row) => {
      const code = CODES.has(text) ? text : codeOf(text, index < width && `column ${index + 1}`);
      if (present.has(code)) doubled.push(code);
      present.add(code);
      if (text[0] === "<" && index < width) {
        if (row > 0 && pile[row - 1][0] !== "<") {
          throw new RangeError(`${code} is face down, but lies on a face-up card`);
        }
        faceDown.push(code);
      }
      return code;
    }),
  );
  if (doubled.length > 0 || present.size < DECK.length) checkDeck(present, doubled);
  const position = { game, columns: codes.slice(0, width), reserve: codes[width] ?? [], faceDown };
  if (reserveSize === 0 && position.reserve.length + position.faceDown.length > 0) {
    throw new RangeError(`${game} has no reserve and no face-down cards`);
  }
  if (![0, reserveSize].includes(position.reserve.length)) {
    throw new RangeError(
      `the reserve has ${reserveSize} cards or none, not ${codes[width].length}`,
    );
  }
  return position;
}

function codeOf(text, column) {
  const written = typeof text === "string" ? text.replace(/^<(.*)>$/, "$1") : "";
  const code = written.toUpperCase().replace(/10|[♣♦♥♠]/g, (part) => SPELLINGS[part]);
  if (CODES.has(code)) return code;
  throw new RangeError(`${column || "the reserve"}: ${shown(text)} is not a card`);
}

/** A suit that is missing whole has been cleared. */
function checkDeck(present, doubled) {
  const suits = new Set(Array.from(present, (code) => code[1]));
  const missing = DECK.filter((code) => suits.has(code[1]) && !present.has(code));
  const faults = Object.entries({ doubled, missing })
    .filter(([, cards]) => cards.length > 0)
    .map(([fault, cards]) => `${fault}: ${cards.join(" ")}`);
  if (faults.length > 0) throw new RangeError(faults.join("; "));
}
