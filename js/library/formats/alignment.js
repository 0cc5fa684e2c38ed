// Reads a picture: finds the column that each card stands in, by its cell or by what is above.
// A span is `[start, end]`, in cells or in characters.
import { Refusal } from "../games/index.js";
import { attempt, wrongWidth } from "./deck.js";

export const pairs = (list) => list.slice(1).map((right, index) => [list[index], right]);

const room = (text) => text.replace(/\S/gu, "").length;
const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];

/**
 * Refuses unless each card after the first row stands under another. Besides `columns`, it gives:
 *   width: how many columns it shows, with those that are shown to be empty
 *   hasGaps: whether there are placeholders, or room before a card
 *   holes: places where a column has ended, and one to its right goes on
 *   mayBeSqueezed: it would look the same if its gaps had been closed up
 *   mayLackCells: commas part its cards, but no cell is empty
 *   misfits: cards that do not stand quite under the first card of their column
 *   mayBeIndented: the room on its left may be a margin, or empty columns
 */
export function readPicture(rows, numbers, game) {
  const widest = Math.max(...rows.map(({ tokens }) => tokens.length));
  if (widest > game.width) throw wrongWidth(game, widest);
  for (const delimiter of "\t|;,") {
    const measure = inCells(rows, numbers, delimiter);
    if (measure) return pictureOf(rows, measure, game);
  }
  const isTight = rows.every(({ text, tokens }) =>
    pairs(tokens).every(([left, right]) => room(text.slice(left.end, right.start)) <= 1),
  );
  // A ten written "10" may push the rest of its row along, or may not.
  const tried = [asTyped, twoWide].map((spansOf) => {
    const measure = { spans: rows.map(spansOf), numbers: numbers && asTyped(numbers), isTight };
    return attempt(() => pictureOf(rows, measure, game));
  });
  const pictures = tried.filter((each) => !(each instanceof Refusal));
  if (pictures.length === 0) throw tried[0];
  const [best, other] = pictures.sort((a, b) => a.misfits - b.misfits);
  const heights = ({ columns }) => columns.map((column) => column.length).join();
  const isUneven = rows.some(({ cards }) => cards.some(({ start, end }) => end - start !== 2));
  const isTied = isUneven && other?.misfits === 0 && heights(other) !== heights(best);
  return { ...best, misfits: best.misfits + isTied };
}

function inCells(rows, numbers, delimiter) {
  const first = rows[0].text.replace(/^ +/, "");
  if (!first.includes(delimiter)) return null;
  const edge = Number(delimiter === "|" && first.startsWith("|"));
  const spansOf = ({ text, tokens }) =>
    tokens.map(({ start }) => {
      const cell = text.slice(0, start).split(delimiter).length - edge;
      return [cell - 1, cell];
    });
  const spans = rows.map(spansOf);
  if (spans.some((row) => pairs(row).some(([left, right]) => left[0] === right[0]))) return null;
  return {
    spans,
    numbers: numbers?.text.includes(delimiter) && spansOf(numbers),
    cells: first.split(delimiter).length - 2 * edge,
    isRagged:
      ",;".includes(delimiter) &&
      rows.every(({ text, tokens }) => !text.includes(delimiter, tokens.at(-1).end)),
  };
}

function asTyped({ text, tokens }) {
  const place = (index) =>
    [...text.slice(0, index)].reduce((at, char) => at + (char === "\t" ? 8 - (at % 8) : 1), 0);
  return tokens.map(({ start, end }) => [place(start), place(end)]);
}

function twoWide({ text, tokens }) {
  let place = 0;
  return tokens.map(({ start }, index) => {
    place += room(text.slice(tokens[index - 1]?.end ?? 0, start)) + 2;
    return [place - 2, place];
  });
}

/** How far apart neighbouring columns are, whether cards line up by their starts or ends. */
function pitchOf(spans) {
  const steps = pairs(spans).map(([a, b]) => Math.max(b[0] - a[0], b[1] - a[1]));
  return steps.length > 0 ? Math.min(...steps) : spans[0][1] - spans[0][0] + 1;
}

function pictureOf(rows, { spans, numbers, cells = 0, isTight = false, isRagged }, game) {
  const [first] = spans;
  const pitch = cells ? 1 : pitchOf(first);
  // Numbers that stand closer than cards can are no guide to them.
  const narrowest = cells ? 0 : Math.min(...first.map(([start, end]) => end - start));
  const isNumbered = Boolean(numbers) && pitchOf(numbers) > narrowest;
  const heads = headsOf(first, isNumbered && numbers, pitch, game);
  const picture = { columns: Array.from({ length: game.width }, () => []), holes: 0, misfits: 0 };
  for (const [depth, row] of rows.entries())
    addRow(picture, row, depth, spans[depth], heads, first);

  const isWhole = isNumbered || first.length === game.width || cells === game.width;
  const isPlain = cells > 0 && cells <= game.width && rows[0].label === undefined;
  const isFull = heads.at(-1) - heads[0] === game.width - 1;
  return {
    ...picture,
    width: isWhole ? game.width : heads.at(-1) + 1,
    mayBeSqueezed: isTight && !picture.hasGaps && !isNumbered,
    mayLackCells: isRagged && !picture.hasGaps,
    mayBeIndented: !(isWhole || isPlain || isFull) && first[0][0] >= pitch,
  };
}

/** The column of each token of the first row. */
function headsOf(first, numbers, pitch, game) {
  if (first.length === game.width) return [...first.keys()];
  if (numbers) {
    return first.map((span) => {
      const over = numbers.filter((number) => overlap(span, number));
      if (over.length === 1) return numbers.indexOf(over[0]);
      throw new Refusal("the first row does not stand under the numbers of the columns");
    });
  }
  const slots = [0];
  for (const [left, right] of pairs(first)) {
    slots.push(slots.at(-1) + Math.floor((right[0] - left[0]) / pitch + 0.5));
  }
  if (slots.at(-1) >= game.width) throw wrongWidth(game, slots.at(-1) + 1);
  const lead = Math.min(Math.floor(first[0][0] / pitch), game.width - 1 - slots.at(-1));
  return slots.map((slot) => lead + slot);
}

function addRow(picture, { tokens }, depth, spans, heads, first) {
  const { columns } = picture;
  let next = 0;
  for (const [index, token] of tokens.entries()) {
    picture.hasGaps ||= token.isGap;
    if (token.isGap) continue;
    let slot = index;
    if (tokens.length !== columns.length) {
      const [start, end] = spans[index];
      const [head, other] = first.filter((span) => overlap(span, spans[index]));
      if (!head || other) throw stray(token);
      slot = heads[first.indexOf(head)];
      picture.misfits += start !== head[0] && end !== head[1] && start + end !== head[0] + head[1];
    }
    if (columns[slot].length !== depth) throw stray(token);
    picture.hasGaps ||= slot > next;
    picture.holes += columns.slice(next, slot).filter((column) => column.length > 0).length;
    columns[slot].push(token);
    next = slot + 1;
  }
}

const stray = ({ place, card }) =>
  new Refusal(
    `${place}: ${card} does not stand under a card of the row above: ` +
      "line the columns up, or write '--' in each gap",
  );
