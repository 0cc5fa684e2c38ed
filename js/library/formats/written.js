// Reads a board that is written as lines of cards.
import { InputError } from "../errors.js";
import { SUITS } from "../games/cards.js";
import { standingUnder } from "./alignment.js";
import {
  attempt,
  checkDeck,
  checkGame,
  notACard,
  otherGame,
  positionOf,
  quote,
  standIns,
} from "./deck.js";
import { arrange } from "./layout.js";
import { RESERVE_WORD, readLine } from "./lines.js";
import { isWord, pattern, SUIT_SPELLINGS } from "./tokens.js";

const SUIT_LENGTH = 13;
const MOST_LINES = 500;
const RESERVE_AFTER = pattern([`^(.*?)\\b(${RESERVE_WORD}\\b.*)$`]);

const ofKind = (lines, ...kinds) => lines.filter(({ kind }) => kinds.includes(kind));
const tokensIn = (lines) => lines.flatMap(({ tokens }) => tokens);

export function readWritten(texts, options) {
  const { game } = options;
  const typed = firstPosition(texts.map((text, index) => readLine(text, index + 1)));
  if (typed.length > MOST_LINES) {
    throw new InputError(`too large for a board: the limit is ${MOST_LINES} lines`);
  }
  // Above the cards, a comment may be a title that a blank line sets off.
  const start = typed.findIndex(({ kind }) => kind === "cards");
  const kept = typed.filter(({ kind }, index) => kind !== "comment" || index < start);
  const lines = withLabels(withReserveBeside(withHeadedPiles(kept, game), game), game);
  const gone = suitsGone(ofKind(lines, "foundations"));
  let reserve = tokensIn(ofKind(lines, "reserve"));
  const cell = tokensIn(ofKind(lines, "cells")).find(({ isGap }) => !isGap);
  if (cell) throw new InputError(`${cell.place}: ${game.title} has no free cells`);
  const written = ofKind(lines, "cards");
  if (written.length === 0) {
    if (gone?.length === SUITS.length) return positionOf(Array(game.width).fill([]), [], options);
    throw noCards(lines);
  }
  const span = lines.slice(lines.indexOf(written[0]), lines.indexOf(written.at(-1)) + 1);
  const body = ofKind(span, "cards", "prose");
  const fault = attempt(() => {
    const fill = standIns([...tokensIn(body), ...reserve], options, gone);
    for (const line of body) {
      line.tokens = fill(line.tokens);
      line.cards = line.tokens.filter(({ card }) => card);
    }
    reserve = fill(reserve);
    checkDeck([...tokensIn(body), ...reserve], game, gone);
  });
  if (fault) {
    // A first or last line that is mistyped passes for a title, until cards are missing.
    const isSuspect = (line) =>
      body.includes(line) ||
      (isMistyped(line) && (line.cards.length > 0 || written.length < game.width));
    const word = tokensIn(lines.filter(isSuspect)).find(isWord);
    const hint = fault.message.endsWith("missing") ? otherGame(game, written.length) : "";
    throw word ? notACard(word) : new InputError(fault.message + hint);
  }
  checkGame([tokensIn(body)], reserve, game);
  return arrange(lines, reserve, options);
}

/** Of a solver's output, only the deal. Others draw a line under it, and we write prose. */
function firstPosition(lines) {
  const [title, another] = ofKind(lines, "title");
  const start = lines.findIndex(({ kind }) => kind === "cards");
  if (!title || start < 0 || (another?.number > start && another.text !== "Solution:"))
    return lines;
  const head = lines.slice(0, start);
  const isSolution = ofKind(head, "title").some(({ text }) => !text.startsWith("Deal"));
  const isOurs = ofKind(head, "numbers").length > 0;
  const isEnd = ({ kind, text }, index) =>
    kind === "rule"
      ? isSolution && text.startsWith("===")
      : isOurs && kind === "prose" && lines[index - 1].kind === "blank";
  const end = lines.findIndex((line, index) => index > start && isEnd(line, index));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Give a heading that stands alone the lines below it, and the reserve what ends a line. */
function withHeadedPiles(lines, game) {
  let heading = null;
  const headed = lines.map((line) => {
    if (heading && line.kind === "cards" && !line.layout && belongsTo(heading, line)) {
      const { kind } = heading;
      if (line.tokens.length !== SUIT_LENGTH) heading = null;
      return { ...line, kind };
    }
    const isAlone = ["foundations", "reserve"].includes(line.kind) && line.tokens.length === 0;
    heading = isAlone ? line : null;
    return line;
  });
  for (const [index, { kind, text, number, cards }] of headed.entries()) {
    const halves = ["cards", "prose"].includes(kind) && cards[0] && RESERVE_AFTER.exec(text);
    const [own, rest] = halves ? halves.slice(1).map((half) => readLine(half, number)) : [];
    if (own?.kind === "cards" && rest.kind === "reserve") {
      headed[index] = own;
      headed.push(rest);
      break;
    }
  }
  const [barred, another] = headed.filter(({ text, cards }) => text.includes("|") && cards.length);
  if (game.hidesCards && barred && !another) {
    const [, column, reserve] = /(.*)\|(.*)/.exec(barred.text) ?? [];
    const halves = [column, `Reserve: ${reserve}`].filter((half) => half.trim());
    headed.splice(headed.indexOf(barred), 1, ...halves.map((x) => readLine(x, barred.number)));
  } else if (game.hidesCards) {
    // A line's one bar may end its face-down cards. Cards that are set apart so are refused.
    for (const { text, cards } of headed.filter(({ text }) => text.split("|").length === 2)) {
      for (const token of cards) if (token.end <= text.indexOf("|")) token.mark ||= "|";
    }
  }
  return headed;
}

/** Take the reserve out of a picture that has a word above it, but no numbers. */
function withReserveBeside(lines, game) {
  const rows = ofKind(lines, "cards").filter(({ cards }) => cards.length > 0);
  const heading = lines[lines.indexOf(rows[0]) - 1];
  const word = game.reserveSize > 0 && heading && pattern([RESERVE_WORD]).exec(heading.text);
  if (!word || heading.kind === "numbers" || heading.cards.length > 0) return lines;
  const tokens = [{ start: word.index, end: word.index + word[0].length }];
  const reserve = standingUnder({ ...heading, tokens }, rows);
  if (reserve.length !== game.reserveSize) return lines;
  const rest = (all) => all.filter((token) => !reserve.includes(token));
  const without = (x) => ({ ...x, tokens: rest(x.tokens), cards: rest(x.cards), layout: "rows" });
  return [
    ...lines.map((line) => (rows.includes(line) ? without(line) : line)),
    { ...heading, kind: "reserve", tokens: reserve, cards: reserve },
  ];
}

/** Settle what no single line shows: a bare C1, a label above its cards, and an F: alone. */
function withLabels(given, game) {
  const hasFifth = given.some(({ label }) => label === 5);
  const isF = ({ kind, text }) => !hasFifth && kind === "cards" && /^\s*f:/i.test(text);
  const lines = given.map((x) => (isF(x) ? { ...x, kind: "foundations", label: undefined } : x));
  const written = ofKind(lines, "cards");
  const firsts = written.flatMap(({ tokens }) => tokens.slice(0, 1));
  const isBare =
    written.flatMap(({ cards }) => cards).length % SUIT_LENGTH > 0 && // Or else they are clubs.
    firsts.length === game.width &&
    firsts.every((t, n) => t.text.toUpperCase() === `C${n + 1}`);
  const labelled = [];
  for (const line of lines) {
    const above = labelled.at(-1);
    const isHeaded = above?.layout === "columns" && above.label && above.tokens.length === 0;
    const isPlain = line.kind === "cards" && line.label === undefined && !line.layout;
    if (isPlain && isBare) {
      const [{ text }, ...tokens] = line.tokens;
      const label = Number(text.slice(1));
      labelled.push({ ...line, tokens, cards: line.cards.slice(1), label, layout: "columns" });
    } else if (isPlain && isHeaded && written.length > game.width) {
      labelled.splice(-1, 1, { ...line, label: above.label, layout: "columns" });
    } else {
      labelled.push(line);
    }
  }
  return labelled;
}

function belongsTo(heading, { tokens, cards }) {
  if (heading.kind === "reserve") return tokens.length === 3;
  const isSuit = cards.length === SUIT_LENGTH && new Set(cards.map((t) => t.card[1])).size === 1;
  return isSuit || (tokens.length === 4 && cards.length < 4) || heading.layout === "rows";
}

/** The suits on the foundations, if the board says. */
function suitsGone(headings) {
  if (headings.length === 0) return undefined;
  const tops = tokensIn(headings).filter((t) => !t.isGap && t.text.replace(/\D/g, "") !== "0");
  const suitOf = ({ text, card }) =>
    card?.[0] === "K" ? card[1] : SUIT_SPELLINGS.get(text.toLowerCase());
  const gone = SUITS.filter((suit) => tops.some((top) => suitOf(top) === suit));
  const stray = tops.find((top) => !gone.includes(top.card?.[1] ?? suitOf(top)));
  if (!stray) return gone;
  throw new InputError(
    `${stray.place}: cannot read the foundation ${quote(stray.text)}: ` +
      "suits leave whole, so write H-K for one that has gone and H-0 otherwise",
  );
}

const isMistyped = ({ kind, tokens }) =>
  kind === "prose" &&
  tokens.filter(isWord).every(({ text }) => text.length <= 4) &&
  tokens.some(({ card, text }) => card || /\P{L}/u.test(text));

function noCards(lines) {
  const prose = ofKind(lines, "prose");
  const word = tokensIn([...prose.filter(isMistyped), ...prose]).find(isWord);
  if (word) return new InputError(`no board found: ${notACard(word).message}`);
  const shown = lines.find(({ text }) => text.trim())?.text.trim();
  const seen = shown ? `it has only lines such as ${quote(shown)}` : "it is empty, or all comments";
  return new InputError(`no board found: ${seen}; write a column on each line, such as 'QH KD 7S'`);
}
