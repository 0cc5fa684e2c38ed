// The one place that decides whether the lines of a board are its columns or its rows.
import { RANKS, Refusal } from "../games/index.js";
import { pairs, readPicture } from "./alignment.js";
import { readColumns } from "./columns.js";
import { attempt, faceDownIn, hidesCards, otherGame, wrongWidth } from "./deck.js";

const LINKS_BY_CHANCE = 5;
const CHOOSE = " (the layout says whether each line is a column or a row)";
const AS_COLUMNS =
  "each line is read as a column, but the lines could also be the rows of the table: " +
  "if they are, set the layout to rows";
const AS_ROWS =
  "the lines are read as the rows of the table, but each could also be a column: " +
  "if it is, set the layout to columns";
const MISFITS = "the picture does not quite line up, so check that each card is in its column";
const NO_GAPS =
  "the rows have no empty cell, so a card may have slipped into another column: " +
  "write '--' in each gap";
const INDENTED =
  "the room on the left of the picture may be a margin or empty columns: " +
  "put the columns' numbers above it";

const arranged = (columns, ...doubts) => ({ columns, warnings: doubts.filter(Boolean) });
const withChoice = (refusal, more = "") => new Refusal(refusal.message + CHOOSE + more);

/** `{columns, warnings}` for a board whose cards are sound. Never chooses in silence. */
export function arrange(lines, game, layout) {
  const said = lines.filter(({ kind }) => kind === "cards" || kind === "rule").map((x) => x.layout);
  if (layout === "rows" && said.includes("columns")) {
    throw new Refusal("the lines are marked as columns, so they cannot be read as rows");
  }
  if (layout === "columns" || said.includes("columns")) return arranged(readColumns(lines, game));
  const rows = lines.filter(({ kind, cards }) => kind === "cards" && cards.length > 0);
  const numbers = numbersOf(lines, rows, game);
  if (rows.length === 0) {
    return arranged(numbers ? Array(game.width).fill([]) : readColumns(lines, game));
  }
  if (!layout && !numbers && !said.includes("rows")) return guess(lines, rows, game);
  if (numbers && numbers.tokens.length !== game.width)
    throw wrongWidth(game, numbers.tokens.length);
  const picture = attempt(() => readPicture(rows, numbers, game));
  if (picture instanceof Refusal) throw layout ? picture : withChoice(picture);
  if (layout) return arranged(picture.columns, picture.misfits && MISFITS);
  // The numbers may be those of a table that has a column on each line.
  return trusted(picture, game, !canArise(picture.columns, game) && AS_ROWS);
}

/** Decide by the shape of the lines, where nothing says what they are. */
function guess(lines, rows, game) {
  const lengths = rows.map(({ cards }) => cards.length);
  if (lengths[0] > game.width || pairs(lengths).some(([above, below]) => above < below)) {
    if (attempt(() => readPicture([...rows].reverse(), undefined, game)).holes > 1) {
      throw new Refusal(
        "this looks like a picture whose columns grow upwards: put the buried cards at the top, " +
          "or set the layout to columns if each line is a column",
      );
    }
    // A picture with one card too low has these lengths too.
    const couldBeDrawn = Math.max(...lengths) <= game.width && hasWideGaps(rows);
    return arranged(readColumns(lines, game), couldBeDrawn && AS_COLUMNS);
  }
  const isFull = lengths[0] === game.width;
  const columns = attempt(() => readColumns(lines, game));
  const picture = attempt(() => readPicture(rows, undefined, game));
  if (picture instanceof Refusal) {
    const isSpaced = hasWideGaps(rows);
    if (isFull && isSpaced) throw withChoice(picture);
    if (columns instanceof Refusal) throw isSpaced && rows.length > game.width ? picture : columns;
    return arranged(columns, (isFull || isSpaced) && !isFresh(columns, game) && AS_COLUMNS);
  }
  if (columns instanceof Refusal) {
    if (!canArise(picture.columns, game) || !(picture.width === game.width || picture.hasGaps)) {
      throw withChoice(columns, otherGame(game, lengths[0]));
    }
  } else if (!canArise(picture.columns, game)) {
    return arranged(columns, !canArise(columns, game) && AS_COLUMNS);
  } else if (canArise(columns, game)) {
    return betterOf(columns, picture, lines, game);
  }
  return onlyReading(picture, rows, game);
}

function onlyReading(picture, rows, game) {
  const depth = rows.length;
  if (picture.width <= game.width - 3) {
    throw wrongWidth(game, picture.width, ": if the others are empty, set the layout to rows");
  }
  const isSure =
    isClear(picture, game) ||
    spansTheTable(picture, game) ||
    isFresh(picture.columns, game) ||
    isLikelier(
      picture.columns,
      rows.map(({ cards }) => cards),
      game,
    ) ||
    depth > game.width;
  if (!isSure && !picture.hasGaps && otherGame(game, depth)) throw wrongWidth(game, depth, CHOOSE);
  return trusted(picture, game, !isSure && AS_ROWS);
}

/** Both readings are boards. Plain lines stay columns, as Freecell Solver has them. */
function betterOf(columns, picture, lines, game) {
  const looksDrawn = picture.holes > 0 || spansTheTable(picture, game);
  if (isFresh(columns, game)) return arranged(columns, looksDrawn && AS_COLUMNS);
  const depth = columns.filter((column) => column.length > 0).length;
  // Only a picture has ten cells to a line, unless the first is a label or a bullet.
  const isWide = picture.width === game.width && picture.columns[0].length > 0;
  if (!isWide && !picture.holes && isLikelier(columns, picture.columns, game)) {
    return arranged(columns);
  }
  const likelier = isLikelier(picture.columns, columns, game);
  if (looksDrawn || isFresh(picture.columns, game)) {
    const isSure = (likelier || isClear(picture, game)) && picture.width > game.width - 3;
    const isPlain = !looksDrawn && !lines.some(({ kind }) => kind === "prose");
    return trusted(picture, game, (isPlain || !isSure) && AS_ROWS);
  }
  if (likelier && depth < game.width && !picture.mayBeSqueezed) {
    return trusted(picture, game, AS_ROWS);
  }
  const isDoubtful = picture.width === game.width || depth >= game.width - 1;
  return arranged(columns, (isDoubtful || !picture.mayBeSqueezed) && AS_COLUMNS);
}

function trusted({ columns, mayBeSqueezed, mayLackCells, misfits, mayBeIndented }, game, doubt) {
  if (mayBeSqueezed && !isFresh(columns, game)) {
    throw new Refusal(
      "the lines look like the rows of the table, but show no gaps, so a card may have slipped " +
        "into another column: write '--' in each gap, or set the layout to rows if there is none",
    );
  }
  const lacksGaps = mayLackCells && !isFresh(columns, game);
  return arranged(
    columns,
    doubt,
    lacksGaps && NO_GAPS,
    misfits && MISFITS,
    mayBeIndented && INDENTED,
  );
}

/** Whether its gaps are too many for careless spacing. */
const isClear = ({ holes, width }, game) => holes > Number(width < game.width);

const spansTheTable = ({ hasGaps, width }, game) => hasGaps && width === game.width;

function hasWideGaps(rows) {
  const hasEmptyCell = ({ text, tokens }) =>
    /([\t,;|])[ "]*\1/.test(text.slice(0, tokens.at(-1).start));
  if (rows.some(hasEmptyCell)) return true;
  const margins = rows.map(({ tokens }) => tokens[0].start);
  const spaces = rows.flatMap(({ tokens }) => pairs(tokens).map(([a, b]) => b.start - a.end));
  return [margins, spaces].some((widths) => Math.max(...widths) - Math.min(...widths) > 1);
}

/** The line that heads the columns: their numbers, or dashes as Freecell Solver draws them. */
function numbersOf(lines, rows, game) {
  const hasPlaceholders = rows.some(({ tokens }) => tokens.some(({ isGap }) => isGap));
  const isDashes = ({ kind, tokens, cards }) =>
    kind === "cards" && tokens.length === game.width && cards.length === 0 && !hasPlaceholders;
  return lines.find((line) => line.kind === "numbers" || isDashes(line));
}

function faceDownDepths(columns) {
  const faceDown = faceDownIn(columns);
  return columns.map((column) => column.findLastIndex(({ card }) => faceDown.includes(card)) + 1);
}

const isFresh = (columns, { fresh }) =>
  faceDownDepths(columns).every(
    (depth, n) => depth === fresh.faceDown[n] && columns[n].length === fresh.heights[n],
  );

/** Whether play leads from a deal to these columns, and hardly to those of the rival. */
function isLikelier(columns, rival, game) {
  // Where cards move with all that covers them, any order can come about.
  if (hidesCards(game)) return false;
  const rank = ({ card }) => RANKS.indexOf(card[0]);
  const links = (column) => pairs(column).map(([a, b]) => rank(a) === rank(b) + 1);
  // Above the height of the deal, each card was put on the next rank.
  const isBuilt = (piles) =>
    game.fresh.heights.flatMap((dealt, n) => links(piles[n] ?? []).slice(dealt - 1)).every(Boolean);
  if (columns.flat().length === 4 * RANKS.length) return isBuilt(columns) && !isBuilt(rival);
  // With a suit gone, the columns may be too short to tell that way.
  const count = (piles) => piles.flatMap(links).filter(Boolean).length;
  return isBuilt(columns) && count(columns) - count(rival) > LINKS_BY_CHANCE;
}

/** Whether face-down cards lie only where the deal puts them. */
const canArise = (columns, game) =>
  !hidesCards(game) || faceDownDepths(columns).every((depth, n) => depth <= game.fresh.faceDown[n]);
