// Why lines of sound cards are refused: the cause, and the way on.
import { InputError } from "../errors.js";
import { readPictures } from "./alignment.js";
import { isBackwards, isLink, oddity, pairs } from "./arising.js";
import { attempt, doubt, otherGame, tableOf } from "./deck.js";

const LINKS_BY_CHANCE = 3;
const FILL_IN = "write '--' in each gap, and at the end of each short row";
const AS_COLUMNS = 'give the layout "columns" if each line is a column';
const BESIDE =
  "the three cards at the side may be a column or the reserve: put the columns' numbers above " +
  "the picture, and 'Reserve' above a reserve";
const NO_GAPS =
  "the lines look like the rows of the table, but show no gaps: if those were closed up, " +
  `a card may have slipped into another column, so ${FILL_IN}`;

/** Whether more cards follow the next higher one of their suit down the page than along it. */
export function runsDown(rows) {
  const lines = rows.map(({ cards }) => cards.map(({ card }) => card));
  const links = (couples) => couples.filter(([a, b]) => a && b && isLink(a, b)).length;
  const down = pairs(lines).flatMap(([above, below]) => above.map((card, n) => [card, below[n]]));
  return links(down) > links(lines.flatMap(pairs)) + LINKS_BY_CHANCE;
}

export const twoReadings = () =>
  doubt(
    "the lines could be the columns or the rows of the table",
    `${AS_COLUMNS}, or "rows" if the columns run down`,
  );

export const twoPictures = () =>
  new InputError(
    "the picture lines up in more than one way, as when the room on its left may be a margin " +
      "or empty columns: write '--' in each gap and in each empty column",
  );

export const lostGaps = () => new InputError(NO_GAPS);

export const lostRoom = (odd) =>
  new InputError(
    `no deal leads to this picture (${odd}): it may have lost the room at the start of its ` +
      `lines, so ${FILL_IN}`,
  );

export const backwards = (layout) =>
  doubt(
    "the columns seem to be written exposed card first, for no deal leads to them as they " +
      "stand: write each buried card first",
    `give the layout "${layout}" if they are right`,
  );

/** Refuses if a picture that nothing heads may be meant in another way. */
export function checkPicture(pictures, reserve, game) {
  const possible = pictures.filter(({ columns }) => !oddity(tableOf(columns, reserve), game));
  if (possible.length > 1 && !possible.every(({ hasGaps }) => hasGaps)) throw twoPictures();
  for (const picture of game.reserveSize > 0 && reserve.length === 0 ? possible : []) {
    const { columns, faceDown } = tableOf(picture.columns);
    const piles = columns.filter(({ length }) => length > 0);
    const mayBeReserve = (pile) => pile.length === game.reserveSize && !faceDown.includes(pile[0]);
    if (mayBeReserve(piles[0]) || mayBeReserve(piles.at(-1))) {
      throw new InputError(BESIDE);
    }
  }
}

/** Finds the likeliest cause. What it says decides no board. */
export function noReading(rows, columns, pictures, reserve, game) {
  const odd = (piles) => oddity(tableOf(piles, reserve), game);
  const picture = pictures instanceof InputError ? undefined : pictures.at(-1);
  if (picture?.hasGaps) {
    if (isBackwards(tableOf(picture.columns, reserve), game)) return backwards("rows");
    if (!picture.isIntact) return lostRoom(odd(picture.columns));
    const cause = `no deal leads to this picture (${odd(picture.columns)}): check it`;
    return doubt(cause, 'give the layout "rows" if it is right');
  }
  const upturned = attempt(() => readPictures([...rows].reverse(), undefined, game).at(-1));
  if (upturned.hasGaps && !odd(upturned.columns)) {
    return new InputError("the columns grow upwards in this picture: put the buried cards on top");
  }
  const lines = rows.map(({ cards }) => cards);
  const hint = otherGame(game, rows.length);
  const isOneWider = !hint && lines.slice(0, 3).every(({ length }) => length === game.width + 1);
  if (game.reserveSize > 0 && reserve.length === 0 && isOneWider) return doubt(BESIDE, AS_COLUMNS);
  const lengths = [game.width, ...lines.map(({ length }) => length)];
  const couldBeRows = pairs(lengths).every(([above, below]) => above >= below);
  if (columns instanceof InputError) {
    const isOtherGame = hint && lines[0].length < game.width - 1;
    const isPicture =
      rows.length > game.width + 1 || (odd(lines) && !isOtherGame) || runsDown(rows);
    if (!couldBeRows || !isPicture) return columns;
    return picture ? lostGaps() : pictures;
  }
  if (isBackwards(tableOf(columns, reserve), game)) return backwards("columns");
  const asRows = picture ? NO_GAPS : couldBeRows && pictures.message;
  const asColumns = odd(columns) && `no deal leads to these columns (${odd(columns)})`;
  return doubt([asRows, asColumns].filter(Boolean).join("; "), AS_COLUMNS);
}
