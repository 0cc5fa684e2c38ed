import { keepFocus } from "../ui/focus.js";
import { keepGameChoice } from "../ui/game-choice.js";
import { Hand } from "./hand.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";

/** Lets the player play the game that is on the table, and returns their hand. */
export function listenToInput({ session, view, coach, run }) {
  const hand = new Hand(session, view, coach);
  listenToPointers({ session, view, hand });
  listenToKeyboard({ session, view, hand, run });
  keepGameChoice(session, run);
  keepFocus(() => view.focus());
  return hand;
}
