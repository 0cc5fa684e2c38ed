// The entry that the package's name stands for. It holds the solver's files as text, so that a
// bundler has no file to find.
import { WASM, WORKER } from "./built/files.js";
import { loadFrom } from "./load.js";
import { addressOfScript } from "./solver/files.js";

export * from "./index.js";

/** @type {URL} */
let worker;

/** @param {import("./solver/types.js").LoadOptions} [options] */
export const load = (options) =>
  loadFrom(options, {
    wasm: () => Uint8Array.from(atob(WASM), (letter) => letter.charCodeAt(0)),
    worker: () => (worker ??= addressOfScript(WORKER)),
  });
