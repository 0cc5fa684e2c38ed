// Whether the player has met an aim of a plan, in any way at all. docs/learning.md defines them.
import { DECK } from "../../library/simplesimon.js";
import { cardName } from "../base/words.js";

const named = (name) => DECK.find((card) => cardName(card) === name);

function isJoined({ columns }, suit, ...ranks) {
  const [high, low] = ranks.map((rank) => DECK.indexOf(named(`${rank} of ${suit}`)));
  const run = `${DECK.slice(low, high + 1).reverse()}`;
  const hasLeft = !columns.flat().includes(DECK[low]);
  return hasLeft || columns.some((column) => `${column}`.includes(run));
}

const isFree = ({ columns }, name) =>
  !columns.some((column) => column.slice(0, -1).includes(named(name)));

const hiddenIn = ({ columns, faceDown }, number) =>
  columns[number - 1].filter((card) => faceDown.includes(card)).length;

const AIMS = [
  [
    /^Sort the (\w+)$/,
    (_, now, suit) => isJoined(now, suit, "king", "ace") && isFree(now, `ace of ${suit}`),
  ],
  [
    /^Take off the (\w+)$/,
    (_, { columns }, suit) => !columns.flat().includes(named(`king of ${suit}`)),
  ],
  [/^Empty column (\d+)$/, (_, { columns }, number) => columns[number - 1].length === 0],
  [
    /^Give the (.+) a column$/,
    (_, { columns }, name) => !columns.some((column) => column.indexOf(named(name)) > 0),
  ],
  [/^Free the (.+)$/, (_, now, name) => isFree(now, name)],
  [/^Join the (\w+) from the (\w+) down to the (\w+)$/, (_, ...rest) => isJoined(...rest)],
  [/^Turn up .* (\d+)$/, (start, now, number) => hiddenIn(now, number) < hiddenIn(start, number)],
  [/^Deal the reserve$/, (_, { reserve }) => reserve.length === 0],
  [
    /^Bring the (.+) to column (\d+)$/,
    (_, { columns }, name, number) => columns[number - 1].includes(named(name)),
  ],
  [/^Bring the (.+) to the found/, (_, { columns }, name) => !columns.flat().includes(named(name))],
];

export const isMet = (aim, start, now) =>
  AIMS.some(([words, holds]) => {
    const match = aim.match(words);
    return match && holds(start, now, ...match.slice(1));
  });
