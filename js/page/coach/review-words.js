// The words of the review, and of a game's summary.
import { cardName, counted, moveName } from "../base/words.js";
import { cardsShown, hidesCards } from "../game/hidden-cards.js";
import { isSameMove } from "./hindsight.js";
import { aimText, lostFromTheStart, OUT_OF_TIME, percent, turnText, wasPicked } from "./sayings.js";

// A chance is an estimate, which is easily off by this much, or if it is small by a fifth.
const NOISE = 0.05;
const isLittle = (before, after) =>
  percent(before) === percent(after) ||
  Math.abs(before - after) < Math.min(NOISE, Math.max(before, after) / 5);

const sentences = (...parts) => parts.filter(Boolean).join(" ");

const inAList = new Intl.ListFormat("en-GB");

function safeText({ fair, safe_moves: count, legal_moves: all }) {
  const verb = count === 1 ? "was" : "were";
  const only = count * 2 < all ? "only " : "";
  return `Of the ${all} possible moves, ${only}${count} ${verb} ${fair ? "good" : "safe"}.`;
}

/** Of a small chance, two rounded figures would hide how much was lost. */
function costText(chance, cost) {
  const [before, after] = [percent(chance), percent(chance - cost)];
  return cost < NOISE
    ? `A mistake: your chance was ${before}, and it gave away ${percent(cost / chance)} of that.`
    : `A mistake: it cut your chance from ${before} to ${after}.`;
}

/** `luck` is what `luckText` says of its move, if anything. */
export function mistakeText(mistake, luck) {
  const { position, move, number, takenBack, fair, chance, cost, why } = mistake;
  return sentences(
    `Move ${number}${takenBack ? ", taken back" : ""}: ${moveName(position, move)}.`,
    fair ? costText(chance, cost) : "This threw the game away.",
    why,
    safeText(mistake),
    luck,
  );
}

export const betterText = (position, step) =>
  sentences(`Better: ${moveName(position, step)}.`, step.why, step.aim && aimText(step.aim));

/** What the cards that a move showed gave or took. `next` is the finding after it. */
export function luckText({ positions }, index, { chance, cost, luck, best }, next) {
  const shown = best ? cardsShown(positions[index], positions[index + 1]) : [];
  if (shown.length === 0) return "";
  const cards = inAList.format(shown.map((card) => `the ${cardName(card)}`));
  const [before, after] = [chance - cost, chance - cost + luck];
  if (before === 1) return "";
  if (next.verdict === "winnable") return `Lucky: ${cards} came up, and the game can be won.`;
  if (next.verdict === "unwinnable" || next.best === null) {
    return before > 0 ? `Unlucky: ${cards} came up, and the game was lost.` : `Up came ${cards}.`;
  }
  if (isLittle(before, after)) return `Up came ${cards}, which changed little.`;
  const [fortune, change] = luck > 0 ? ["Lucky", "rose"] : ["Unlucky", "fell"];
  return `${fortune}: ${cards} came up, and your chance ${change} to ${percent(after)}.`;
}

function choiceText({ move, chance, cost, best }) {
  if (!best) return "The game is lost, wherever the hidden cards lie.";
  if (!move) return `Your chance is ${percent(chance)}.`;
  if (isSameMove(move, best)) return `The coach’s move too. Your chance was ${percent(chance)}.`;
  if (percent(chance) === percent(chance - cost)) {
    return `As good as the coach’s move. Your chance was ${percent(chance)}.`;
  }
  const standing = isLittle(chance, chance - cost) ? "About as good as" : "Perhaps worse than";
  return `${standing} the coach’s move: a chance of ${percent(chance - cost)} against ${percent(chance)}.`;
}

function verdictText(game, index, { verdict, distance }, first) {
  if (verdict === "unknown") return OUT_OF_TIME;
  if (first.verdict === "unwinnable") return lostFromTheStart(game, index);
  if (verdict === "unwinnable") return "The game is already lost.";
  if (game.positions[index].isWon) return "Won!";
  if (!distance) return "It can be won from here.";
  return `The coach wins from here in ${counted(distance, "move")}.`;
}

/**
 * Of a position of the game, and the move played there. The `distance` to the coach's win may be
 * known. Until the position is judged, the words end in `pending`.
 */
export function positionText(game, hindsight, index, { distance, pending }) {
  const finding = hindsight.findingAt(index);
  const count = game.movesBefore(index);
  const head = game.turns[index]
    ? `Move ${count + 1}: ${turnText(game, index)}.`
    : `After ${counted(count, "move")}.`;
  if (finding.verdict) {
    const first = hindsight.findingAt(0);
    return sentences(head, verdictText(game, index, { ...finding, distance }, first));
  }
  if (finding.chance === undefined) return sentences(head, pending);
  const luck = finding.move && luckText(game, index, finding, hindsight.findingAt(index + 1));
  return sentences(head, choiceText(finding), luck);
}

function mistakesText({ deal }, { mistakes, isComplete }) {
  const noun = hidesCards(deal.position, deal) ? "clear mistake" : "mistake";
  if (mistakes.length === 0) return isComplete ? `No ${noun}s.` : `No ${noun} found so far.`;
  const undone = mistakes.filter(({ takenBack }) => takenBack).length;
  const all = ["", "both ", "all "][Math.min(undone, 3) - 1];
  const which = undone === mistakes.length ? all : `${undone} `;
  return `${counted(mistakes.length, noun)}${undone ? `, ${which}taken back` : ""}.`;
}

function helpText({ helped, peeked, autoPlayed }) {
  const peek = peeked ? ", and it peeked" : "";
  if (autoPlayed) return `Auto Play finished it${peek}.`;
  return helped ? `The coach helped${peek}.` : "No help.";
}

function parText({ deal, turns }, par) {
  const played = counted(turns.flat().length, "move");
  if (!par) return `Won in ${played}.`;
  const name = hidesCards(deal.position, deal) ? "Par, with all cards in sight," : "Par";
  const standing = par.proved
    ? "no win is shorter, and that is proved"
    : "the shortest win found, but not proved the shortest";
  return `Won in ${played}. ${name} is ${par.moves}: ${standing}.`;
}

/** `help` is that of the game's result, or else of the game. */
export const winText = (game, hindsight, help, par) =>
  sentences(mistakesText(game, hindsight), helpText(help), parText(game, par));

/** Of a game that has not been won. */
export function playText(game, hindsight) {
  const findings = game.positions.map((_, index) => hindsight.findingAt(index));
  const { verdict, best } = findings.at(-1);
  const isLost = verdict === "unwinnable" || best === null;
  const [luck, cost] = ["luck", "cost"].map((name) =>
    findings.reduce((sum, finding) => sum + (finding[name] ?? 0), 0),
  );
  const isBlameless = !hindsight.mistakes.some(({ isOnLine }) => isOnLine);
  const wasUnlucky = isLost && isBlameless && -luck > cost;
  return sentences(mistakesText(game, hindsight), wasUnlucky && "It was lost by bad luck.");
}

/** What a chance is, where the player might take it for more. */
export const chanceNote = ({ deal }) =>
  wasPicked(deal) ? "This deal was picked as winnable, so your real odds may be better." : "";
