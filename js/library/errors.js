// The errors that the library throws on purpose. Their messages are written for users.

export class SimpleSimonError extends Error {}

/** A card, board, deal name or argument that cannot be read or used. */
export class InputError extends SimpleSimonError {
  name = "InputError";
}

/** A move that the position forbids. The message names the rule. */
export class IllegalMoveError extends SimpleSimonError {
  name = "IllegalMoveError";
}

/** The dealer found no deal within its budgets. */
export class BusyError extends SimpleSimonError {
  name = "BusyError";
}

/**
 * A caller's value for a message, so that "5", 5 and 5n can be told apart.
 * @param {unknown} value
 */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `the bigint ${value}n`;
  if (Object(value) !== value) return String(value);
  const kind = Array.isArray(value) ? "list" : Object(value).constructor?.name || "object";
  return `${/^[aeiou]/i.test(kind) ? "an" : "a"} ${kind}`;
}
