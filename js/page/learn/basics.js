// Fixed positions that teach the rules by play. No solution is shorter than the one given.
import { Position } from "../../library/simplesimon.js";

const CLEAR_ALL = "A suit that runs from king down to ace is finished. Finish all four to win.";

const BASICS = {
  "simple-simon": [
    {
      board: "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S//2S//AS/////",
      kind: "finish-suit",
      solution: "2S>1 AS>1",
      goal: "Finish the spades in 2 moves.",
      tip: "A card goes on a card one rank higher. Drag or tap the 2, and then the ace.",
      moral: CLEAR_ALL,
    },
    {
      board: "KH QH JH TH//4H 3H 2H AH//9H 8H 7H 6H 5H/////",
      kind: "finish-suit",
      solution: "9H>1 4H>1",
      goal: "Finish the hearts in 2 moves.",
      tip: "Cards that run down in one suit move together. Take such a run by its highest card.",
      moral: "However long a run of one suit is, it moves like a single card.",
    },
    {
      board: "QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH KH/////////",
      kind: "finish-suit",
      solution: "KH>2 QH>2",
      goal: "Finish the hearts in 2 moves.",
      tip: "The king is in the way. Any card may go to an empty column.",
      moral: "A king can move only to an empty column, so you need one to get at what it covers.",
    },
    {
      board: "KS QS JS/KH QH JH TH/8H 5S/TS AS/9H AH/8S 3H 2H/7S 3S 2S/6S 7H/4S 6H 5H/4H 9S",
      kind: "empty-column",
      solution: "9S>2 4H>3",
      goal: "Empty a column in 2 moves.",
      tip: "A card may also go on the next higher card of another suit. Look at column 10.",
      moral: "A real game starts with no empty column. Making one is your first aim.",
    },
    {
      board: "KH QH JH TH 9H 8H 7H//KS QS JS TS 9S 8S 7S 6H 5H 4H 3S 2S AS//6S 5S 4S 3H 2H AH/////",
      kind: "win",
      solution: "3S>2 6H>1 3H>1 6S>3 3S>3",
      goal: "Finish both suits in 5 moves.",
      tip: "Mixed suits move only piece by piece. Begin by parking a 3 in an empty column.",
      moral: "Empty columns let you untangle mixed suits. Keep one free whenever you can.",
    },
  ],
  scorpion: [
    {
      board: "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S//2S//AS//",
      kind: "finish-suit",
      solution: "2S>1 AS>1",
      goal: "Finish the spades in 2 moves.",
      tip: "A card goes only on the next higher card of its own suit. Drag or tap the 2, and then the ace.",
      moral: CLEAR_ALL,
    },
    {
      board: "KH QH JH TH 9H 8H 7H//6S 5S 4S 6H 5H 4H 3H 2H AH 3S 2S AS//KS QS JS TS 9S 8S 7S//",
      kind: "win",
      solution: "6H>1 3S>3 6S>5",
      goal: "Finish both suits in 3 moves.",
      tip: "Even a buried card can move, and all that covers it goes along. Try the 6 of hearts.",
      moral: "To find a move, look at the last card of a column, and then for the card it needs.",
    },
    {
      board: "QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH KH//////",
      kind: "finish-suit",
      solution: "KH>2 QH>2",
      goal: "Finish the hearts in 2 moves.",
      tip: "The king is in the way. Only a king may go to an empty column.",
      moral:
        "A real game also has face-down cards, and a reserve of three to deal when you choose.",
    },
  ],
};

/** As tasks. */
export const basicsOf = (game) =>
  BASICS[game].map(({ board, solution, ...words }) => {
    const columns = board.split("/").map((column) => column.split(" ").filter(Boolean));
    const moves = solution
      .split(" ")
      .map((move) => ({ card: move.slice(0, 2), to: +move.slice(3) }));
    return { ...words, position: new Position(columns, { game }), moves };
  });
