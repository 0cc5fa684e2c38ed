/** @import { LoadOptions } from "./solver/types.js" */
/** @import { Board, GameOptions } from "./games/types.js" */
import { Position } from "./games/position.js";
import { viewOf } from "./games/unknown.js";
import { checkedOptions } from "./options.js";
import { parseBoard, parseGame, parseView } from "./parse-board.js";
import { boardText, planSupermove } from "./plain.js";
import { solverFrom } from "./solver/solver.js";

/** @typedef {Awaited<ReturnType<typeof loadFrom>>} Solver */

/**
 * Throws an InputError that names the fault, unless the board can be a position of its game.
 * @param {Board} board
 * @param {GameOptions} [options]
 */
const position = (board, options) => new Position(board, options);

/**
 * The whole library as one object.
 * @param {LoadOptions | undefined} options
 * @param {import("./solver/solver.js").Files} own The package's files, for those not given.
 */
export async function loadFrom(options, own) {
  const { wasm, worker } = checkedOptions(options, ["wasm", "worker"]);
  const solver = await solverFrom({
    wasm: () => wasm ?? own.wasm(),
    worker: () => worker ?? own.worker(),
  });
  return {
    position,
    viewOf,
    parseBoard,
    parseGame,
    parseView,
    boardText,
    planSupermove,
    ...solver,
  };
}
