// What the editor says about a draft.
import {
  DECK,
  gameNamed,
  InputError,
  Position,
  RANKS,
  SUITS,
  viewOf,
} from "../../library/simplesimon.js";
import { capitalised, cardName, cardNames, counted, SUIT_NAMES } from "../base/words.js";
import { unlessRefused } from "../game/record.js";
import * as drafts from "./draft.js";

const CARDS_NAMED = 3;

export const pileName = (draft, pile) =>
  drafts.isReserve(draft, pile) ? "the reserve" : `column ${pile + 1}`;

export const liesFaceDown = (draft, { pile, row }) =>
  !draft.unknown && row < drafts.faceDownCounts(draft)[pile];

export function placeLabel(draft, place) {
  const card = drafts.cardAt(draft, place);
  const content = card ? cardName(card) : card === null ? "gap" : "add a card";
  const side = liesFaceDown(draft, place) ? ", face down" : "";
  const number = drafts.unknownCounts(draft)[place.pile] + place.row + 1;
  return `${capitalised(pileName(draft, place.pile))}, place ${number}: ${content}${side}`;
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
  const cards = draft.unknown ? "face-up cards" : "cards";
  return `Tap the ${cards} of ${pileName(draft, pile)}, ${first} first.${then}`;
}

/** How many of the `unplaced` cards are not `hidden`. A suit that nobody sees may be hidden whole. */
function countToPlace(draft, unplaced, hidden) {
  const most = DECK.length - drafts.placed(draft).length - hidden;
  let count = unplaced.length - hidden;
  while (count < 0 && count < most) count += RANKS.length;
  return count;
}

function stillToPlace(cards, count) {
  const names = count === cards.length && count <= CARDS_NAMED ? `: ${cardNames(cards)}` : "";
  return `${counted(count, "card")} to place${names}.`;
}

/** What a player who takes the draft for complete may have overlooked. */
function adviceOnUnplaced(draft, count) {
  const { hidesCards, suitsStay } = drafts.gameOf(draft);
  if (suitsStay && count >= 13) return "By your rules, no suit leaves the table.";
  if (draft.unknown) return draft.fresh ? "" : "Or else more are hidden than you said.";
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
  const under = (game) =>
    draft.unknown ? viewOf({ ...cards, game }).standIn : new Position({ ...cards, game });
  const position = unlessRefused(() => under(cards.game));
  if (position?.columns.flat().length === cards.columns.flat().length) return position;
  const { rules, suitsStay } = cards.game;
  const switches = [rules, "suits-may-stay"].filter((each) => each !== "standard");
  return under(suitsStay ? cards.game : gameNamed(draft.game, switches.join(",")));
}

function summaryOf(draft, { game, clearedSuits }) {
  if (game !== drafts.gameOf(draft)) {
    return "A finished suit lies on this table, so it will stay until you take it off.";
  }
  const gone = SUITS.filter((suit) => clearedSuits.includes(suit)).map((suit) => SUIT_NAMES[suit]);
  const suits = new Intl.ListFormat("en-GB").format(gone);
  const card = draft.unknown ? "face-up card" : "card";
  return `Every ${card} is placed${suits && `, if ${suits} have left the table`}.`;
}

/**
 * `{words}` on how far the draft has come, with its `position` or else perhaps with `advice`. With
 * `realTable`, the position's hidden cards are stand-ins.
 */
export function outcomeOf(draft) {
  const cards = drafts.unplaced(draft);
  const hidden = drafts.unknownCounts(draft).reduce((sum, count) => sum + count);
  const count = countToPlace(draft, cards, hidden);
  if (count > 0)
    return { words: stillToPlace(cards, count), advice: adviceOnUnplaced(draft, count) };
  if (count < 0) {
    const words = `That is ${counted(-count, "card")} too many, with the ${hidden} that you said are hidden.`;
    return { words };
  }
  const [gap] = drafts.gaps(draft);
  if (gap) {
    const words = `There is a gap in ${pileName(draft, gap.pile)}.`;
    return { words, advice: adviceOnGap(draft, gap) };
  }
  try {
    const position = positionOf(draft);
    if (position.isWon) return { words: "This position is already won." };
    return { words: summaryOf(draft, position), position, realTable: hidden > 0 };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { words: `${capitalised(error.message)}.` };
  }
}
