// What the editor says about a draft.
import { gameNamed, InputError, Position, SUITS } from "../../library/simplesimon.js";
import { capitalised, cardName, cardNames, counted, SUIT_NAMES } from "../base/words.js";
import * as drafts from "./draft.js";

const CARDS_NAMED = 3;

export const pileName = (draft, pile) =>
  drafts.isReserve(draft, pile) ? "the reserve" : `column ${pile + 1}`;

export const liesFaceDown = (draft, { pile, row }) => row < drafts.faceDownCounts(draft)[pile];

export function placeLabel(draft, place) {
  const card = drafts.cardAt(draft, place);
  const content = card ? cardName(card) : card === null ? "gap" : "add a card";
  const side = liesFaceDown(draft, place) ? ", face down" : "";
  return `${capitalised(pileName(draft, place.pile))}, place ${place.row + 1}: ${content}${side}`;
}

/** The words for the cards that an edit has taken off the table, or "" if it has taken none. */
export function lossBetween(before, after) {
  const lost = drafts.placed(before).filter((card) => !drafts.placeOf(after, card));
  if (lost.length === 0) return "";
  return `Took out ${lost.length > 1 ? counted(lost.length, "card") : `the ${cardName(lost[0])}`}.`;
}

/** What to do at the cursor's pile while it has no card. */
export function instruction(draft) {
  const { pile } = draft.cursor;
  if (draft.piles[pile].length > 0) return "";
  if (drafts.isReserve(draft, pile)) {
    const dealt = draft.fresh ? "" : " If it has been dealt, leave it empty.";
    return `Tap the reserve’s cards, in dealing order.${dealt}`;
  }
  if (!drafts.isEmpty(draft)) return "";
  const first = liesFaceDown(draft, { pile, row: 0 }) ? "face-down cards" : "buried card";
  const then = draft.fresh ? "" : " Then tap “Next column”.";
  return `Tap the cards of ${pileName(draft, pile)}, ${first} first.${then}`;
}

function stillToPlace(cards) {
  const names = cards.length <= CARDS_NAMED ? `: ${cardNames(cards)}` : "";
  return `${counted(cards.length, "card")} to place${names}.`;
}

/** What a player who takes the draft for complete may have overlooked. */
function adviceOnUnplaced(draft, cards) {
  const { hidesCards, suitsStay } = drafts.gameOf(draft);
  if (suitsStay && cards.length >= 13) return "By your rules, no suit leaves the table.";
  return hidesCards ? "The verdict depends on the face-down cards too." : "";
}

function adviceOnGap(draft, { pile, row }) {
  if (draft.fresh) return "Another has a card too many.";
  const count = drafts.faceDownCounts(draft)[pile];
  return row < draft.piles[pile].length
    ? "Fill it or delete it."
    : `You said that it has ${counted(count, "card")} face down, under one that is face up.`;
}

/** A finished suit that lies on the table shows that suits do not leave by themselves. */
function positionOf(draft) {
  const cards = drafts.cardsOf(draft);
  const position = new Position(cards);
  if (position.columns.flat().length === cards.columns.flat().length) return position;
  const switches = [cards.game.rules, "suits-may-stay"].filter((each) => each !== "standard");
  return new Position({ ...cards, game: gameNamed(draft.game, switches.join(",")) });
}

function summaryOf(draft, { game, clearedSuits }) {
  if (game !== drafts.gameOf(draft)) {
    return "A finished suit lies on this table, so it will stay until you take it off.";
  }
  const gone = SUITS.filter((suit) => clearedSuits.includes(suit)).map((suit) => SUIT_NAMES[suit]);
  const suits = new Intl.ListFormat("en-GB").format(gone);
  return `Every card is placed${suits && `, if ${suits} have left the table`}.`;
}

/** `{words}` on how far the draft has come, with its `position` or else perhaps with `advice`. */
export function outcomeOf(draft) {
  const cards = drafts.unplaced(draft);
  if (cards.length > 0) {
    return { words: stillToPlace(cards), advice: adviceOnUnplaced(draft, cards) };
  }
  const [gap] = drafts.gaps(draft);
  if (gap) {
    const words = `There is a gap in ${pileName(draft, gap.pile)}.`;
    return { words, advice: adviceOnGap(draft, gap) };
  }
  try {
    const position = positionOf(draft);
    if (position.isWon) return { words: "This position is already won." };
    return { words: summaryOf(draft, position), position };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { words: `${capitalised(error.message)}.` };
  }
}
