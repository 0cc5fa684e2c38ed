// A thread that holds the core. Its first message is the compiled module, and the others are calls.
// It is run as built/worker.js, which imports nothing.
import { instantiate } from "./core.js";

const NODE_THREADS = "node:worker_threads";
const inBrowser = typeof postMessage === "function";
const port = inBrowser ? globalThis : (await import(NODE_THREADS)).parentPort;
/** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
let core;

port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    const answer = core?.call(data.name, data.question);
    core ??= await instantiate(data);
    port.postMessage({ answer, bytesHeld: core.bytesHeld() });
  } catch (error) {
    port.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
