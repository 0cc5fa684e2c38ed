// The page's one solver, which is loaded for the first question.
import { gameNamed, loadSolver, SimpleSimonError } from "../../library/simplesimon.js";

// Little enough that a phone does not close the page for it.
const MEMORY_MB = 256;
const FILES = { wasm: "solver/simplesimon.wasm", worker: "solver/built/worker.js" };

/** The solver cannot run. The message is written for players, and the next question tries again. */
class SolverFailure extends SimpleSimonError {}

let loading = null;
const waitingForRecovery = [];

/** Calls `listener` once the solver has answered, if `error` said that it could not run. */
export function onRecovery(error, listener) {
  if (error instanceof SolverFailure) waitingForRecovery.push(listener);
}

/**
 * Gives what `question(simon, budgets)` does, where `simon` is the loaded solver. Here and in
 * the rest of the page, `thinking` is `{signal, seconds}`.
 */
export async function ask(question, { signal, seconds } = {}) {
  if (typeof WebAssembly !== "object") {
    throw new SolverFailure(
      "This browser has no WebAssembly, or has it switched off. New deals and the coach need it.",
    );
  }
  loading ??= loadSolver(FILES).catch((error) => {
    loading = null;
    throw error;
  });
  try {
    const budgets = { signal, timeout: seconds, memoryMb: MEMORY_MB };
    const answer = await question(await loading, budgets);
    for (const listener of waitingForRecovery.splice(0)) listener();
    return answer;
  } catch (cause) {
    if (cause instanceof SimpleSimonError) throw cause;
    throw new SolverFailure("The solver could not run. Check the connection, and try again.", {
      cause,
    });
  } finally {
    signal?.throwIfAborted();
  }
}

/** Fetches the solver and starts a worker, so that the first question need not wait. */
export const warmUp = () => ask((simon) => simon.solve(Array(gameNamed().width).fill([])));
