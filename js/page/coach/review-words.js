// The words of the review, and of a game's summary.
import { cardName, counted, moveName } from "../base/words.js";
import { hidesCards } from "../game/hidden-cards.js";
import { cardsShown, isSameMove } from "./hindsight.js";
import { lostFromTheStart, OUT_OF_TIME, percent, turnText, wasPicked } from "./sayings.js";

// A chance is an estimate, which is easily off by this much.
const NOISE = 0.05;

const sentences = (...parts) => parts.filter(Boolean).join(" ");

const inAList = new Intl.ListFormat("en-GB");

const fromTo = (before, after) =>
  `from ${percent(before)} to ${after > 0 ? percent(after) : "about none"}`;

function safeText({ fair, safe_moves: count, legal_moves: all }) {
  const verb = count === 1 ? "was" : "were";
  const only = count * 2 < all ? "Only " : "";
  return `${only}${count} of the ${all} moves ${verb} ${fair ? "sound" : "safe"}.`;
}

/** `luck` is what `luckText` says of its move, if anything. */
export function mistakeText(mistake, luck) {
  const { position, move, number, takenBack, fair, chance, cost, why } = mistake;
  return sentences(
    `Move ${number}${takenBack ? ", taken back" : ""}: ${moveName(position, move)}.`,
    fair
      ? `A mistake: it cut your chance ${fromTo(chance, chance - cost)}.`
      : "This threw the game away.",
    why,
    safeText(mistake),
    luck,
  );
}

/** What the cards that a move showed gave or took. `next` is the finding after it. */
export function luckText({ positions }, index, { chance, cost, luck, best }, next) {
  const shown = best ? cardsShown(positions[index], positions[index + 1]) : [];
  if (shown.length === 0) return "";
  const cards = inAList.format(shown.map((card) => `the ${cardName(card)}`));
  const [before, after] = [chance - cost, chance - cost + luck];
  if (next.verdict === "winnable") return `Up came ${cards}, and now the game can be won.`;
  if (next.verdict === "unwinnable" || next.best === null) {
    return `${before > 0 ? "Bad luck: up" : "Up"} came ${cards}, and the game was lost.`;
  }
  if (Math.abs(luck) < NOISE) return `Up came ${cards}, which changed little.`;
  const now = luck > 0 ? `raised it to ${percent(after)}` : `lowered it to ${percent(after)}`;
  return `${luck > 0 ? "Good" : "Bad"} luck: ${cards} came up, which ${now}.`;
}

function choiceText({ move, chance, cost, best }) {
  if (!best) return "The game is lost, wherever the hidden cards lie.";
  if (!move) return `Your chance is ${percent(chance)}.`;
  if (isSameMove(move, best)) return `The coach’s move too. Your chance was ${percent(chance)}.`;
  if (percent(chance) === percent(chance - cost)) {
    return `As good as the coach’s move. Your chance was ${percent(chance)}.`;
  }
  return `No clear mistake, though your chance went ${fromTo(chance, chance - cost)}.`;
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
  if (!par) return `${played}.`;
  const sight = hidesCards(deal.position, deal) ? ", for one who sees all cards" : "";
  const standing = par.proved ? "proved the shortest win" : "the shortest win found, not proved";
  return `${played}; par is ${par.moves} (${standing}${sight}).`;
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
  wasPicked(deal) ? "Chances ignore that this deal was picked as winnable." : "";
