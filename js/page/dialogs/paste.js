// What a pasted board may mean. It is fetched, with the reader, only when there is one.
import { parseBoard } from "../../library/simplesimon.js";
import { boardDeal } from "../session/deals.js";
import { isExplained, sentence } from "../ui/failures.js";

const LAYOUTS = { "": "", columns: "each line as a column", rows: "the lines as rows" };
const FACE_DOWN = { "": "", usual: "twelve cards face down", none: "all cards face up" };

function reading(text, options) {
  try {
    return { position: parseBoard(text, options) };
  } catch (error) {
    if (!isExplained(error)) throw error;
    return { error };
  }
}

/** A `question` and its `offers`: the board, or each that the text could be. */
export function boardOffers(text, game) {
  const { position, error } = reading(text, { game });
  if (position) {
    const offers = [{ label: "Play this board", deal: boardDeal({ position }) }];
    return { question: "Is this your board?", offers };
  }
  if (!error.reason) throw error;
  const offers = new Map();
  for (const [layout, lines] of Object.entries(LAYOUTS)) {
    for (const [faceDown, cards] of Object.entries(FACE_DOWN)) {
      const found = reading(text, { game, layout: layout || null, faceDown: faceDown || null });
      if (!found.position || offers.has(String(found.position))) continue;
      const label = `Play with ${[lines, cards].filter(Boolean).join(", ")}`;
      offers.set(String(found.position), { label, deal: boardDeal(found) });
    }
  }
  if (offers.size === 0) throw error;
  const question = offers.size > 1 ? "Which is your board?" : "Is this your board all the same?";
  return { question, doubt: sentence(error.reason), offers: [...offers.values()] };
}
