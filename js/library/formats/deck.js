// What all formats share: turning written cards into a position, or into a clear refusal.
import { InputError } from "../errors.js";
import { PACK } from "../games/cards.js";
import { GAMES, gameNamed } from "../games/known.js";
import { Position } from "../games/position.js";
import { hasFreshHeights } from "../games/table.js";
import { checkUnknown, isUnknown, stillHiding, unseenCards } from "../games/unknown.js";
import { cardsAmong, isWord } from "./tokens.js";

// The ranks and suits of German, French, Dutch, Spanish and Italian cards.
const FOREIGN =
  /^([bdvrhfcz][♣♦♥♠cdhskpt]|(10|[1-9abdhjkqrv])(kr|ka|ka?ro|kreuz|pik?|he|herz|ca|co|tr|[kptbeor]))$/i;

export const quote = (text) => `'${text.length > 20 ? `${text.slice(0, 20)}...` : text}'`;

/** The value of `read`, or the InputError that it throws. */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A refusal that an option ends. `reason` is for those who offer the choice in another way. */
export const doubt = (reason, option) =>
  Object.assign(new InputError(`${reason}; ${option}`), { reason });

/** The options for a board that shows its rules. The caller's own come first. */
export function shownRules(options, rules) {
  if ((options.hasRules && !options.showsRules) || (rules ?? "") === "") return options;
  const game = gameNamed(options.game, rules);
  if (options.showsRules && game !== options.game) {
    throw new InputError(
      `the text names its rules twice, as ${options.game.rules} and as ${game.rules}: keep one`,
    );
  }
  return { ...options, game, hasRules: true, showsRules: true };
}

/** Names any other game of that width, or without a width, that hides cards. */
export function otherGame(game, width) {
  const fits = (each) => (width === undefined ? each.hidesCards : each.width === width);
  const other = GAMES.find((each) => each.name !== game.name && fits(each));
  return other ? `; for ${other.title}, choose that game` : "";
}

export const wrongWidth = (game, count, advice = "") =>
  new InputError(
    `a board of ${game.title} has ${game.width} columns, but this has ${count}` +
      `${advice}${otherGame(game, count)}`,
  );

export function notACard({ place, text }) {
  if (text.includes("/")) {
    return new InputError(
      `${place}: cannot read ${quote(text)}: a board with '/' between its columns ` +
        "has them all on one line, the empty ones too",
    );
  }
  const remark = FOREIGN.test(text)
    ? " (it may be in another language, but only English letters are read)"
    : "";
  return new InputError(
    `${place}: ${quote(text)} is not a card${remark}: ` +
      "write a rank A 2-9 T J Q K and a suit C D H S, such as AS, 7H or TD",
  );
}

/** Each card must be there once, but for the suits that are `gone`: by default, those not seen. */
export function checkDeck(tokens, game, gone) {
  const cards = cardsAmong(tokens);
  const fault = tokens.find((token) => isWord(token) || gone?.includes(token.card?.[1]));
  if (fault?.card) throw new InputError(`${fault.place}: ${fault.card} is also on the foundations`);
  if (fault) throw notACard(fault);
  if (cards.length > 1.5 * PACK.length) throw new InputError("this is more than one board");

  const placesOf = (card) => cards.filter((each) => each.card === card).map(({ place }) => place);
  const faults = PACK.filter((card) => placesOf(card).length > 1)
    .slice(0, 4)
    .map((card) => `${card} is doubled (${[...new Set(placesOf(card))].join(" and ")})`);
  const isInPlay = (suit) => (gone ? !gone.includes(suit) : cards.some((t) => t.card[1] === suit));
  const missing = PACK.filter((card) => isInPlay(card[1]) && placesOf(card).length === 0);
  const isView = tokens.some(({ isGap, text }) => isGap && isUnknown(text));
  if (missing.length > 0 && faults.length === 0 && isView) {
    throw new InputError(
      "this board has ??, but the solver must know every card: only a hint in Scorpion, " +
        `and playing along, can do without the hidden ones${otherGame(game)}`,
    );
  }
  if (missing.length > 0) {
    const hasUnknown = tokens.some(({ isGap, text }) => isGap && /^[<?#x*🂠]/iu.test(text));
    const reason =
      faults.length === 0 && (game.hidesCards || hasUnknown)
        ? ": the solver must know every card, so give those that lie face down too, as <JD>, " +
          `and the reserve, as 'Reserve: 9C 2H 6H'${otherGame(game)}` +
          (game.hidesCards
            ? "; for a hint, or to play along, write ?? for those that you do not know"
            : "")
        : "";
    faults.push(`${missing.join(" ")} ${missing.length > 1 ? "are" : "is"} missing${reason}`);
  }
  if (faults.length > 0) throw new InputError(faults.join("; "));
}

/** What gives each "??" in a pile one of the cards that the board lacks, lying face down. */
export function standIns(tokens, { game, takesUnknown }, gone) {
  const count = tokens.filter(({ text }) => isUnknown(text)).length;
  const fills = count > 0 && takesUnknown && game.hidesCards && !tokens.some(isWord);
  const spare = fills ? unseenCards(game, cardsIn(tokens), count, gone) : [];
  const filled = (token) =>
    isUnknown(token.text) && spare.length > 0
      ? { ...token, text: "??", card: spare.pop(), isGap: false, mark: "<" }
      : token;
  return (pile) => pile.map(filled);
}

/** The position of a format that says itself where each column ends. */
export function checkedPosition(piles, rest, options) {
  if (piles.length !== options.game.width) throw wrongWidth(options.game, piles.length);
  const fill = standIns([...piles.flat(), ...rest], options);
  const [columns, reserve] = [piles.map(fill), fill(rest)];
  checkDeck([...columns.flat(), ...reserve], options.game);
  return positionOf(columns, reserve, options);
}

const cardsIn = (tokens) => cardsAmong(tokens).map(({ card }) => card);

export function tableOf(piles, reserve = []) {
  const cards = cardsAmong(piles.flat());
  const hidden = cards.filter(({ mark }) => mark === "<");
  // Around every card, angle brackets are only brackets.
  const faceDown = hidden.length < cards.length ? cardsIn(hidden) : [];
  return { columns: piles.map(cardsIn), reserve: cardsIn(reserve), faceDown };
}

export function checkGame(piles, reservePile, game) {
  const { reserve, faceDown } = tableOf(piles, reservePile);
  if (reserve.length + faceDown.length > 0 && !game.hidesCards) {
    throw new InputError(`${game.title} has no reserve and no face-down cards${otherGame(game)}`);
  }
}

/** The position of cards that have passed `checkDeck`. */
export function positionOf(piles, reserve, options) {
  const { game } = options;
  const table = tableOf(piles, reserve);
  checkGame(piles, reserve, game);
  if (game.hidesCards && table.faceDown.length === 0 && options.faceDown !== "none") {
    table.faceDown = unmarkedCards(piles, reserve, options);
  }
  const written = ({ text, card, mark }) =>
    text === "??" ? text : mark === "<" ? `<${card}>` : card;
  const columns = piles.map((pile) => cardsAmong(pile).map(written));
  checkUnknown(columns);
  return stillHiding(
    columns,
    new Position({ game: options.hasRules ? game : game.name, ...table }),
  );
}

/** Those that lie face down, of a board that marks none in its columns. */
function unmarkedCards(piles, reserve, { game, faceDown }) {
  const table = tableOf(piles);
  const cards = cardsAmong(piles.flat());
  // Whoever marks the reserve alone knows the marks, and means the columns to be face up.
  const isMeant = reserve.length > 0 && reserve.every(({ mark }) => mark === "<");
  if (hasFreshHeights(table, game) && !(isMeant && cards[0].mark !== "<")) {
    if (faceDown) return table.columns.flatMap((x, n) => x.slice(0, game.fresh.faceDown[n]));
    throw doubt(
      "this is a fresh deal, but no card is marked face down, as <JD> is",
      'give faceDown "usual" if the usual twelve are, or "none" if all lie face up',
    );
  }
  const hasOnly = (letters) => cards.some(({ text }) => letters.test(text));
  const hasTwoCases = hasOnly(/^[^A-Z]*[a-z][^A-Z]*$/) && hasOnly(/^[^a-z]*[A-Z][^a-z]*$/);
  if (hasTwoCases || new Set(cards.map(({ mark }) => mark)).size > 1) {
    throw doubt(
      "some cards are set apart by a sign, brackets or lower case: write a face-down one as <JD>",
      'give faceDown "none" if all lie face up',
    );
  }
  return [];
}
