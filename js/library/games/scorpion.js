// The rules of Scorpion. `index.js` says what a game must know.
import { isOwnParent, KING, rankOf, runLength, the } from "./cards.js";

const faceUpLength = (column, faceDown) => column.filter((card) => !faceDown.includes(card)).length;

export const SCORPION = {
  name: "scorpion",
  title: "Scorpion",
  width: 7,
  reserveSize: 3,
  fresh: { heights: Array(7).fill(7), faceDown: [3, 3, 3, 3, 0, 0, 0] },
  freeLength: faceUpLength,
  liftableLength: faceUpLength,

  accepts: (column, card) =>
    column.length > 0 ? isOwnParent(column.at(-1), card) : rankOf(card) === KING,

  gainsByWaiting: (column) => runLength(column) < column.length,

  whyNot(column, card) {
    if (column.length === 0) {
      return `${the(card)} cannot go there: only a king fills an empty column`;
    }
    const rule =
      rankOf(card) === KING
        ? "a king moves only to an empty column"
        : "a card goes on the next higher card of its suit";
    return `${the(card)} cannot go on ${the(column.at(-1))}: ${rule}`;
  },

  whereItFits: "no other column ends with the next higher card of its suit",
};
