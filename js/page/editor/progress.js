// What the editor says about a draft.
import { InputError, Position, RANKS, SUITS } from "../../library/simplesimon.js";
import { capitalised, cardName, cardNames, counted, SUIT_NAMES } from "../base/words.js";
import { cardsOf, gaps, isReserve, unplaced } from "./draft.js";

const CARDS_NAMED = 3;

export const pileName = (draft, pile) =>
  isReserve(draft, pile) ? "the reserve" : `column ${pile + 1}`;

export const liesFaceDown = (draft, { pile, row }) => row < draft.faceDown[pile];

export function placeLabel(draft, place) {
  const card = draft.piles[place.pile][place.row];
  const content = card ? cardName(card) : card === null ? "gap" : "add a card";
  const side = liesFaceDown(draft, place) ? ", face down" : "";
  return `${capitalised(pileName(draft, place.pile))}, place ${place.row + 1}: ${content}${side}`;
}

function stillToPlace(cards) {
  const names = cards.length <= CARDS_NAMED ? `: ${cardNames(cards)}` : "";
  return `${counted(cards.length, "card")} to place${names}.`;
}

/** What a player who takes the draft for complete may have overlooked. */
function adviceOnUnplaced(draft, cards) {
  const absent = SUITS.find((suit) => RANKS.every((rank) => cards.includes(rank + suit)));
  if (absent && !draft.fresh) return `If ${SUIT_NAMES[absent]} are finished, mark them “Done”.`;
  const canHide = draft.piles.length > draft.faceDown.length;
  return canHide ? "The verdict depends on the face-down cards too." : "";
}

/** `{position}` if the draft is one. If not, `{problem, advice}`, which say what is wanted. */
export function outcomeOf(draft) {
  const cards = unplaced(draft);
  if (cards.length > 0) {
    return { problem: stillToPlace(cards), advice: adviceOnUnplaced(draft, cards) };
  }
  const [gap] = gaps(draft);
  if (gap) {
    const advice = draft.fresh ? "Another has a card too many." : "Fill it or delete it.";
    return { problem: `There is a gap in ${pileName(draft, gap.pile)}.`, advice };
  }
  try {
    const position = new Position(cardsOf(draft));
    return position.isWon ? { problem: "This position is already won." } : { position };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: `${capitalised(error.message)}.` };
  }
}
