// Reads a whole board on one line, perhaps after its name, as in a row of a deal list.
import { GAMES } from "../games/known.js";
import { checkedPosition } from "./deck.js";
import { isComment } from "./lines.js";
import { countCards, isWord, pattern, tokensOf } from "./tokens.js";

const isWidth = (count) => GAMES.some(({ width }) => width === count);

const SWITCH = `(?:${[...new Set(GAMES.flatMap(({ switches }) => switches))].join("|")})`;
const RULES_CELL = pattern([
  `[\\t;,][\\s"]*((?:${SWITCH}\\s*,\\s*)*${SWITCH}|solvitaire)[\\s"]*(?:[\\t;,][^/]*)?$`,
]);

/** Any rules that a row names: under that word of its heading, or else in a cell after the board. */
export function rulesIn(row, heading = "") {
  const delimiter = /[\t;,]/.exec(heading)?.[0];
  const cells = (line) =>
    [...line.matchAll(pattern([`(?:^|${delimiter}) *(?:"([^"]*)"|([^${delimiter}]*))`], "g"))].map(
      ([, quoted, bare]) => (quoted ?? bare).trim(),
    );
  const place = delimiter ? cells(heading.toLowerCase()).indexOf("rules") : -1;
  return place < 0 ? RULES_CELL.exec(row)?.[1] : cells(row)[place];
}

/** The board in a line, with "/" between its columns. Undefined if it is not meant for one. */
export function boardIn(row) {
  const line = row.replace(RULES_CELL, "");
  const slashes = line.split("/").length - 1;
  const isNoComment =
    /^#\S[^\t;,]*[\t;,]|^".*"\t/.test(line) || (/^\/\//.test(line) && isWidth(slashes + 1));
  if (isComment(line) && !isNoComment) return undefined;
  if (slashes < 5) return inCells(line);
  if (countCards(line) < 10) return /\t\/+$/.test(line) ? line.split("\t").at(-1) : undefined;
  const cell = line.split(/\t|"/).findLast((each) => isWidth(each.split("/").length));
  const [, name, rest] = /^\s*([^/:]+(?=:\s)|[^\s,;|/]+)[:\s,;|](.*)/.exec(line) ?? [];
  if (cell !== undefined && cell !== line) return cell;
  const isName = name && tokensOf(line).some((token) => isWord(token) && token.start < name.length);
  return isName ? rest : line;
}

function inCells(line) {
  for (const delimiter of "\t;,|") {
    const cells = line.split(delimiter);
    const counts = cells.length > 6 ? cells.map(countCards) : [];
    if (Math.max(...counts) > 2 && countCards(line) > 12) {
      const isNamed = isWidth(cells.length - 1) && cells[0].trim() && counts[0] === 0;
      return cells.slice(isNamed ? 1 : 0).join("/");
    }
  }
  return undefined;
}

/** The columns joined by "/", then "|" and any reserve. */
export function readRow(board, options) {
  const columns = board.split("/");
  const ends = columns.at(-1).split("|");
  if (ends.length === 2) columns.splice(-1, 1, ends[0]);
  const piles = columns.map((text, index) => tokensOf(text, `column ${index + 1}`));
  return checkedPosition(piles, tokensOf(ends.length === 2 ? ends[1] : "", "the reserve"), options);
}
