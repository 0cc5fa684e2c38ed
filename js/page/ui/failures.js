// Errors whose messages are written for players.

import { InputError, SimpleSimonError } from "../../library/simplesimon.js";
import { capitalised } from "../base/words.js";

export const isExplained = (error) => error instanceof SimpleSimonError;

export const sentence = (text) => capitalised(/[.?!]$/.test(text) ? text : `${text}.`);

/** What to tell the player of such an error. Any other is thrown on. */
export function explain(error) {
  if (!isExplained(error)) throw error;
  return sentence(error.message);
}

/** For an `import()`, which fails if the page is offline before it has been stored. */
export const fetched = (module) =>
  module.catch(() => {
    throw new InputError("this part could not be loaded: reload the page once you are online");
  });
