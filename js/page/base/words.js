// How cards, moves, deals and times are put into words. A hidden card is never named.
import { cardName, SUIT_NAMES } from "../../library/simplesimon.js";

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

export const cardNames = (cards) => cards.map(cardName).join(", ");

export function placeName({ columns }, to) {
  const end = columns[to - 1].at(-1);
  return end ? `${cardName(end)} in column ${to}` : `empty column ${to}`;
}

/** Names a turn by the deepest card that it carries out of its first column. */
export function mainMove({ columns }, steps) {
  if (steps[0].reserve) return { reserve: true };
  const card = columns[steps[0].from - 1].find((each) => steps.some((step) => step.card === each));
  return { card, to: steps.findLast((step) => step.card === card).to };
}

export const moveName = (position, { card, to, reserve }) =>
  reserve ? "deal the reserve" : `${cardName(card)} to ${placeName(position, to)}`;

/** What a turn did, told once it has been played: so it names the cards that it turned up. */
export function turnReport(before, steps) {
  const supermove = steps.length > 1 ? `, in ${steps.length} moves` : "";
  const { faceDown } = before.replay(steps).position;
  const turnedUp = before.faceDown.filter((card) => !faceDown.includes(card));
  return [
    steps[0].reserve
      ? `Dealt ${cardNames(before.reserve)}.`
      : `${capitalised(moveName(before, mainMove(before, steps)))}${supermove}.`,
    ...steps
      .flatMap((step) => step.clears)
      .map((suit) => `${capitalised(SUIT_NAMES[suit])} are finished.`),
    ...turnedUp.map((card) => `Turned up ${cardName(card)}.`),
  ].join(" ");
}

/** What taking a turn back did, where `position` is the one that it has brought back. */
export function undoReport(position, steps) {
  const { card } = mainMove(position, steps);
  if (!card) return "Undone: the reserve is back.";
  return `Undone: ${cardName(card)} is back in column ${steps[0].from}.`;
}

export function columnReport({ columns, faceDown }, number) {
  const column = columns[number - 1];
  const seen = column.filter((card) => !faceDown.includes(card)).map(cardName);
  const hidden = column.length - seen.length;
  const parts = hidden ? [counted(hidden, "face-down card"), ...seen] : seen;
  return `Column ${number}: ${parts.join(", ") || "empty"}.`;
}

/** Where each card of some moves can go. */
export function placesReport(position, moves) {
  const cards = [...new Set(moves.map(({ card }) => card))];
  const sentences = cards.map((card, order) => {
    const own = moves.filter((move) => move.card === card);
    const places = own.map(({ to }) => placeName(position, to)).join(", ");
    return `${order === 0 ? "It" : `Or ${cardName(card)}`} can go to ${places}.`;
  });
  return sentences.join(" ");
}

export function dealTitle({ name, kind }) {
  if (name === null) return KIND_NAMES.board;
  return kind === "any" ? `Deal ${name}` : `${KIND_NAMES[kind]} · ${name}`;
}

export function clockText(milliseconds) {
  const total = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(total % 60)}`;
}
