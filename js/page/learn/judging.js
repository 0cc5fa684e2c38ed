// Judges the moves made in a task. A task is a library's puzzle, or one of the kind "safe", which
// asks for one turn that keeps the game winnable or, if it lists them, one of its `safe` moves.
import { cardName, counted } from "../base/words.js";

function coverOf({ columns }, card) {
  const column = columns.find((each) => each.includes(card));
  return column.length - 1 - column.indexOf(card);
}

/** What is missing, in a position that does not meet the goal. */
const SHORTFALLS = {
  "empty-column": () => "no column is empty",
  "finish-suit": () => "no new suit is complete from king to ace",
  trap: (end, card) =>
    `the ${cardName(card)} is still under ${counted(coverOf(end, card), "card")}`,
  win: () => "the game is not won yet",
};

const TOO_MANY = "A run of mixed suits moves piece by piece, and each piece counts as a move.";

/** How many of the moves are those of the task's solution. */
export function movesOnTrack({ position, moves: solution }, moves) {
  const [wanted, reached] = [solution, moves].map((line) => position.replay(line).positions);
  const off = reached.findIndex((each, index) => !each.equals(wanted[index]));
  return off < 0 ? moves.length : off - 1;
}

function missText(task, moves, end) {
  const allowed = task.moves.length;
  if (moves.length > allowed) {
    return `That makes ${moves.length} moves, and you have only ${allowed}. ${TOO_MANY}`;
  }
  const right = movesOnTrack(task, moves);
  const start = right === 1 ? "Your first move was" : `Your first ${right} moves were`;
  const shortfall = SHORTFALLS[task.kind](end, task.card);
  return `You have used your ${counted(allowed, "move")}, and ${shortfall}.${right ? ` ${start} right.` : ""}`;
}

function judgedBySight({ position, safe }, move) {
  const reached = position.play(move);
  if (safe.some((each) => position.play(each).equals(reached))) return { outcome: "solved" };
  return {
    outcome: "missed",
    why: "Going by the cards that you could see, another move is better.",
  };
}

/**
 * The `outcome` of a task's turns: "open", "solved", "unknown", "missed" with `why`, or "lost" with
 * `why`, its `cards` and the `number` of the move. A supermove solves a puzzle if its first single moves do.
 */
export async function judged(simon, task, turns, budgets) {
  const moves = turns.flat();
  if (task.safe) return judgedBySight(task, moves[0]);
  const end = task.position.replay(moves).position;
  const { verdict, mistakes } = end.isWon
    ? { verdict: "winnable" }
    : await simon.review(task.position, moves, budgets);
  if (verdict === "unwinnable") {
    const { why = "", cards, number } = mistakes[0] ?? {};
    return { outcome: "lost", why, cards, number };
  }
  if (verdict !== "winnable") return { outcome: "unknown" };
  if (task.kind === "safe") return { outcome: "solved" };
  // No fewer moves than the solution's can do it.
  const allowed = task.moves.length;
  if (moves.length < allowed) return { outcome: "open" };
  const { position, kind, card } = task;
  const puzzle = { ...position.toJSON(), kind, card, moves: task.moves };
  if (await simon.solvesPuzzle(puzzle, moves.slice(0, allowed))) return { outcome: "solved" };
  return { outcome: "missed", why: missText(task, moves, end) };
}
