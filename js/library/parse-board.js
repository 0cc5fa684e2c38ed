// The one file that leads to the board reader, so that a bundle can fetch the reader later.
/** @import { GameOptions, Move } from "./games/types.js" */
/** @import { Position } from "./games/position.js" */
import { InputError, shown } from "./errors.js";
import { readKpatGame } from "./formats/kpat.js";
import { readBoard } from "./formats/read-board.js";
import { gameNamed } from "./games/known.js";
import { checkedOptions } from "./options.js";

/**
 * The position in a text, as people and other programs write it. Throws an InputError that names
 * the cause, unless the text can mean no other. `layout` says what each line is, and `faceDown`
 * which cards lie face down in a fresh deal of Scorpion that marks none. Without `rules`, a board that
 * shows its own is played by them.
 * @param {string} text
 * @param {GameOptions & {layout?: "columns" | "rows", faceDown?: "usual" | "none"}} [options]
 * @returns {Position}
 */
export const parseBoard = (text, options) => read(text, options, false);

/**
 * As `parseBoard`, where "??" or "<??>" is a face-down or reserve card that is not known. The game
 * is Scorpion, unless it is named.
 * @param {string} text
 * @param {Parameters<typeof parseBoard>[1]} [options]
 */
export const parseView = (text, options) => read(text, options, true).view();

/**
 * The game in KPat's save: its start, and the single moves that were played and undone. Each has the
 * `number` of KPat's move, which may be a supermove.
 * @param {string} text
 * @param {Pick<GameOptions, "rules">} [options]
 * @returns {{start: Position} & Record<"moves" | "undone", (Move & {number: number})[]>}
 */
export function parseGame(text, options) {
  const { game } = parseBoard(text, options);
  if (!text.includes("<kpat-game")) throw new InputError("this is no game saved by KPat");
  return readKpatGame(text, { game, hasRules: true });
}

/** @type {(text: string, options: Parameters<typeof parseBoard>[1], takesUnknown: boolean) => Position} */
function read(text, options, takesUnknown) {
  if (typeof text !== "string") throw new InputError(`expected a text, not ${shown(text)}`);
  const { game, rules, ...said } = checkedOptions(options, ["game", "rules", "layout", "faceDown"]);
  const named = gameNamed(game ?? (takesUnknown ? "scorpion" : undefined), rules);
  const hasRules = !!rules || named.rules !== "standard";
  return readBoard(text, { game: named, hasRules, takesUnknown, ...said });
}
