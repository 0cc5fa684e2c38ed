// Reads a picture: finds the column that each card stands in, by its cell or by what is above.
// A span is `[start, end]`, in cells or in characters. Heads map a column to its first card's span.
import { InputError } from "../errors.js";
import { pairs } from "./arising.js";
import { attempt, wrongWidth } from "./deck.js";

const WIDEST_PITCH = 40;

const room = (text) => text.replace(/\S/gu, "").length;
const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];
/** Whether either lies within the other. */
const fits = (one, other) => (one[0] - other[0]) * (one[1] - other[1]) <= 0;
const widthOf = ([start, end]) => end - start;
const upTo = (last) => Array.from({ length: Math.max(last + 1, 0) }, (_, index) => index);

/**
 * Each way in which the rows line up. Refuses if there is none. Besides `columns`, each has:
 *   hasGaps: a placeholder, or room in place of a card that has one to its right
 *   isClosedUp: it would look the same if its gaps had been closed up
 *   isIntact: it shows that no row has lost room at its start either
 * Room on the left that is just right for empty columns is taken for them, unless `doubtsMargin`.
 */
export function readPictures(rows, numbers, game, doubtsMargin = false) {
  const width = numbers?.tokens.length ?? game.width;
  const widest = Math.max(...rows.map(({ tokens }) => tokens.length));
  if (widest > width) throw wrongWidth(game, widest);
  const tried = measuresOf(rows, numbers).flatMap((measure) =>
    attempt(() =>
      headsOf(rows[0], measure, width, game, doubtsMargin).map((heads) =>
        pictureOf(rows, measure, heads, width),
      ),
    ),
  );
  const pictures = tried.filter((each) => !(each instanceof InputError));
  if (pictures.length === 0) throw tried[0];
  const keys = pictures.map(({ columns }) => JSON.stringify(columns));
  return pictures.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** The cards of the rows that stand under a word of their heading, its only token. */
export function standingUnder(heading, rows) {
  const [{ spans, numbers }] = measuresOf(rows, heading);
  const head = numbers ? numbers[0] : [0, 1];
  return rows.flatMap(({ tokens }, depth) =>
    tokens.filter(({ card }, index) => card && overlap(spans[depth][index], head)),
  );
}

function measuresOf(rows, numbers) {
  const cells = [..."\t|;,"].map((each) => inCells(rows, numbers, each)).find(Boolean);
  if (cells) return [cells];
  // A ten written "10" may push the rest of its row along, or may not.
  const heads = numbers && asTyped(numbers);
  return [asTyped, twoWide].map((each) => ({ spans: rows.map(each), numbers: heads, cells: 0 }));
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
    isPadded: new Set(rows.map(({ text }) => text.split(delimiter).length)).size === 1,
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
  return steps.length > 0 ? Math.min(...steps) : widthOf(spans[0]) + 1;
}

/** Numbers that stand closer than cards can are no guide to them. */
const isNumbered = ({ spans, numbers, cells }) =>
  Boolean(numbers) && pitchOf(numbers) > (cells ? 0 : Math.min(...spans[0].map(widthOf)));

/** The columns that the first row may begin. */
function headsOf({ label }, measure, width, game, doubtsMargin) {
  const [first] = measure.spans;
  const headed = (slots) => new Map(slots.map((slot, index) => [slot, first[index]]));
  if (first.length === width) return [headed([...first.keys()])];
  if (isNumbered(measure)) {
    const over = first.map((span) => measure.numbers.filter((number) => overlap(span, number)));
    if (over.every(({ length }) => length === 1)) {
      return [headed(over.map(([number]) => measure.numbers.indexOf(number)))];
    }
    throw new InputError("the first row does not stand under the numbers of the columns");
  }
  const exact = [];
  const others = [];
  let last = 0;
  for (const pitch of pitchesOf(measure)) {
    last = 0;
    const slots = first.map(([start], index) => {
      last += index && Math.floor((start - first[index - 1][0]) / pitch + 0.5);
      return last;
    });
    // Room on the left is empty columns if it is just right for them. Or else some is a margin.
    const [lead, spare] = [first[0][0] / pitch, width - 1 - last];
    const leads = upTo(Math.min(Math.floor(lead), spare));
    const found = leads.map((each) => headed(slots.map((slot) => each + slot)));
    if (found[lead] && label === undefined && measure.cells <= width)
      exact.push(...found.slice(doubtsMargin ? 0 : lead));
    others.push(...found);
  }
  if (others.length === 0) throw wrongWidth(game, last + 1);
  return exact.length > 0 ? exact : others;
}

/** How far apart the columns may be. The first row need not show two that are neighbours. */
function pitchesOf({ spans, cells }) {
  if (cells) return [1];
  const [first] = spans;
  const widest = Math.max(...spans.flat().map(widthOf));
  const fitting = upTo(first.length > 1 ? WIDEST_PITCH : 0).filter(
    (pitch) => pitch > widest && first.every(([start]) => (start - first[0][0]) % pitch === 0),
  );
  return fitting.length > 0 ? fitting : [pitchOf(first)];
}

function pictureOf(rows, measure, heads, width) {
  /** @type {object[][]} */
  const columns = Array.from({ length: width }, () => []);
  const leftmost = Math.min(...heads.keys());
  let [isIndented, hasHoles] = [false, false];
  for (const [depth, { tokens, cards }] of rows.entries()) {
    const slotOf = (token) => {
      const index = tokens.indexOf(token);
      return tokens.length === width ? index : under(measure.spans[depth][index], heads, token);
    };
    const slots = cards.map(slotOf);
    for (const [index, slot] of slots.entries()) {
      if (columns[slot].length !== depth) throw stray(cards[index]);
      columns[slot].push(cards[index]);
    }
    isIndented ||= slots[0] > leftmost;
    hasHoles ||= slots.at(-1) - slots[0] >= slots.length;
  }
  // Cards of unequal widths can seem to leave room where there is only a space.
  const isLoose = !measure.cells && !rows.every(isTight);
  hasHoles &&= measure.cells > 0 || isLoose;
  const isFilledIn = rows.some(({ tokens }) => tokens.some(({ isGap }) => isGap));
  const hasGaps = isFilledIn || isIndented || hasHoles || leftmost > 0;
  const isGuided =
    !measure.cells &&
    isNumbered(measure) &&
    [...heads].every(([slot, span]) => fits(measure.numbers[slot], span));
  const hasMargin = rows.some(({ text }) => /^\s/.test(text)) && (hasGaps || isLoose);
  const isIntact = isFilledIn || isIndented || isGuided || measure.isPadded || hasMargin;
  return { columns, hasGaps, isClosedUp: !(hasGaps || isLoose || isIntact), isIntact };
}

const isTight = ({ text, tokens }) =>
  pairs(tokens).every(([left, right]) => room(text.slice(left.end, right.start)) <= 1);

function under(span, heads, token) {
  const [head, other] = [...heads].filter(([, each]) => overlap(span, each));
  if (!head || other || !fits(span, head[1])) throw stray(token);
  return head[0];
}

const stray = ({ place, card }) =>
  new InputError(
    `${place}: ${card} does not stand under a card of the row above: ` +
      "line the columns up, or write '--' in each gap",
  );
