// The games, and the names of their rules. This is games/known.py again, but for Solvitaire's.
/** @import { Family, Game } from "./types.js" */
import { InputError, shown } from "../errors.js";
import { checkChoice } from "../options.js";
import { SCORPION } from "./scorpion.js";
import { SIMPLE_SIMON } from "./simple-simon.js";

/** @type {Map<string, Game>} */
const made = new Map();

/** @type {(family: Family, switches: string[]) => Game} */
function withSwitches(family, switches) {
  const rules = switches.join(",") || "standard";
  const suitsMayStay = switches.includes("suits-may-stay");
  const suitsStay = switches.includes("suits-stay");
  if (suitsMayStay && suitsStay) {
    throw new InputError("the rules conflict: suits either stay or may stay");
  }
  const key = `${family.name} ${rules}`;
  const game = made.get(key) ?? {
    ...family,
    rules,
    suitsLeave: !(suitsMayStay || suitsStay),
    suitsMayStay,
    suitsStay,
    hasLateReserve: switches.includes("late-reserve"),
  };
  made.set(key, Object.freeze(game));
  return game;
}

/**
 * Each game under its standard rules. The first is the default.
 * @type {readonly Game[]}
 */
export const GAMES = Object.freeze([SIMPLE_SIMON, SCORPION].map((each) => withSwitches(each, [])));
const NAMES = GAMES.map(({ name }) => name);

/**
 * The one value for a game and its rules.
 * @param {string | Game} [game]
 * @param {string} [rules] "standard", a program, or switches joined by commas.
 * @returns {Game}
 */
export function gameNamed(game = GAMES[0], rules = undefined) {
  const asked = typeof game === "object" && game ? game : { name: game, rules: "standard" };
  checkChoice("game", asked.name, NAMES);
  const standard = GAMES[NAMES.indexOf(asked.name)];
  const text = rules ?? asked.rules ?? "standard";
  if (text === "standard") return standard;
  if (typeof text !== "string") throw new InputError(`rules must be a string, not ${shown(text)}`);
  const words = text.split(",").map((word) => word.trim().toLowerCase());
  if (words.includes("standard")) {
    if (new Set(words).size === 1) return standard;
    throw new InputError('the rules "standard" stand alone, and take no switches');
  }
  const { title, switches, programs } = standard;
  const on = words.map((word) => (Object.hasOwn(programs, word) ? programs[word] : word));
  const strange = on.find((word) => !switches.includes(word));
  if (strange !== undefined) {
    const names = ["standard", ...switches, ...Object.keys(programs)].join(", ");
    throw new InputError(`${title} has no rules called ${shown(strange)}: its rules are ${names}`);
  }
  return withSwitches(
    standard,
    switches.filter((each) => on.includes(each)),
  );
}
