// Reads KPat's saved games. Each <state> lists the cards that moved since the one before.
import { IllegalMoveError, InputError } from "../errors.js";
import { gameNamed } from "../games/known.js";
import { FOUNDATIONS } from "../games/table.js";
import { checkDeck, positionOf, quote, shownRules } from "./deck.js";
import { tokensOf } from "./tokens.js";

const attribute = (tag, name) => new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

/** The position of the state that is marked current. Those after it have been undone. */
export function readKpat(text, options) {
  const { states, current } = statesIn(text, options.game);
  return positionAt(new Map(states.slice(0, current + 1).flat()), options);
}

/** The start, and the single moves that were played and undone, each with KPat's `number`. */
export function readKpatGame(text, options) {
  const { states, current } = statesIn(text, options.game);
  let places = new Map();
  const positions = states.map((state) => {
    places = new Map([...places, ...state]);
    return positionAt(places, options);
  });
  const turns = positions.slice(1).map((after, n) => stepsBetween(positions[n], after, n + 1));
  const [moves, undone] = [turns.slice(0, current).flat(), turns.slice(current).flat()];
  return { start: positions[0], moves, undone };
}

/** Tries each card that has left its column, to wherever something has changed. */
function stepsBetween(before, after, number) {
  if (before.equals(after)) return [];
  const changed = before.columns.flatMap((cards, n) =>
    `${cards}` === `${after.columns[n]}` ? [] : n,
  );
  const cards = changed.flatMap((n) => before.columns[n].slice(after.columns[n].length));
  // KPat can take a suit off in the move that finishes it.
  const removals = [...after.clearedSuits].map((suit) => ({ card: `K${suit}`, to: FOUNDATIONS }));
  for (const to of [...changed.map((n) => n + 1), FOUNDATIONS]) {
    for (const card of cards) {
      try {
        const steps = [...before.choose({ card, to })];
        const { clearedSuits } = before.replay(steps).position;
        steps.push(...removals.filter((removal) => !clearedSuits.includes(removal.card[1])));
        const played = before.replay(steps);
        if (played.position.equals(after))
          return played.steps.map(({ clears, ...move }) => ({ ...move, number }));
      } catch (error) {
        if (!(error instanceof IllegalMoveError)) throw error;
      }
    }
  }
  throw new IllegalMoveError(`move ${number} is not legal under the rules ${quote(before.rules)}`);
}

/** For each state, the cards that moved, each with its pile and its depth there. */
function statesIn(text, game) {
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

  const states = [];
  let [pile, depth, current] = ["", 0, -1];
  for (const [tag, name] of text.matchAll(/<(state|move|card)\b[^<>]*>/g)) {
    if (name === "card") {
      const card = `${attribute(tag, "rank")} of ${attribute(tag, "suit")}`;
      states.at(-1)?.push([card, [pile, depth++]]);
    } else if (name === "move") {
      [pile, depth] = [attribute(tag, "pile"), Number.parseInt(attribute(tag, "position"), 10)];
    } else {
      if (current < 0 && attribute(tag, "current") === "true") current = states.length;
      states.push([]);
    }
  }
  return {
    states: states.length > 0 ? states : [[]],
    current: current < 0 ? states.length : current,
  };
}

function positionAt(places, options) {
  const { game } = options;
  const names = [...Array(game.width + 4).keys()].map((n) =>
    n < game.width ? `store${n}` : `target${n - game.width}`,
  );
  const piles = names.map(() => []);
  for (const [card, [name, depth]] of [...places].sort((a, b) => a[1][1] - b[1][1])) {
    const pile = piles[names.indexOf(name)];
    if (pile?.length !== depth) {
      throw new InputError(`KPat's save is damaged: ${quote(card)} has no place in ${quote(name)}`);
    }
    pile.push(...tokensOf(card, `pile ${name}`));
  }
  checkDeck(piles.flat(), game, []);
  return positionOf(piles.slice(0, game.width), [], shownRules(options, "kpat"));
}
