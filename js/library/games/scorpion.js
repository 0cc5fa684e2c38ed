/** @import { Family } from "./types.js" */
import { isOwnParent, KING, rankOf, runLength, the } from "./cards.js";

/** @type {Family} */
export const SCORPION = {
  name: "scorpion",
  title: "Scorpion",
  width: 7,
  reserveSize: 3,
  hidesCards: true,
  hasSupermoves: false,
  switches: ["suits-may-stay", "suits-stay", "late-reserve"],
  programs: { pysolfc: "suits-may-stay", aisleriot: "suits-stay" },
  fresh: { heights: Array(7).fill(7), faceDown: [3, 3, 3, 3, 0, 0, 0] },

  freeLength: (column, faceDown) => column.filter((card) => !faceDown.includes(card)).length,

  accepts: (column, card) =>
    column.length > 0 ? isOwnParent(column.at(-1), card) : rankOf(card) === KING,

  gainsByWaiting: (column) => runLength(column) < column.length,

  whyNot(column, card) {
    const end = column.at(-1);
    if (!end) return `${the(card)} cannot go there: only a king fills an empty column`;
    const rule =
      rankOf(card) === KING
        ? "a king moves only to an empty column"
        : "a card goes on the next higher card of its suit";
    return `${the(card)} cannot go on ${the(end)}: ${rule}`;
  },

  whereItFits: "no other column ends with the next higher card of its suit",
};
