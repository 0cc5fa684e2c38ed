/** @import { Game } from "./types.js" */
import { checkChoice } from "../options.js";
import { SCORPION } from "./scorpion.js";
import { SIMPLE_SIMON } from "./simple-simon.js";

/**
 * Each game under its standard rules. The first is the default.
 * @type {readonly Game[]}
 */
export const GAMES = Object.freeze([SIMPLE_SIMON, SCORPION].map((game) => Object.freeze(game)));

/**
 * The one value for a game and its rules.
 * @param {string | Game} [game]
 * @param {string} [rules]
 * @returns {Game}
 */
export function gameNamed(game = GAMES[0], rules = undefined) {
  const asked = typeof game === "object" && game ? game : { name: game, rules: "standard" };
  const names = GAMES.map(({ name }) => name);
  checkChoice("game", asked.name, names);
  checkChoice("rules", rules ?? asked.rules, ["standard"]);
  return GAMES[names.indexOf(asked.name)];
}
