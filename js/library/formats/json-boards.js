// Reads a board in JSON: ours, Solvitaire's, or a plain list of lists.
import { InputError } from "../errors.js";
import { gameNamed } from "../games/known.js";
import { checkDeck, checkedPosition, quote, shownRules, standIns } from "./deck.js";
import { arrange } from "./layout.js";
import { readRow } from "./rows.js";
import { cardsAmong, countCards, tokensOf } from "./tokens.js";

const BOARD_KEYS = ["columns", "tableau piles", "tableau", "piles", "board", "position"];

const MOST_BRACKETS = 1000;

const keyOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** False for a column in brackets, such as ["AS", "2H"], which reads as a line of cards. */
export function opensJson(line) {
  const first = /^\s*\[\s*["']([^"']+)/.exec(line);
  if (first) return countCards(first[1]) !== 1;
  return /^\s*(\{\s*(["']|$)|\[\s*([[{](?![^"'[\]{}]+[\]}])|$))/.test(line);
}

/** Text may follow the JSON. Python's way to print lists reads too. */
export function readJson(text, options) {
  const end = Math.max(text.lastIndexOf("]"), text.lastIndexOf("}")) + 1;
  const json = (text.includes('"') ? text : text.replaceAll("'", '"')).slice(0, end);
  if (/[\]}]\s*\n[[{]/.test(json)) throw new InputError("this is more than one board");
  const twice = BOARD_KEYS.find((key) => json.split(`"${key}":`).length > 2);
  if (twice) throw new InputError(`the JSON has "${twice}" twice, but one board is needed`);
  if (json.split(/[[{]/).length > MOST_BRACKETS)
    throw new InputError("too much JSON for one board");
  let value;
  try {
    value = JSON.parse(json.replace(/,(?=\s*[\]}])/g, " "));
  } catch (error) {
    throw new InputError(`broken JSON: ${/** @type {Error} */ (error).message}`);
  }
  return readValue(Array.isArray(value) && value.length === 1 ? value[0] : value, options);
}

function readValue(value, given) {
  if (typeof value === "string") return readRow(value, given);
  if (Array.isArray(value)) return readLists(value, given);
  const members = new Map(Object.entries(value ?? {}).map(([key, each]) => [keyOf(key), each]));
  const piles = members.get(BOARD_KEYS.find((key) => members.has(key)));
  const name = members.get("game");
  if (typeof name === "string" && /\D/.test(name) && name !== "solvitaire") {
    const named = gameNamed(keyOf(name).replace(" ", "-"));
    if (named.name !== given.game.name)
      throw new InputError(`this is a board of ${named.title}: choose that game`);
  }
  const options = shownRules(given, members.get("rules"));
  if (typeof piles === "string" || isObject(piles)) return readValue(piles, options);
  if (!piles && Array.isArray(members.get("rows")))
    return readLists(members.get("rows"), { ...options, layout: "rows" });
  if (!Array.isArray(piles)) {
    throw new InputError(
      'a board in JSON needs "columns" or "tableau piles": a list of lists of cards',
    );
  }
  const listed = members.get("facedown") ?? members.get("face down");
  const hidden = pileOf(listed).map(({ card }) => card);
  const faceDown = Array.isArray(listed) && listed.length === 0 ? "none" : options.faceDown;
  const columns = piles.map((pile, index) =>
    pileOf(pile, `column ${index + 1}`).map((t) =>
      hidden.includes(t.card) ? { ...t, mark: "<" } : t,
    ),
  );
  return checkedPosition(columns, pileOf(members.get("reserve"), "the reserve"), {
    ...options,
    faceDown,
  });
}

/** Bare lists are columns. Too few or too many of them, or gaps, may make them rows. */
function readLists(lists, options) {
  const typed = lists.map((pile, index) => pileOf(pile, `list ${index + 1}`));
  const piles = typed.map(standIns(typed.flat(), options));
  const { game, layout } = options;
  const areColumns = piles.length === game.width && !piles.flat().some(({ isGap }) => isGap);
  if ((areColumns && layout !== "rows") || piles.every((pile) => pile.length <= 1)) {
    return checkedPosition(piles, [], options);
  }
  checkDeck(piles.flat(), game);
  const lines = piles.map((pile, index) => {
    const tokens = pile.map((token, n) => ({ ...token, start: 2 * n, end: 2 * n + 1 }));
    const text = pile.map(() => "x").join(",");
    return { number: index + 1, text, kind: "cards", tokens, cards: cardsAmong(tokens) };
  });
  return arrange(lines, [], options);
}

/** @returns {Partial<import("./tokens.js").Token>[]} */
function pileOf(pile, place) {
  if (typeof (pile ?? "") === "string") return tokensOf(pile ?? "", place);
  if (!Array.isArray(pile))
    throw new InputError(`${place}: ${quote(`${pile}`)} is not a list of cards`);
  return pile.map((entry) => {
    if (typeof (entry ?? "") !== "string") return { text: JSON.stringify(entry), place };
    const [token = { text: "", place, isGap: true }, another] = tokensOf(entry ?? "", place);
    return another ? { text: entry, place } : token;
  });
}
