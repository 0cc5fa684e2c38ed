/** @import { Family } from "./types.js" */
import { ACE, descendingLength, isParent, KING, rankOf, runLength, the } from "./cards.js";

/** @type {Family} */
export const SIMPLE_SIMON = {
  name: "simple-simon",
  title: "Simple Simon",
  width: 10,
  reserveSize: 0,
  hidesCards: false,
  hasSupermoves: true,
  switches: ["suits-may-stay"],
  programs: { pysolfc: "suits-may-stay", kpat: "suits-may-stay" },
  fresh: { heights: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], faceDown: Array(10).fill(0) },
  freeLength: runLength,

  accepts: (column, card) => column.length === 0 || isParent(column.at(-1), card),

  gainsByWaiting: (column) => descendingLength(column) > runLength(column),

  whyNot(column, card) {
    const end = column[column.length - 1];
    let rule = "a card goes on a card one rank higher";
    if (rankOf(end) === ACE) rule = "nothing goes on an ace";
    if (rankOf(card) === KING) rule = "a king moves only to an empty column";
    return `${the(card)} cannot go on ${the(end)}: ${rule}`;
  },

  whereItFits: "no column ends one rank higher, and none is empty",
};
