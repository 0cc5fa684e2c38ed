// A board as text, which read-board.js and the command line read back.
import { hasFreshHeights } from "../games/table.js";
import { oddity, pairs } from "./arising.js";

/** Whether bare lines would be refused: no deal leads to them, or they could be rows. */
function needsMarks(position) {
  const { game, columns, faceDown } = position;
  if (game.hidesCards && faceDown.length === 0) return true;
  const heights = [game.width, ...columns.map(({ length }) => length)];
  const couldBeRows = pairs(heights).every(([above, below]) => above >= below && below > 0);
  return Boolean(oddity(position, game)) || (couldBeRows && !hasFreshHeights(position, game));
}

/** Freecell Solver's text, with a column on each line. */
export function boardText(position) {
  const mark = needsMarks(position) ? [":"] : [];
  const lines = position.writtenColumns().map((column) => [...mark, ...column].join(" ") || ":");
  const gone = position.clearedSuits;
  if (gone.length > 0) {
    const tops = [..."HCDS"].map((suit) => `${suit}-${gone.includes(suit) ? "K" : 0}`);
    lines.unshift(`Foundations: ${tops.join(" ")}`);
  }
  if (position.reserve.length > 0) lines.push(`Reserve: ${String(position).split("|")[1]}`);
  if (position.rules !== "standard") lines.push(`Rules: ${position.rules}`);
  return `${lines.join("\n")}\n`;
}
