// The tokenizer. A token is a card, a placeholder for a gap, or a word.
import { RANKS, SUIT_NAMES } from "../games/cards.js";

const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SYMBOLS = { C: "♣♧", D: "♦♢", H: "♥♡❤", S: "♠♤" };

/** @type {Map<string, string>} */
const RANK_SPELLINGS = new Map([
  ["0", "T"],
  ["knave", "J"],
  ...RANKS.flatMap((rank, index) => {
    const number = `${index + 1}`;
    const spellings = [rank.toLowerCase(), RANK_WORDS[index], number, number.padStart(2, "0")];
    return spellings.map((spelling) => /** @type {const} */ ([spelling, rank]));
  }),
]);
export const SUIT_SPELLINGS = new Map(
  Object.entries(SUIT_NAMES).flatMap(([suit, name]) =>
    [name, name.slice(0, -1), name[0], ...SYMBOLS[suit]].map((spelling) => [spelling, suit]),
  ),
);
// Unicode has a row for each suit, and a knight between the jack and the queen.
const PICTURES = new Map(
  [..."SHDC"].flatMap((suit, row) =>
    RANKS.map((rank, index) => [
      String.fromCodePoint(0x1f0a1 + 16 * row + index + Number(index > 10)),
      rank + suit,
    ]),
  ),
);

const anyOf = (map) => `(?:${[...map.keys()].sort((a, b) => b.length - a.length).join("|")})`;

/** A regular expression from parts, which may be of either case. */
export const pattern = (parts, flags = "") => new RegExp(parts.join(""), `iu${flags}`);

const [RANK, SUIT] = [anyOf(RANK_SPELLINGS), anyOf(SUIT_SPELLINGS)];
const JOINT = "(?:[ _-]?of[ _-]?|[ _-])?";
const SEPARATORS = "\\s,;|\"'`‘’“”\ufffd()\\[\\]{}";
const TOKEN = pattern(
  [
    "(?<mark>< ?|[[({*~_-])?(?<card>",
    `(?:(?<rank>${RANK})${JOINT}(?<suit>${SUIT})|(?<first>${SUIT})${JOINT}(?<second>${RANK}))`,
    `(?=(?:${RANK}${SUIT}|${SUIT}${RANK}){0,51}(?![\\p{L}\\p{N}]))|${anyOf(PICTURES)})`,
    "(?<closer> ?>)?(?<sign>[*~_]*)[*~_.]*",
    "|(?<gap>\\[\\s*\\]|\\(\\s*\\)|<[\\s?#x*-]*>|<empty>|no cards",
    `|(?:[-–—_.·•∅*?#x~\u{1f0a0}]{1,20}|empty|none|null|nan|n/a)(?![^${SEPARATORS}]))`,
    `|[^${SEPARATORS}*\\-][^${SEPARATORS}]*`,
  ],
  "g",
);

// Several cards in one pair of brackets, as in <AH 3D 3C>.
const GROUP = /<( ?\w?\w[^\s<>,](?:[ ,]+\w?\w[^\s<>,]){1,5} ?)>/gu;

const codeOf = (rank, suit) =>
  `${RANK_SPELLINGS.get(rank.toLowerCase())}${SUIT_SPELLINGS.get(suit.toLowerCase())}`;

export const isWord = (token) => !token.card && !token.isGap;

export const cardsAmong = (tokens) => tokens.filter((token) => token.card);

export const countCards = (text) => cardsAmong(tokensOf(text.replaceAll("/", " "))).length;

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {string} place
 * @property {number} start
 * @property {number} end
 * @property {string} [card]
 * @property {boolean} [isGap]
 * @property {string} [mark] The bracket or sign by a card.
 */

/** @returns {Token[]} */
export function tokensOf(text, place = "", from = 0) {
  const rest = text.slice(from);
  const hidden = [...rest.matchAll(GROUP)];
  return Array.from(rest.replace(GROUP, " $1 ").matchAll(TOKEN), ({ 0: whole, index, groups }) => {
    const { mark = "", card, closer = "", sign, rank, suit, first, second, gap } = groups;
    const start = from + index;
    if (!card || mark.startsWith("<") !== Boolean(closer)) {
      return { text: whole, place, start, end: start + whole.length, isGap: Boolean(gap) };
    }
    const isHidden = hidden.some((x) => x.index < index && index < x.index + x[0].length);
    return {
      text: card,
      place,
      start: closer ? start : start + mark.length,
      end: start + mark.length + card.length + closer.length,
      card: PICTURES.get(card) ?? codeOf(rank ?? second, suit ?? first),
      mark: isHidden ? "<" : mark.trim() || sign,
    };
  });
}
