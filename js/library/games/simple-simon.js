// The rules of Simple Simon. `index.js` says what a game must know.
import { ACE, descendingLength, isParent, KING, rankOf, runLength, the } from "./cards.js";
import { planSupermove } from "./supermoves.js";

const accepts = (column, card) => column.length === 0 || isParent(column.at(-1), card);

export const SIMPLE_SIMON = {
  name: "simple-simon",
  title: "Simple Simon",
  width: 10,
  reserveSize: 0,
  fresh: { heights: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], faceDown: Array(10).fill(0) },
  accepts,
  freeLength: runLength,
  liftableLength: descendingLength,
  planSupermove,

  gainsByWaiting: (column) => descendingLength(column) > runLength(column),

  whyNot(column, card) {
    let rule = "a card goes on a card one rank higher";
    if (rankOf(column.at(-1)) === ACE) rule = "nothing goes on an ace";
    if (rankOf(card) === KING) rule = "a king moves only to an empty column";
    return `${the(card)} cannot go on ${the(column.at(-1))}: ${rule}`;
  },

  whereItFits: "no column ends one rank higher, and none is empty",
};
