// An exact solver for Simple Simon and Scorpion. simplesimon.d.ts describes what it offers.
import { checkedBudgets, checkedGame, checkedPosition, checkOptions } from "./solver/arguments.js";
import { boardBytes, EFFORTS, gradeFrom, resultFrom, writtenPiles } from "./solver/boards.js";
import { instantiate } from "./solver/core.js";
import { parseName } from "./solver/names.js";
import { compileCore, Workers } from "./solver/workers.js";

export { readBoard } from "./formats/read-board.js";
export { boardText } from "./formats/write-board.js";
export * from "./games/index.js";

const MOST_WORKERS = 4;
// A quick solve usually costs less than a message to a worker, so it is first tried in place.
const IN_PLACE_SECONDS = 0.01;

const SHARED_OPTIONS = ["game", "signal", "maxPositions", "timeout", "memoryMb"];
const SOLVE_OPTIONS = ["quick", "shortest", "explain", ...SHARED_OPTIONS];

function effortOf({ quick, shortest, maxPositions, timeout }) {
  if (quick && shortest) throw new TypeError("quick and shortest exclude each other");
  if (!shortest) return quick ? EFFORTS.quick : EFFORTS.short;
  return (maxPositions ?? timeout) ? EFFORTS.shortestUnbounded : EFFORTS.shortest;
}

export async function load() {
  if (typeof WebAssembly !== "object") throw new Error("the solver needs WebAssembly");
  const module = await compileCore();
  const core = await instantiate(module);
  const workers = new Workers(() => module, MOST_WORKERS);

  function deal(name, options = {}) {
    checkOptions(options, ["game"]);
    const game = checkedGame(options.game);
    const { prefix, digits } = parseName(name, game);
    return writtenPiles(core.call("deal", [game, prefix, digits]).board);
  }

  async function solve(board, options = {}) {
    checkOptions(options, SOLVE_OPTIONS);
    const position = checkedPosition(board, options.game);
    const [positions, seconds, megabytes] = checkedBudgets(options);
    const question = [position.game, boardBytes(position), effortOf(options), !!options.explain];
    if (options.quick && !options.signal && seconds > IN_PLACE_SECONDS) {
      const result = core.call("solve", [...question, positions, IN_PLACE_SECONDS, megabytes]);
      if (result.spent !== "time") return resultFrom(result);
    }
    const args = [...question, positions, seconds, megabytes];
    return resultFrom(await workers.call("solve", args, options.signal));
  }

  async function grade(board, options = {}) {
    checkOptions(options, SHARED_OPTIONS);
    const position = checkedPosition(board, options.game);
    const args = [position.game, boardBytes(position), ...checkedBudgets(options)];
    return gradeFrom(await workers.call("grade", args, options.signal));
  }

  return { deal, solve, grade };
}
