// The one place that decides whether the lines of a board are its columns or its rows.
// Marks settle it. Without them, just one reading must be a position that some deal leads to.
import { InputError } from "../errors.js";
import { hasFreshHeights } from "../games/table.js";
import { readPictures } from "./alignment.js";
import { isBackwards, oddity } from "./arising.js";
import { readColumns } from "./columns.js";
import { attempt, positionOf, tableOf, wrongWidth } from "./deck.js";
import * as doubts from "./doubts.js";

/** The position of lines whose cards are sound. */
export function arrange(lines, reserve, options) {
  const { game, layout } = options;
  const rows = lines.filter(({ kind, cards }) => kind === "cards" && cards.length > 0);
  const said = lines.filter(({ kind }) => kind === "cards" || kind === "rule").map((x) => x.layout);
  const numbers = numbersOf(lines, rows, game);
  if (layout === "rows" && said.includes("columns")) {
    throw new InputError("the lines are marked as columns, so they cannot be read as rows");
  }
  if (layout === "columns" || said.includes("columns") || (rows.length === 0 && !numbers)) {
    const columns = readColumns(lines, game);
    // A ':' for an empty column says what the lines are, but not which way they run.
    const isSettled = layout || rows.some((line) => line.layout);
    if (!isSettled && isBackwards(tableOf(columns, reserve), game))
      throw doubts.backwards("columns");
    return positionOf(columns, reserve, options);
  }
  if (rows.length === 0) return positionOf(Array(game.width).fill([]), reserve, options);
  // The rest of the text may show a margin. And a reserve makes the columns' places count.
  const others = lines.filter(({ kind }) => kind !== "cards" && kind !== "blank");
  const doubtsMargin = reserve.length > 0 || others.some(({ text }) => text.startsWith("  "));
  const pictures = attempt(() => readPictures(rows, numbers, game, doubtsMargin));
  const isMarked = layout || numbers || said.includes("rows");
  return isMarked
    ? markedPicture(rows, numbers, pictures, reserve, options)
    : onlyReading(lines, rows, pictures, reserve, options);
}

function onlyReading(lines, rows, pictures, reserve, options) {
  const { game } = options;
  const columns = attempt(() => readColumns(lines, game));
  let readings = columns instanceof InputError ? [] : [columns];
  const isFresh = readings.some((piles) => hasFreshHeights(tableOf(piles), game));
  for (const picture of pictures instanceof InputError ? [] : pictures) {
    const table = tableOf(picture.columns, reserve);
    // Short lines pass for columns by chance, but their runs show which way they go.
    if (!isFresh && doubts.runsDown(rows) && !oddity(table, game)) {
      readings = readings.filter((piles) => piles !== columns);
    }
    // Rows with no gap may have lost theirs, unless they are those of a fresh deal.
    if (picture.hasGaps || hasFreshHeights(table, game)) readings.push(picture.columns);
  }
  const left = readings.filter((piles) => canArise(tableOf(piles, reserve), options));
  const [position, ...others] = left.map((piles) => positionOf(piles, reserve, options));
  if (!position) throw doubts.noReading(rows, columns, pictures, reserve, game);
  if (!left.includes(columns) && !others[0]) doubts.checkPicture(pictures, reserve, game);
  if (others.every((other) => other.equals(position))) return position;
  throw left.includes(columns) ? doubts.twoReadings() : doubts.twoPictures();
}

const canArise = (table, { game, faceDown }) =>
  !oddity(table, game, faceDown === "none" || hasFreshHeights(table, game));

function markedPicture(rows, numbers, found, written, options) {
  const { game, layout } = options;
  const beside = numbers?.tokens.findIndex(({ isReserve }) => isReserve) ?? -1;
  const width = numbers ? numbers.tokens.length - Number(beside >= 0) : game.width;
  if (width !== game.width) throw wrongWidth(game, width);
  if (found instanceof InputError) throw found;
  let pictures = found;
  if (pictures[1])
    pictures = pictures.filter((x) => canArise(tableOf(x.columns, written), options));
  if (pictures.length !== 1) throw doubts.twoPictures();
  const [{ columns, isClosedUp, isIntact }] = pictures;
  const reserve = beside < 0 ? written : [...written, ...columns.splice(beside, 1)[0]];
  const table = tableOf(columns, reserve);
  if (isClosedUp && !hasFreshHeights(table, game)) throw doubts.lostGaps();
  const odd = oddity(table, game, true);
  // The numbers may be those of a table that has a column on each line.
  const lines = rows.map(({ cards }) => cards);
  if (odd && !layout && rows.length === game.width && !oddity(tableOf(lines, reserve), game)) {
    throw doubts.twoReadings();
  }
  if (odd && !isIntact) throw doubts.lostRoom(odd);
  return positionOf(columns, reserve, options);
}

/** The line that heads the columns: their numbers, or dashes as Freecell Solver draws them. */
function numbersOf(lines, rows, game) {
  const hasPlaceholders = rows.some(({ tokens }) => tokens.some(({ isGap }) => isGap));
  const isDashes = ({ kind, tokens, cards }) =>
    kind === "cards" && tokens.length === game.width && cards.length === 0 && !hasPlaceholders;
  return lines.find((line) => line.kind === "numbers" || isDashes(line));
}
