// Tells what each line of a written board is. A line is `{number, text, kind, tokens, cards}`,
// perhaps with the `label` that numbers it and the `layout` that its label implies. Its kind is
// blank, cards, prose, comment, title, rule, numbers, foundations, cells or reserve.
import { GAMES } from "../games/known.js";
import { cardsAmong, isWord, pattern, tokensOf } from "./tokens.js";

export const RESERVE_WORD = "(?:reserve|stock|talon)";

const PILE = "(?:col|column|pile|stack|tableau|cascade)";
const START = "[\\s\"'|,;*]*";
const HEADING = pattern([
  `^(?:--- (?!reserve|stock)|${START})(?:`,
  "(?<foundations>foundations?|founds?|decks?|home|cleared|removed|completed|f(?=\\d))",
  "|(?<cells>free ?cells?|fc)|(?<reserve>reserve|stock|talon)",
  "|(?<rule>(?:tableau(?: piles)?|columns|piles)(?=\\W*$)))",
  '(?:(?: ?\\(?\\d\\)?| suits| piles| \\(face.down\\))?["*]* ?[:=]| -{3,}|"?[\\t,;]|\\s*$',
  "| (?=[-( ]*(?:k[cdhs]|[cdhs]-[0k])\\b)",
  `|(?<=${RESERVE_WORD}) (?=(?:\\W*\\w?\\w\\S\\W*?(?:[\\s,;]|$)){3}\\W*$))`,
]);
// Freecell Solver draws its foundations without a heading.
const BARE_FOUNDATIONS = /^\s*H-[0K] C-[0K] D-[0K] S-[0K]\s*$/;
const COLUMN_NUMBER = pattern([`\\b(?:(?:${PILE}[ _.]*|[cpst])?(\\d+)|([a-j]))\\b`], "g");
const BESIDE = pattern([RESERVE_WORD]);
const CORNER = pattern([`^\\W*(?:(?:row|${PILE})s?\\W*)?$`]);
const LABEL = pattern([
  `^${START}(?:(?<colon>:)|(?:${PILE} )?(?<letter>[a-j])[:)]`,
  `|(?:(?:[-•] )?${PILE}[ _.#]*|[cpst](?=\\d+ ?[:=])|(?<row>row *|r(?=\\d)))(?<named>\\d{1,2})\\b`,
  "(?: ?\\(\\d+(?: cards?)?\\))? ?(?:[:.)=→]|->)?",
  "|[[(]?(?<bare>\\d{1,2}) ?[:.)\\]=](?!\\d+\\b))",
]);

export const isComment = (text) => /^[\s"]*(#|\/\/|```)/.test(text);

const ordinal = (digits, letter) => (digits ? Number(digits) : Number.parseInt(letter, 36) - 9);

export function readLine(whole, number) {
  const text = isComment(whole) ? whole : whole.replace(/\s(#(?!#|\d+:)|\/\/).*/, "");
  const line = { number, text, tokens: [], ...classified(text, `line ${number}`) };
  return { ...line, cards: cardsAmong(line.tokens) };
}

function classified(text, place) {
  if (isComment(text)) return { kind: "comment" };
  if (/^(Deal \S.*|-=-=[-=]*\s*|Solution:\s*)$/.test(text)) return { kind: "title" };
  if (/^[-=_*~+|:\s─-╿]*$/.test(text) && /[-=_*~─-╿]{3}/.test(text)) return { kind: "rule" };
  if (BARE_FOUNDATIONS.test(text)) return { kind: "foundations", tokens: tokensOf(text, place) };
  const numbers = columnNumbers(text);
  if (numbers) return { kind: "numbers", tokens: numbers };
  const heading = HEADING.exec(text);
  if (heading) {
    const [kind] = Object.entries(heading.groups ?? {}).filter(([, words]) => words)[0];
    // Solvitaire draws its columns running down, under headings between dashes.
    const layout = text.startsWith("--- ") ? "rows" : undefined;
    return { kind, layout, tokens: tokensOf(text, place, heading[0].length) };
  }
  return labelled(text, place);
}

/** The 1 2 3, C1 C2 C3 or A B C above a picture, with the word above a reserve beside it. */
function columnNumbers(text) {
  const found = [...text.matchAll(COLUMN_NUMBER)];
  const numbers = found.map(([, digits, letter]) => ordinal(digits, letter));
  const isHeading =
    GAMES.some(({ width }) => width === found.length) &&
    numbers.every((number, index) => number === index + Math.min(numbers[0], 1)) &&
    CORNER.test(text.replace(COLUMN_NUMBER, "").replace(BESIDE, ""));
  if (!isHeading) return undefined;
  const beside = BESIDE.exec(text);
  return [...found, ...(beside ? [beside] : [])]
    .map((x) => ({ start: x.index, end: x.index + x[0].length, isReserve: x === beside }))
    .sort((a, b) => a.start - b.start);
}

function labelled(text, place) {
  const match = LABEL.exec(text);
  const tokens = tokensOf(text, place, match?.[0].length);
  const line = { tokens };
  if (match) {
    const { colon, letter, row, named, bare } = match.groups ?? {};
    if (!colon) line.label = ordinal(named ?? bare, letter);
    if (!bare) line.layout = row ? "rows" : "columns";
  } else if ((tokens.length > 1 ? /^\d\d?$/ : /^(\d|10)$/).test(tokens[0]?.text)) {
    line.label = Number(tokens.shift()?.text);
  }
  if (2 * tokens.filter(isWord).length >= Math.max(tokens.length, 1)) {
    return { ...line, kind: "prose" };
  }
  // Two dashes alone may as well begin the signature of a mail.
  const isMarked = match || (tokens.length > 0 && text.trim() !== "--");
  return { ...line, kind: isMarked ? "cards" : "blank" };
}
