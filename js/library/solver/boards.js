// Positions and moves in the core's terms. A position is `{columns, reserve, faceDown}`.

export const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const FIRST_CARD = 4;
const NUMBERS = new Map(DECK.map((card, index) => [card, FIRST_CARD + index]));
const FACE_DOWN = 64;
const RESERVE = 14;
const FIRST_LETTER = "#".charCodeAt(0);

// In the order of the core's enumerations.
export const EFFORTS = { quick: 0, short: 1, shortest: 2, shortestUnbounded: 3 };
export const WISHES = ["easy", "medium", "hard", "winnable", "any"];
export const DEFAULT_MAX_POSITIONS = 1e9;

export function boardBytes({ columns, reserve, faceDown }) {
  const bytes = [];
  for (const pile of reserve.length > 0 ? [...columns, reserve] : columns) {
    for (const card of pile) bytes.push(NUMBERS.get(card) + FACE_DOWN * faceDown.includes(card));
    bytes.push(0);
  }
  bytes.pop();
  return new Uint8Array(bytes);
}

export const lineBytes = (moves) =>
  Uint8Array.from(
    moves.flatMap(({ card, from, to, reserve }) =>
      reserve ? [0, RESERVE, RESERVE] : [NUMBERS.get(card), from - 1, to - 1],
    ),
  );

/** The columns of a fresh deal as the core writes it, and then any reserve. "<JD>" is face down. */
export const writtenPiles = (board) => board.split(/[/|]/).map((pile) => pile.split(" "));

/** The core's answer to "solve", as in `solve --json`. */
export function resultFrom({ verdict, line, comments, ...more }) {
  const moves = [];
  for (let index = 0; index < line.length; index += 3) {
    const card = DECK[line.charCodeAt(index) - FIRST_LETTER - FIRST_CARD];
    const from = line.charCodeAt(index + 1) - FIRST_LETTER + 1;
    const to = line.charCodeAt(index + 2) - FIRST_LETTER + 1;
    const move = card ? { card, from, to } : { reserve: true };
    moves.push(comments ? { ...move, why: comments[moves.length] } : move);
  }
  return { verdict, moves, ...more };
}

export const gradeFrom = ({ verdict, percent, difficulty = null }) => ({
  verdict,
  forgiveness: difficulty && percent / 100,
  difficulty,
});
