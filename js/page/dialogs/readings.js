// What a pasted text may mean: the links in it, and each way to read its board.
import {
  GAMES,
  gameNamed,
  Position,
  parseBoard,
  parseView,
  viewOf,
} from "../../library/simplesimon.js";
import { readQuery } from "../game/links.js";
import { isExplained } from "../ui/failures.js";

const LAYOUTS = { "": "", columns: "each line as a column", rows: "the lines as rows" };
const FACE_DOWN = { "": "", usual: "twelve cards face down", none: "all cards face up" };
const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s"'<>]+|[^\s"'<>?]{0,200}\?\w+=[^\s"'<>]*/g;
const CARD = /(?:10|[2-9TJQKA])(?: ?[♣♦♥♠]|[CDHS]\b)|\bof (?:clubs|diamonds|hearts|spades)/gi;
const UNKNOWN_CARDS = /\?\?[ <>]+\?\?/;

// A remark may name a card or two.
const hasCards = (text) => text.match(CARD)?.length > 2;

/** `{value}`, or the `{error}` that says why there is none. */
function tried(read) {
  try {
    return { value: read() };
  } catch (error) {
    if (!isExplained(error)) throw error;
    return { error };
  }
}

function linkAt(address) {
  const [search = ""] = address.replace(/[.,;!)\]]+$/, "").match(/\?[^#]*/) ?? [];
  return tried(() => readQuery(search));
}

/** A line that is about an address goes with it: left blank, it might be an empty column. */
const withoutAddresses = (text) =>
  text.replace(/.*(\r\n?|\n|$)/g, (line) => {
    const rest = line.replace(ADDRESS, "");
    const isJson = rest.includes('":');
    return rest === line || hasCards(rest) || isJson ? rest : "";
  });

/** `{boards, doubt}` for one game. Each board is a `position`, and says `how` it was read. */
function boardsOf(text, game, parse = parseBoard) {
  const { value, error } = tried(() => parse(text, { game }));
  if (value) return { boards: [{ position: value, how: "" }] };
  const boards = [];
  for (const [layout, lines] of Object.entries(error.reason ? LAYOUTS : {})) {
    for (const [faceDown, cards] of Object.entries(FACE_DOWN)) {
      const said = { game, layout: layout || null, faceDown: faceDown || null };
      const position = tried(() => parse(text, said)).value;
      if (!position || boards.some((board) => board.position.equals(position))) continue;
      boards.push({ position, how: [lines, cards].filter(Boolean).join(", ") });
    }
  }
  return boards.length > 0 ? { boards, doubt: error.reason } : { boards, error };
}

/** As `boardsOf`. Those that need their "??" to be whole are of a `realTable`. */
function seenBoardsOf(text, game) {
  const whole = boardsOf(text, game);
  if (!(whole.error && text.includes("??") && gameNamed(game).hidesCards)) return whole;
  const seen = boardsOf(text, game, (...given) => parseView(...given).standIn);
  return { ...seen, boards: seen.boards.map((board) => ({ ...board, realTable: true })) };
}

/** A written board by other rules. Those of a real table must not turn up a stand-in. */
export function byRules({ position, realTable }, rules) {
  return realTable
    ? viewOf(position.view().toJSON(), { rules }).standIn
    : new Position(position, { rules });
}

/** A board that names no rules is played by those of the link that it came with. */
const byRulesOf = (link) => (board) => {
  const { game, rules } = board.position;
  if (rules !== "standard" || link?.game !== game.name) return board;
  return { ...board, position: byRules(board, link.rules) };
};

/**
 * `{links, boards, doubt}`, with at least one link or board. The game that is named is tried first.
 * The `doubt` says why the boards are not sure, or why cards beside a link make no board.
 */
export function readingsOf(text, gameName) {
  const addresses = [...new Set(text.match(ADDRESS))].map(linkAt);
  const links = addresses.map(({ value }) => value).filter((link) => link?.name || link?.position);
  const rest = withoutAddresses(text);
  const hiding = UNKNOWN_CARDS.test(rest) && GAMES.find(({ hidesCards }) => hidesCards);
  const first = gameNamed(hiding || (links[0]?.game ?? gameName)).name;
  const own = seenBoardsOf(rest, first);
  const others = own.error ? GAMES.filter(({ name }) => name !== first) : [];
  const found = [own, ...others.map(({ name }) => seenBoardsOf(rest, name))].find(
    (each) => !each.error,
  );
  if (found) return { ...found, links, boards: found.boards.map(byRulesOf(links[0])) };
  if (links.length === 0) {
    throw (!hasCards(rest) && addresses.find(({ error }) => error)?.error) || own.error;
  }
  const doubt = hasCards(rest) ? `its board cannot be read: ${own.error.message}` : undefined;
  return { links, boards: [], doubt };
}
