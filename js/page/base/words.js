// How cards, moves, deals and times are put into words. A hidden card is never named.
import { cardName, SUIT_NAMES } from "../../library/simplesimon.js";
import { suitsFinishedBetween, takesOff } from "./suits.js";

export { cardName, SUIT_NAMES } from "../../library/simplesimon.js";

export const KIND_NAMES = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  daily: "Deal of the day",
  any: "Any deal",
  board: "Your own board",
};

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** Such as "10♥". The last character keeps a phone from drawing the suit as an emoji. */
export const cardSign = ([rank, suit]) => `${rank.replace("T", "10")}${SIGNS[suit]}\ufe0e`;

export const cardNames = (cards) => cards.map(cardName).join(", ");

export const suitName = (card) => SUIT_NAMES[card[1]];

function placeName({ columns }, to) {
  const end = columns[to - 1].at(-1);
  return end ? `${cardName(end)} in column ${to}` : `empty column ${to}`;
}

/** Names a turn by the deepest card that it carries out of its first column. */
export function mainMove({ columns }, steps) {
  if (steps[0].reserve) return { reserve: true };
  const card = columns[steps[0].from - 1].find((each) => steps.some((step) => step.card === each));
  return { card, to: steps.findLast((step) => step.card === card).to };
}

export function moveName(position, move) {
  if (move.reserve) return "deal the reserve";
  if (takesOff(move)) return `take the ${suitName(move.card)} off`;
  return `${cardName(move.card)} to ${placeName(position, move.to)}`;
}

/** What a turn did, told once it has been played: so it names the cards that it turned up. */
export function turnReport(before, steps) {
  const supermove = steps.length > 1 ? `, in ${steps.length} moves` : "";
  const after = before.replay(steps).position;
  const turnedUp = before.faceDown.filter((card) => !after.faceDown.includes(card));
  const move = mainMove(before, steps);
  let deed = `${capitalised(moveName(before, move))}${supermove}.`;
  if (move.reserve) deed = `Dealt ${cardNames(before.reserve)}.`;
  if (takesOff(move)) deed = `Took the ${suitName(move.card)} off.`;
  return [
    deed,
    ...suitsFinishedBetween(before, after).map(
      (suit) => `${capitalised(SUIT_NAMES[suit])} are finished.`,
    ),
    ...turnedUp.map((card) => `Turned up ${cardName(card)}.`),
  ].join(" ");
}

/** What taking a turn back did, where `position` is the one that it has brought back. */
export function undoReport(position, steps) {
  const { card } = mainMove(position, steps);
  if (!card) return "Undone: the reserve is back.";
  const cards = takesOff(steps[0]) ? `the ${suitName(card)} are` : `${cardName(card)} is`;
  return `Undone: ${cards} back in column ${steps[0].from}.`;
}

export function columnReport({ columns, faceDown }, number) {
  const column = columns[number - 1];
  const seen = column.filter((card) => !faceDown.includes(card)).map(cardName);
  const hidden = column.length - seen.length;
  const parts = hidden ? [counted(hidden, "face-down card"), ...seen] : seen;
  return `Column ${number}: ${parts.join(", ") || "empty"}.`;
}

/** Where each card of some moves can go. The first is the one in hand. */
export function placesReport(position, moves) {
  const [{ card: held }] = moves;
  const toColumns = moves.filter((move) => !takesOff(move));
  const sentences = [...new Set(toColumns.map(({ card }) => card))].map((card) => {
    const own = toColumns.filter((move) => move.card === card);
    const places = own.map(({ to }) => placeName(position, to)).join(", ");
    return `${card === held ? "It" : `Or ${cardName(card)}`} can go to ${places}.`;
  });
  if (takesOff(moves[0])) sentences.unshift(`Press again to take the ${suitName(held)} off.`);
  return sentences.join(" ");
}

/** Such as "suits stay, late reserve". The standard rules go without saying. */
export const rulesTitle = ({ rules }) =>
  rules === "standard" ? "" : rules.replaceAll("-", " ").replaceAll(",", ", ");

/** What is unusual comes first, since a phone has no room for the end of a long number. */
export function dealTitle({ name, kind, faceUp, position, realTable }) {
  const variant = [faceUp && "face up", rulesTitle(position)].filter(Boolean).join(", ");
  const numbered = kind === "any" ? `Deal ${name}` : `${KIND_NAMES[kind]} · ${name}`;
  const own = realTable ? "Your real table" : KIND_NAMES.board;
  const title = name === null ? own : numbered;
  return variant ? `${capitalised(variant)} · ${title}` : title;
}

export function clockText(milliseconds) {
  const total = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(total % 60)}`;
}
