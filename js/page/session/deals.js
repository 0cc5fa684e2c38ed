// The ways to get a deal: `{name, kind, faceUp, position}`. `kind` is its row in the statistics.
// A `game` is a value with its rules, or a name, which stands for the standard ones.
import { gameNamed, InputError } from "../../library/simplesimon.js";
import { today } from "../base/days.js";
import { ask } from "../engine/solver.js";
import { turnedUp } from "../game/hidden-cards.js";
import { chosenGame, difficultySetting, settings } from "../storage/settings.js";

const DEALING_SECONDS = 30;
const LOOK_AHEAD_AFTER_MS = 3000;

function dealOf(kind, { name = null, position }, wantsFaceUp) {
  const faceUp = wantsFaceUp && position.game.hidesCards;
  return { name, kind, faceUp, position: faceUp ? turnedUp(position) : position };
}

const draw = (question, signal) => ask(question, { signal, seconds: DEALING_SECONDS });

/** Whether a game's random deals are `fair`: won by hints that do not peek. */
export const dealsFairly = ({ name, hidesCards }) =>
  hidesCards &&
  settings.fairDeals &&
  !settings.faceUp &&
  settings[difficultySetting(name)] !== "any";

/**
 * The next fair deal of each kind, since finding one takes whole games. None is stored: another
 * release may give other hints.
 */
const ahead = new Map();

function wishFor(game) {
  const [difficulty, fair] = [settings[difficultySetting(game.name)], dealsFairly(game)];
  const question = (simon, budgets) => simon.randomDeal(difficulty, { game, fair, ...budgets });
  return { difficulty, fair, question, key: `${game.name} ${game.rules} ${difficulty} ${fair}` };
}

/** Begins to look for a game's next deal, if that is a fair one. A failure is met again when it is dealt. */
export function findAhead(game) {
  const { fair, question, key } = wishFor(game);
  if (fair && !ahead.has(key))
    ahead.set(
      key,
      draw(question).catch(() => null),
    );
}

/** Looks ahead a while after a game is opened, when the table has come to rest. */
export function keepDealAhead(session) {
  const look = () => findAhead(chosenGame(session.game.position.game.name));
  session.onChange(({ cause }) => {
    if (cause === "deal" || cause === "resume") setTimeout(look, LOOK_AHEAD_AFTER_MS);
  });
}

export async function randomDeal(game, signal) {
  const { difficulty, fair, question, key } = wishFor(gameNamed(game));
  const found = (await ahead.get(key)) ?? (await draw(question, signal));
  signal?.throwIfAborted();
  ahead.delete(key);
  return { ...dealOf(difficulty, found, settings.faceUp), ...(fair && { fair }) };
}

/** It counts as the deal of a `day` only if it is that deal. */
export async function numberedDeal({ game, rules, name, faceUp, day }, signal) {
  const question = (simon) => simon.numberedDeal(name, { game: gameNamed(game, rules) });
  const found = await draw(question, signal);
  const isDaily = day && (await dailyDeal(found.position.game, signal, day)).name === found.name;
  return isDaily ? { ...dealOf("daily", found, faceUp), day } : dealOf("any", found, faceUp);
}

export async function dailyDeal(game, signal, day = today()) {
  const question = (simon, budgets) => simon.dailyDeal(day, { game, ...budgets });
  return { ...dealOf("daily", await draw(question, signal), settings.faceUp), day };
}

/** Of a `realTable` the hidden cards are not known: those of the position are stand-ins. */
export function boardDeal({ position, faceUp = false, realTable }) {
  if (position.isWon) throw new InputError("this board is already won");
  if (realTable) return { ...dealOf("board", { position }, false), realTable };
  return dealOf("board", { position }, faceUp);
}
