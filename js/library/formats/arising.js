// Whether some deal leads to a table, which is what tells the readings of a text apart.
// A table is `{columns, reserve, faceDown}`, of cards.
import { RANKS } from "../games/cards.js";

export const pairs = (list) => list.slice(1).map((right, index) => [list[index], right]);

const isNextRank = (under, card) => RANKS.indexOf(under[0]) === RANKS.indexOf(card[0]) + 1;

export const isLink = (under, card) => under[1] === card[1] && isNextRank(under, card);

/** What shows that no deal leads to the table. Empty if some deal does. */
export function oddity(table, { hidesCards, fresh }, mayBeOpen = false) {
  if (!hidesCards) {
    // Solvitaire deals the tall columns on the right.
    return oddCard(table, [...fresh.heights].reverse()) && oddCard(table, fresh.heights);
  }
  if (mayBeOpen && table.faceDown.length === 0) return "";
  return fresh.faceDown.map((depth, index) => oddCover(table, index, depth)).find(Boolean) ?? "";
}

/** Whether play builds these columns only if their exposed cards come first. */
export function isBackwards(table, game) {
  const columns = table.columns.map((column) => [...column].reverse());
  return Boolean(oddity(table, game)) && !oddity({ ...table, columns }, game);
}

/** Each card above its column's dealt height was put on the next rank. */
function oddCard({ columns }, heights) {
  const odd = heights
    .flatMap((height, index) => pairs((columns[index] ?? []).slice(height - 1)))
    .find(([under, card]) => !isNextRank(under, card));
  return odd ? `${odd[1]} cannot have come to lie on ${odd[0]}` : "";
}

/** Cards lie face down only where they were dealt so, and are turned up only when uncovered. */
function oddCover({ columns, reserve, faceDown }, index, dealtDepth) {
  const column = columns[index] ?? [];
  const isHidden = (card) => faceDown.includes(card);
  const depth = column.findLastIndex(isHidden) + 1;
  if (depth > dealtDepth || !column.slice(0, depth).every(isHidden)) {
    return `card ${depth} of column ${index + 1} cannot lie face down`;
  }
  const [under, card] = column.slice(depth);
  if (depth === dealtDepth || !card) return "";
  const tookReserve = reserve.length === 0 && index < 3;
  if (isLink(under, card) || tookReserve || (under[0] === "K" && depth === 0)) return "";
  return `${under} cannot have been turned up under ${card}; a face-down card is written <JD>`;
}
