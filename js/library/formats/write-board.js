// Boards as text, which read-board.js and the command line read back.
import { finishedSuits } from "../games/index.js";

const writtenColumns = ({ columns, faceDown }) =>
  columns.map((column) =>
    column.map((card) => (faceDown.includes(card) ? `<${card}>` : card)).join(" "),
  );

/** The columns joined by "/", then "|" and any reserve. */
export function boardLine(position) {
  const columns = writtenColumns(position).join("/");
  return position.reserve.length > 0 ? `${columns}|${position.reserve.join(" ")}` : columns;
}

/** Freecell Solver's text, with a column on each line. */
export function boardText(position) {
  const heights = position.columns.map((column) => column.length);
  const couldBeRows =
    heights[0] === heights.length &&
    heights.every((height, index) => height > 0 && !(height > heights[index - 1]));
  const lines = writtenColumns(position).map((line) => (couldBeRows ? `: ${line}` : line || ":"));
  const gone = finishedSuits(position);
  if (gone.length > 0) {
    const tops = [..."HCDS"].map((suit) => `${suit}-${gone.includes(suit) ? "K" : 0}`);
    lines.unshift(`Foundations: ${tops.join(" ")}`);
  }
  if (position.reserve.length > 0) lines.push(`Reserve: ${position.reserve.join(" ")}`);
  return `${lines.join("\n")}\n`;
}
