// Gets the solver's two files to run, in a browser or in Node.
/** @import { LoadOptions } from "./types.js" */
/** @import { Thread } from "./workers.js" */

/** @type {any} */
const host = globalThis;
// An Electron window has Node's `process` and a browser's workers.
const IN_NODE = Boolean(host.process?.versions?.node) && !(host.document && host.Worker);

/**
 * A name that is no literal keeps bundlers from looking for Node's modules.
 * @param {string} name
 */
const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/** @type {(file: string, option: string, cause: any) => Error} */
const failure = (file, option, cause) =>
  new Error(
    `${file} could not be loaded (${cause.message}). If a bundler has lost it, or a content ` +
      `security policy bars it, serve the package's ${file} and give its address: ` +
      `load({ ${option}: address })`,
    { cause },
  );

/**
 * In Node an address may be a path, too.
 * @param {string | URL} address
 */
const isPath = (address) => IN_NODE && !/^[a-z]{2,}:/i.test(String(address));

/** @param {string | URL} address */
async function bytesAt(address) {
  if (isPath(address) || (IN_NODE && String(address).startsWith("file:"))) {
    const { readFile } = await fromNode("fs/promises");
    return readFile(isPath(address) ? address : new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  // Not compileStreaming, which needs a content type that not every file server sends.
  return response.arrayBuffer();
}

/**
 * @param {() => NonNullable<LoadOptions["wasm"]>} find It may throw, as where `import.meta` is gone.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileCore(find) {
  try {
    const wasm = find();
    if (wasm instanceof WebAssembly.Module) return wasm;
    const source = /** @type {string | URL | BufferSource} */ (wasm);
    const isBytes = typeof source === "object" && "byteLength" in source;
    return await WebAssembly.compile(isBytes ? source : await bytesAt(source));
  } catch (error) {
    throw failure("simplesimon.wasm", "wasm", error);
  }
}

/**
 * An address from which a worker can run this code.
 * @param {string} code
 */
export const addressOfScript = (code) =>
  new URL(
    IN_NODE
      ? `data:text/javascript,${encodeURIComponent(code)}`
      : URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
  );

/** @type {{createScriptURL: (address: string) => string} | undefined} */
let policy;

/**
 * @param {() => string | URL} find It may throw, as where `import.meta` is gone.
 * @param {(message: any) => void} onMessage
 * @param {(error: unknown) => void} onError
 * @returns {Promise<Thread>}
 */
export async function startThread(find, onMessage, onError) {
  let hasStarted = false;
  /** @param {unknown} message */
  function hear(message) {
    hasStarted = true;
    onMessage(message);
  }
  /** @param {unknown} error */
  const explained = (error) => (hasStarted ? error : failure("built/worker.js", "worker", error));
  try {
    return await newThread(find(), hear, (error) => onError(explained(error)));
  } catch (error) {
    throw explained(error);
  }
}

/** @type {(address: string | URL, hear: (message: any) => void, fail: (error: Error) => void) => Promise<Thread>} */
async function newThread(address, hear, fail) {
  if (IN_NODE) {
    const [{ Worker }, { resolve }] = await Promise.all(["worker_threads", "path"].map(fromNode));
    const script = isPath(address) ? resolve(address) : new URL(address);
    return new Worker(script, { execArgv: [] }).on("message", hear).on("error", fail);
  }
  policy ??= host.trustedTypes?.createPolicy("simplesimon-solver", { createScriptURL: String });
  const thread = new Worker(policy?.createScriptURL(`${address}`) ?? address, { type: "module" });
  thread.onmessage = ({ data }) => hear(data);
  thread.onmessageerror = () => fail(new Error("a message could not be read"));
  thread.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message ?? `no worker starts from ${address}`));
  };
  return thread;
}
