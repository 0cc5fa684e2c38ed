// The entry for a folder that is served as it is: the solver's files are fetched from beside it.
import { loadFrom } from "./load.js";

export * from "./index.js";

/**
 * Loads the solver. Its workers start when they are needed.
 * @param {import("./solver/types.js").LoadOptions} [options]
 * @returns {Promise<import("./load.js").Solver>}
 */
export const load = (options) =>
  loadFrom(options, {
    wasm: () => new URL("./simplesimon.wasm", import.meta.url),
    worker: () => new URL("./built/worker.js", import.meta.url),
  });
