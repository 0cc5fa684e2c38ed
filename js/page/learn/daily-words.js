// What is said of a deal of the day. None of it gives a move away.
import { clockText, counted, rulesTitle } from "../base/words.js";

export const MARKS = {
  alone: { sign: "★", words: "won alone" },
  helped: { sign: "✓", words: "won with help" },
  auto: { sign: "▹", words: "finished by Auto Play" },
  begun: { sign: "…", words: "not finished" },
  left: { sign: "×", words: "given up" },
};

/** Of a day with its result, if any, and perhaps an unfinished game. */
export function markOf(result, isBegun) {
  if (result?.outcome === "won") {
    if (result.autoPlayed) return MARKS.auto;
    return result.helped ? MARKS.helped : MARKS.alone;
  }
  if (isBegun) return MARKS.begun;
  return result ? MARKS.left : null;
}

export const parText = ({ moves, proved }) =>
  `Par is ${moves} moves: ${proved ? "no win is shorter" : "the shortest win known"}.`;

/** Wins of earlier releases have no count of moves, and any may lack that of mistakes. */
export function winText(result) {
  const { moves, mistakes, time, helped, autoPlayed } = result;
  if (autoPlayed) return "Finished by Auto Play.";
  const figures = [
    Number.isInteger(moves) && counted(moves, "move"),
    Number.isInteger(mistakes) && (mistakes === 0 ? "no mistakes" : counted(mistakes, "mistake")),
    `time ${clockText(time)}`,
  ];
  return `Won ${helped ? "with help" : "alone"}: ${figures.filter(Boolean).join(", ")}.`;
}

export function shareText({ day, position, faceUp }, result, par, link) {
  const game = [position.game.title, faceUp && "face up", rulesTitle(position)].filter(Boolean);
  const outcome = `${markOf(result).sign} ${winText(result)}${par ? ` Par ${par.moves}.` : ""}`;
  return `${game.join(", ")}: deal of the day, ${day}\n${outcome}\n${link}`;
}
