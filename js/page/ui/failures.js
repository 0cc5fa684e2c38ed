// Errors whose messages are written for players.

import { SimpleSimonError } from "../../library/simplesimon.js";
import { capitalised } from "../base/words.js";

export const isExplained = (error) => error instanceof SimpleSimonError;

export const sentence = (text) => capitalised(/[.?!]$/.test(text) ? text : `${text}.`);

/** What to tell the player of such an error. Any other is thrown on. */
export function explain(error) {
  if (!isExplained(error)) throw error;
  return sentence(error.message);
}
