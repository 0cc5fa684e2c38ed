// What all formats share: turning written cards into a position, or into a clear refusal.
import { GAMES, positionOf, RANKS, Refusal } from "../games/index.js";
import { cardsAmong, isWord } from "./tokens.js";

const DECK = RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
// The ranks and suits of German, French, Dutch, Spanish and Italian cards.
const FOREIGN =
  /^([bdvrhfcz][♣♦♥♠cdhskpt]|(10|[1-9abdhjkqrv])(kr|ka|ka?ro|kreuz|pik?|he|herz|ca|co|tr|[kptbeor]))$/i;

export const hidesCards = (game) => game.reserveSize > 0;

export const quote = (text) => `'${text.length > 20 ? `${text.slice(0, 20)}...` : text}'`;

/** The value of `read`, or the Refusal that it throws. */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Names any other game of that width, or without a width, that hides cards. */
export function otherGame(game, width) {
  const fits = (each) => (width === undefined ? hidesCards(each) : each.width === width);
  const other = GAMES.find((each) => each !== game && fits(each));
  return other ? `; for ${other.title}, choose that game` : "";
}

export const wrongWidth = (game, count, advice = "") =>
  new Refusal(
    `a board of ${game.title} has ${game.width} columns, but this has ${count}` +
      `${advice}${otherGame(game, count)}`,
  );

export function notACard({ place, text }) {
  if (text.includes("/")) {
    return new Refusal(
      `${place}: cannot read ${quote(text)}: a board with '/' between its columns ` +
        "has them all on one line, the empty ones too",
    );
  }
  const remark = FOREIGN.test(text)
    ? " (it may be in another language, but only English letters are read)"
    : "";
  return new Refusal(
    `${place}: ${quote(text)} is not a card${remark}: ` +
      "write a rank A 2-9 T J Q K and a suit C D H S, such as AS, 7H or TD",
  );
}

/** Each card must be there once, but for the suits that are `gone`: by default, those not seen. */
export function checkDeck(tokens, game, gone) {
  const cards = cardsAmong(tokens);
  const fault = tokens.find((token) => isWord(token) || gone?.includes(token.card?.[1]));
  if (fault?.card) throw new Refusal(`${fault.place}: ${fault.card} is also on the foundations`);
  if (fault) throw notACard(fault);
  if (cards.length > 1.5 * DECK.length) throw new Refusal("this is more than one board");

  const placesOf = (card) => cards.filter((each) => each.card === card).map(({ place }) => place);
  const faults = DECK.filter((card) => placesOf(card).length > 1)
    .slice(0, 4)
    .map((card) => `${card} is doubled (${[...new Set(placesOf(card))].join(" and ")})`);
  const isInPlay = (suit) => (gone ? !gone.includes(suit) : cards.some((t) => t.card[1] === suit));
  const missing = DECK.filter((card) => isInPlay(card[1]) && placesOf(card).length === 0);
  if (missing.length > 0) {
    const hasUnknown = tokens.some(({ isGap, text }) => isGap && /^[<?#x*🂠]/iu.test(text));
    const reason =
      faults.length === 0 && (hidesCards(game) || hasUnknown)
        ? ": the solver must know every card, so give those that lie face down too, as <JD>, " +
          `and the reserve, as 'Reserve: 9C 2H 6H'${otherGame(game)}`
        : "";
    faults.push(`${missing.join(" ")} ${missing.length > 1 ? "are" : "is"} missing${reason}`);
  }
  if (faults.length > 0) throw new Refusal(faults.join("; "));
}

/** The reading of a format that says itself where each column ends. */
export function checkedReading(columns, reserve, game) {
  if (columns.length !== game.width) throw wrongWidth(game, columns.length);
  checkDeck([...columns.flat(), ...reserve], game);
  return readingOf(columns, reserve, game);
}

/** Around every card, angle brackets are only brackets. */
export function faceDownIn(columns) {
  const cards = cardsAmong(columns.flat());
  const hidden = cards.filter(({ mark }) => mark === "<").map(({ card }) => card);
  return hidden.length < cards.length ? hidden : [];
}

/** `{position, warnings}` from cards that have passed `checkDeck`. */
export function readingOf(piles, reservePile, game, doubts = []) {
  const [reserve, ...columns] = [reservePile, ...piles].map((pile) =>
    cardsAmong(pile).map(({ card }) => card),
  );
  const faceDown = faceDownIn(piles);
  if (reserve.length + faceDown.length > 0 && !hidesCards(game)) {
    throw new Refusal(`${game.title} has no reserve and no face-down cards${otherGame(game)}`);
  }
  const warnings = [...doubts];
  if (hidesCards(game) && faceDown.length === 0 && seemsToHideCards(piles, game)) {
    warnings.push("every card is read as face up: write a face-down one as <JD>");
  }
  return { position: positionOf({ game: game.name, columns, reserve, faceDown }), warnings };
}

/** Whether it is a fresh deal, or some cards are set apart by other brackets or by case. */
function seemsToHideCards(piles, game) {
  const cards = cardsAmong(piles.flat());
  const hasOnly = (letters) => cards.some(({ text }) => letters.test(text));
  return (
    new Set(cards.map(({ mark }) => mark)).size > 1 ||
    (hasOnly(/^[^A-Z]*[a-z][^A-Z]*$/) && hasOnly(/^[^a-z]*[A-Z][^a-z]*$/)) ||
    piles.every((pile, index) => cardsAmong(pile).length === game.fresh.heights[index])
  );
}
