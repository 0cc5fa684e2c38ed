// The coach's words.

import { takesOff } from "../base/suits.js";
import { capitalised, cardName, counted, mainMove, moveName, suitName } from "../base/words.js";
import { hidesCards } from "../game/hidden-cards.js";

export const WELCOME = {
  send: "Build each suit from king down to ace. Drag a card, or tap it to send it to its best place.",
  pick: "Build each suit from king down to ace. Drag a card, or tap it and then its place.",
};

/** After so long without a proof, the coach says that it has no answer. */
export const THOUGHT_SECONDS = 15;

export const YES = "Yes, you can still win.";
export const SURE_WIN = "Yes, you can win, wherever the hidden cards lie.";
export const AIM_MET = "You reached the aim, and you can still win.";
export const NEVER_A_CHANCE = "The coach sees no chance in this game, even from its start.";
export const STILL_MOVES = "No: you can still move, but the game is lost.";
export const LOST_BY_THE_RULES = "Lost, but only because a finished suit leaves at once.";

/** Why the game is over, or null if one of the `moves` does more than shift a whole column. */
export function gameOver({ columns }, moves) {
  if (moves.length === 0) return "No legal move is left.";
  const isIdle = ({ card, from, to }) =>
    columns[to - 1]?.length === 0 && columns[from - 1][0] === card;
  return moves.every(isIdle)
    ? "No useful move is left: moving a whole column to an empty one changes nothing."
    : null;
}

export const mayStay = ({ card }) =>
  `The ${suitName(card)} are finished. Take them off, or leave them for now.`;

// These two must not suggest that the game is won or lost.
export const OUT_OF_TIME = "No answer yet: the coach does not know if this can be won.";
export const OUT_OF_MEMORY =
  "No answer: the coach ran out of memory. Make a move or take one back, and ask again.";

/** For what the coach has found by seeing all cards. It owns up, if the player cannot. */
export const withCaveat = (text, { position, deal }) =>
  hidesCards(position, deal) ? `${text} The coach peeked at the hidden cards.` : text;

/** An estimate is never certain either way. */
export function percent(chance) {
  if (chance < 0.005) return "under 1%";
  return chance >= 0.995 && chance < 1 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

export const wasPicked = ({ kind }) => !["any", "board"].includes(kind);

/** A chance counts every order of the hidden cards, although a deal may have been picked. */
export function chanceWords({ deal, cursor }, chance) {
  const text = `Maybe: the coach wins ${percent(chance)} of games that look like this.`;
  if (!wasPicked(deal)) return { text, detail: "It does not look at the hidden cards." };
  const picked = `this deal was picked because ${deal.fair ? "the hints win it" : "it can be won"}`;
  if (cursor > 0) return { text, detail: `Your odds may be far better: ${picked} from the start.` };
  const detail = `Of all deals that look like it, the coach wins ${percent(chance)}.`;
  return { text: `${deal.fair ? "Yes" : "Yes, with luck"}: ${picked}.`, detail };
}

/** A verdict to go before a hint. */
export function prospect(game, { verdict, chance }) {
  return verdict === "open" ? chanceWords(game, chance).text : "This can be won.";
}

export const aimText = (aim) => `Aim: ${aim[0].toLowerCase()}${aim.slice(1)}.`;

export const aimAlone = ({ aim, left }) =>
  `${aimText(aim)} It can be done in ${counted(left, "move")}.`;

/** Half a hint, where there can be no plan. */
export function nudge({ reserve, from }) {
  const place = reserve ? "the reserve" : `column ${from}`;
  return `There is no plan while cards are hidden. Look at ${place}.`;
}

/** A hint's aim, its `move` in words, and what that achieves. An aim may be just that move. */
export function stepText(move, { aim, why, left }) {
  const isMore = aim && !(left === 1 && /^(Bring|Deal)/.test(aim));
  return `${isMore ? `${aimText(aim)} ` : ""}${move}. ${why}`;
}

/** Of the position at `index`, in a game whose first one is lost. That may be from mid-game. */
export function lostFromTheStart({ deal: { kind, position } }, index) {
  if (kind !== "board")
    return "This deal could not be won from the start, so it counts as no loss.";
  if (position.isFresh) return "This board could not be won from the start.";
  return index === 0
    ? "This position cannot be won."
    : "The position that you began with was already lost.";
}

/** Shorter than its name for a screen reader, because the table shows the columns. */
export function hintText(position, step) {
  if (step.reserve) return capitalised(moveName(position, step));
  if (takesOff(step)) return `Play the ${cardName(step.card)}`;
  const end = position.columns[step.to - 1].at(-1);
  const place = end ? `the ${cardName(end)}` : "an empty column";
  return `Move the ${cardName(step.card)} to ${place}`;
}

/** Names the turn played from a game's position. */
export function turnText({ positions, turns }, index) {
  const name = moveName(positions[index], mainMove(positions[index], turns[index]));
  const { length } = turns[index];
  return length > 1 ? `${name}, in ${counted(length, "move")}` : name;
}
