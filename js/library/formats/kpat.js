// Reads KPat's saved games. Each <state> lists the cards that moved since the one before.
import { InputError } from "../errors.js";
import { gameNamed } from "../games/known.js";
import { checkDeck, positionOf, quote, shownRules } from "./deck.js";
import { tokensOf } from "./tokens.js";

const attribute = (tag, name) => new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

/** The position of the state that is marked current. Those after it have been undone. */
export function readKpat(text, options) {
  const { game } = options;
  if (text.includes("<!DOCTYPE kpat>")) {
    throw new InputError("this is KPat's old format: open it in KPat, and save it again");
  }
  const root = /<kpat-game[^<>]*>/.exec(text)?.[0];
  if (!root || text.includes("<!DOCTYPE")) {
    throw new InputError("this is XML or HTML, but no game saved by KPat: give the board as text");
  }
  const kind = attribute(root, "game-type");
  if (kind !== "simplesimon")
    throw new InputError(`this is KPat's ${quote(kind)}, not Simple Simon`);
  if (game.name !== gameNamed().name)
    throw new InputError("this is KPat's Simple Simon: choose that game");
  if (!text.includes("</kpat-game>"))
    throw new InputError("KPat's save is damaged: it is cut short");

  const names = [...Array(game.width + 4).keys()].map((n) =>
    n < game.width ? `store${n}` : `target${n - game.width}`,
  );
  const piles = names.map(() => []);
  for (const [card, [name, depth]] of [...placesIn(text)].sort((a, b) => a[1][1] - b[1][1])) {
    const pile = piles[names.indexOf(name)];
    if (pile?.length !== depth) {
      throw new InputError(`KPat's save is damaged: ${quote(card)} has no place in ${quote(name)}`);
    }
    pile.push(...tokensOf(card, `pile ${name}`));
  }
  checkDeck(piles.flat(), game, []);
  return positionOf(piles.slice(0, game.width), [], shownRules(options, "kpat"));
}

function placesIn(text) {
  const places = new Map();
  let [pile, depth, isCurrent] = ["", 0, false];
  for (const [tag, name] of text.matchAll(/<(state|move|card)\b[^<>]*>/g)) {
    if (name === "card") {
      places.set(`${attribute(tag, "rank")} of ${attribute(tag, "suit")}`, [pile, depth++]);
    } else if (name === "move") {
      [pile, depth] = [attribute(tag, "pile"), Number.parseInt(attribute(tag, "position"), 10)];
    } else if (isCurrent) {
      break;
    } else {
      isCurrent = attribute(tag, "current") === "true";
    }
  }
  return places;
}
