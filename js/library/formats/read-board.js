// Reads a pasted board by the rules of the command line's reader, in formats/reading/: as it was
// meant, or not at all. The tests hold both readers to the same cases.
import { InputError } from "../errors.js";
import { shownRules } from "./deck.js";
import { opensJson, readJson } from "./json-boards.js";
import { readKpat } from "./kpat.js";
import { isComment } from "./lines.js";
import { rulesNamed } from "./named-rules.js";
import { boardIn, readRow, rulesIn } from "./rows.js";
import { countCards } from "./tokens.js";
import { readWritten } from "./written.js";

const LONGEST_TEXT = 2 ** 18;
const LONGEST_LINE = 2 ** 16;

/**
 * Leave the text as it came: room before its first card may be an empty column.
 * @param {string} text
 * @param {{game: import("../games/types.js").Game, hasRules: boolean, layout?: string, faceDown?: string, takesUnknown: boolean}} given
 * @returns {import("../games/position.js").Position}
 */
export function readBoard(text, given) {
  const typed = text.length > LONGEST_TEXT ? [text] : linesOf(text);
  if (typed.some((line) => line.length > LONGEST_LINE))
    throw new InputError("too large for a board");
  if (text.includes("\0")) throw new InputError("this is not text: paste the board as plain text");

  const options = typed.map(rulesNamed).reduce(shownRules, given);
  const lines = typed.filter((line) => !rulesNamed(line));

  if (/^\/+$/.test(text.trim())) return readRow(text.trim(), options); // A won position.

  const isXml = (line) => /^\s*<(\?xml|![d-]|kpat|dealer|html)/i.test(line);
  const start = lines.findIndex((line) => isXml(line) || opensJson(line) || boardIn(line));
  if (start < 0) return readWritten(lines, options);
  if (lines.slice(0, start).some((line) => !isComment(line) && countCards(line) > 2)) {
    throw new InputError("this is more than one board");
  }
  const rest = lines.slice(start).join("\n");
  if (isXml(lines[start])) return readKpat(rest, options);
  if (opensJson(lines[start])) return readJson(rest, options);
  const boards = lines.map(boardIn).filter(Boolean);
  const rules = rulesIn(lines[start], lines[start - 1]);
  if (boards.length === 1) return readRow(boards[0], shownRules(options, rules));
  throw new InputError(`this is a list of ${boards.length} deals, but one board is needed`);
}

/** Without invisible characters, a terminal's colours, full-width letters and a mail's quoting. */
function linesOf(text) {
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\p{Cc}\[[0-9;]{0,40}m/gu, "")
    .normalize("NFKC")
    .replace(/[│┃║]/g, "|")
    .replace(/(\r\n?|\n)$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^( *>)+ ?/, ""));
}
