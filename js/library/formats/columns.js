// Reads lines as columns, where a blank line may be an empty column or mere spacing.
import { InputError } from "../errors.js";
import { isLink, pairs } from "./arising.js";
import { quote, wrongWidth } from "./deck.js";

const HOW_TO_MARK = ": write ':' on a line of its own for each empty column";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const countBlanks = (lines) => lines.filter(({ kind }) => kind === "blank").length;

export function readColumns(lines, game) {
  const written = lines.filter(({ kind }) => kind === "cards");
  if (written.length === 1 && written[0].cards.length > game.width) {
    throw new InputError(
      `${written[0].cards.length} cards are on one line, but nothing says where a column ends: ` +
        "put '/' between the columns, or write each on a line of its own",
    );
  }
  const places = written.map((line) => lines.indexOf(line));
  const empties = emptyColumns(lines, places, game).map((count) => Array(count).fill([]));
  if (written[0].label === undefined) {
    if (empties[0].length > 0) checkSpacing(lines.slice(0, places[0]).reverse());
    if (empties[written.length].length > 0) checkSpacing(lines.slice(places.at(-1) + 1));
  }
  if (written.every(({ cards }) => cards.length > 0)) checkFinishedSuits(lines, places, game);
  const bullets = Number(written.every(({ tokens }) => tokens.length === 0 || tokens[0].isGap));
  const firstLabel = lines.some(({ label }) => label === 0) ? 0 : 1;
  const [columns] = empties;
  for (const [index, { number, label, tokens, cards }] of written.entries()) {
    if (label !== undefined && label !== columns.length + firstLabel) {
      throw new InputError(`line ${number}: column ${label} is out of order`);
    }
    const gap = tokens.slice(bullets, bullets + cards.length).find(({ isGap }) => isGap);
    if (gap) throw new InputError(`${gap.place}: ${quote(gap.text)} is a gap in a column`);
    columns.push(cards, ...empties[index + 1]);
  }
  return columns;
}

/** A blank line that sets a title or a remark off is no sure sign of an empty column. */
function checkSpacing(outer) {
  const text = outer.find(({ kind }) => kind !== "blank");
  if (!["prose", "title", "comment"].includes(text?.kind)) return;
  throw new InputError(
    `the blank line by the text of line ${text.number} may be mere spacing, and then ` +
      `an empty column has been left out${HOW_TO_MARK}`,
  );
}

/** A whole suit above or below the rest may be a foundation, if a blank line can replace it. */
function checkFinishedSuits(lines, places, game) {
  for (const [place, end] of [[places[0]], [places.at(-1), places.at(-1)]]) {
    const { number, cards, label, layout } = lines[place];
    const isSuit = cards.length === 13 && pairs(cards).every(([a, b]) => isLink(a.card, b.card));
    const hasSpare = places.length + countBlanks(lines.slice(places[0], end)) > game.width;
    if (isSuit && hasSpare && label === undefined && !layout) {
      throw new InputError(
        `line ${number}: this whole suit may be a column, or may have left the table, with a ` +
          `blank line for an empty column: leave out a suit that has gone, and${HOW_TO_MARK.slice(1)}`,
      );
    }
  }
}

/** How many of the blank lines before, between and after the columns are empty columns. */
function emptyColumns(lines, places, game) {
  const wanted = game.width - places.length;
  if (wanted < 0) {
    const lacksHeading = wanted === -1 && game.hidesCards;
    const advice = lacksHeading ? ": begin the reserve's line with 'Reserve:'" : "";
    throw wrongWidth(game, places.length, advice);
  }
  const before = lines.slice(0, places[0]).reverse();
  const between = pairs(places).map(([above, below]) => lines.slice(above + 1, below));
  const inner = between.map(countBlanks);
  const blanks = [
    leadingBlanks(before),
    ...inner,
    leadingBlanks(lines.slice(places.at(-1) + 1), true),
  ];
  if (wanted > sum(blanks)) blanks[0] = leadingBlanks(before, true);
  if (wanted > sum(blanks)) throw wrongWidth(game, places.length + sum(blanks), HOW_TO_MARK);
  if ([0, sum(blanks)].includes(wanted) || blanks.filter(Boolean).length === 1) {
    return blanks.map((count) => Math.min(count, wanted));
  }
  // Blank lines among the columns count before those around them, unless they set off a heading.
  const outer = wanted - sum(inner);
  const first = Math.min(blanks[0], outer);
  const setOffHeading = inner.some((count, index) => count > 0 && count < between[index].length);
  if (first !== Math.max(0, outer - blanks.at(-1)) || setOffHeading) {
    throw new InputError(
      `cannot tell which ${wanted} of the ${sum(blanks)} blank lines ` +
        `${wanted === 1 ? "is an empty column" : "are empty columns"}${HOW_TO_MARK}`,
    );
  }
  return [first, ...inner, outer - first];
}

function leadingBlanks(lines, pastHeadings = false) {
  const end = lines.findIndex(({ kind }) =>
    pastHeadings ? ["prose", "title"].includes(kind) : kind !== "blank",
  );
  return countBlanks(end < 0 ? lines : lines.slice(0, end));
}
