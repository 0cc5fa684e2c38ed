// @ts-nocheck
// Puts the library's questions to the module's exports.
import { Position } from "../games/position.js";
import { boardBytes, EFFORTS, gradeFrom, lineBytes, resultFrom, WISHES } from "./boards.js";
import { instantiate as instantiateModule } from "./core.js";

function bytesOf(board) {
  const [table, reserve] = board.replace(/[<>]/g, "").split("|");
  const cards = (pile) => pile?.match(/\w+/g) ?? [];
  const faceDown = board.match(/(?<=<)\w+/g) ?? [];
  return boardBytes({ columns: table.split("/").map(cards), reserve: cards(reserve), faceDown });
}

/** @returns {Promise<{call: (name: string, question: object) => any, bytesHeld: () => number}>} */
export async function instantiate(module) {
  const core = await instantiateModule(module);
  function call(name, question) {
    const { game, board, effort = "short", maxPositions, timeout, memoryMb = 1024 } = question;
    const budgets = [maxPositions ?? 1e9, timeout ?? Infinity, memoryMb];
    const drawn = ({ number, board }) => ({ name: number && String(number), board });
    if (name === "deal") {
      const [, prefix, digits] = /(\D*)(\d+)/.exec(question.name);
      return { name: question.name, ...core.call(name, [game, prefix, digits]) };
    }
    if (name === "draw") {
      const wish = WISHES.indexOf(question.difficulty);
      return drawn(core.call("draw_quickly", [game, question.seed, wish, ...budgets]));
    }
    if (name === "daily_deal") return drawn(core.call(name, [game, question.date, ...budgets]));
    if (name === "turning_point") {
      const piles = board.split(/[/|]/).map((pile) => pile.match(/\S+/g) ?? []);
      const { positions } = new Position(piles, { game }).replay(question.moves);
      const verdicts = positions.map(
        (each) => call("solve", { ...question, board: `${each}`, effort: "quick" }).verdict,
      );
      const last = verdicts.lastIndexOf("winnable");
      const proved = verdicts[last + 1] === "unwinnable";
      return { verdict: verdicts.at(-1), moves_before: last < 0 ? null : last, proved };
    }
    const asked = [game, bytesOf(board)];
    if (name === "grade") return gradeFrom(core.call(name, [...asked, ...budgets]));
    if (name === "play") return core.call("comment_on", [...asked, lineBytes(question.moves)]);
    const level = EFFORTS[effort] + (effort === "shortest" && Boolean(maxPositions ?? timeout));
    const explain = Boolean(question.explain) || name === "hint";
    const result = resultFrom(core.call("solve", [...asked, level, explain, ...budgets]));
    return name === "hint" ? { reason: result.moves[0]?.why, ...result } : result;
  }
  return { call, bytesHeld: core.bytesHeld };
}
