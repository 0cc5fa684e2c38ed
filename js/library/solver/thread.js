// A thread that holds the core. Its first message is the compiled module, and the others are calls.
import { instantiate } from "./core.js";

const inBrowser = typeof postMessage === "function";
const port = inBrowser ? globalThis : (await import("node:worker_threads")).parentPort;
let core;

port.onmessage = async ({ data }) => {
  try {
    const answer = core?.call(data.name, data.args);
    core ??= await instantiate(data);
    port.postMessage({ answer, bytesHeld: core.bytesHeld() });
  } catch (error) {
    port.postMessage({ failure: String(error.message ?? error) });
  }
};
