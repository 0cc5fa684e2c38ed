// A position is `{game, columns, reserve, faceDown}`, and is never changed. Columns count from 1.
// What is here holds for every game.
import { DECK, Refusal, SUITS, withoutFinishedSuits } from "./cards.js";

const cardsOf = ({ columns, reserve }) => [...columns.flat(), ...reserve];

/** Equal for equal positions of a game, and for no others. */
export function keyOf({ columns, reserve, faceDown }) {
  const written = (card) => (faceDown.includes(card) ? `<${card}>` : card);
  const table = columns.map((column) => column.map(written).join("")).join("-");
  return reserve.length > 0 ? `${table}|${reserve.join("")}` : table;
}

export const isWon = (position) => cardsOf(position).length === 0;

/** The number of the card's column, or 0 if it is in none. */
export const columnOf = ({ columns }, card) => columns.findIndex((each) => each.includes(card)) + 1;

/** The card and all that lies on it. */
export function pileFrom(position, card) {
  const column = position.columns[columnOf(position, card) - 1] ?? [];
  return column.slice(column.indexOf(card));
}

export function finishedSuits(position) {
  const cards = cardsOf(position);
  return SUITS.filter((suit) => !cards.includes(`K${suit}`));
}

/** The position once the cards have landed, before any is turned up and any suit leaves. */
export function carried(position, { card, from, to, reserve }) {
  const { columns } = position;
  if (reserve) {
    const dealt = columns.map((column, index) => column.concat(position.reserve[index] ?? []));
    return { ...position, columns: dealt, reserve: [] };
  }
  const pile = pileFrom(position, card);
  const moved = columns
    .with(from - 1, columns[from - 1].slice(0, -pile.length))
    .with(to - 1, [...columns[to - 1], ...pile]);
  return { ...position, columns: moved };
}

/** The position after all that happens by itself. */
function settled({ game, columns, reserve, faceDown }) {
  const left = columns.map((column) => Object.freeze(withoutFinishedSuits(column, faceDown)));
  const covered = faceDown.length > 0 ? left.flatMap((column) => column.slice(0, -1)) : [];
  return Object.freeze({
    game,
    columns: Object.freeze(left),
    reserve: Object.freeze(reserve),
    faceDown: Object.freeze(covered.filter((card) => faceDown.includes(card))),
  });
}

/** It takes the step on trust. */
export const afterStep = (position, step) => settled(carried(position, step));

/** Cards from outside as a position of `game`. Refuses them unless they can be one. */
export function checked(game, { columns, reserve = [], faceDown = [] }) {
  if (!Array.isArray(columns) || ![...columns, reserve, faceDown].every(Array.isArray)) {
    throw new Refusal("a position is made of lists of cards");
  }
  if (columns.length !== game.width) {
    throw new Refusal(`a position has ${game.width} columns, not ${columns.length}`);
  }
  const copy = { columns: columns.map((column) => [...column]), reserve: [...reserve] };
  checkCards(cardsOf(copy));
  checkHidden(game, { ...copy, faceDown });
  return settled({ game: game.name, ...copy, faceDown });
}

function checkCards(cards) {
  const stranger = cards.findIndex((card) => !DECK.includes(card));
  if (stranger >= 0) {
    throw new Refusal(`${JSON.stringify(cards[stranger])?.slice(0, 20)} is not a card`);
  }
  const doubled = DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  if (doubled.length > 0) throw new Refusal(`doubled: ${doubled.join(" ")}`);
  const suits = new Set(cards.map(([, suit]) => suit));
  const missing = DECK.filter((card) => suits.has(card[1]) && !cards.includes(card));
  if (missing.length > 0) throw new Refusal(`missing: ${missing.join(" ")}`);
}

function checkHidden({ title, reserveSize }, { columns, reserve, faceDown }) {
  if (reserveSize === 0 && reserve.length + faceDown.length > 0) {
    throw new Refusal(`${title} has no reserve and no face-down cards`);
  }
  if (![0, reserveSize].includes(reserve.length)) {
    throw new Refusal(`the reserve has ${reserveSize} cards or none, not ${reserve.length}`);
  }
  if (!faceDown.every((card) => columnOf({ columns }, card))) {
    throw new Refusal("only the cards of the columns can be marked as face down");
  }
  for (const column of columns) {
    const hidden = column.map((card) => faceDown.includes(card));
    const place = hidden.findIndex((isHidden, index) => isHidden && hidden[index - 1] === false);
    if (place >= 0) {
      const [under, card] = column.slice(place - 1);
      throw new Refusal(`${card} is face down, but lies on ${under}, which is face up`);
    }
  }
}
