// Calls the core in other threads. A plain web host allows them no shared memory, so the one way to
// stop a call is to end its worker.

const HOME = new URL(
  globalThis.document?.querySelector("link[rel=preload]")?.href ?? "../",
  import.meta.url,
);
const MODULE_URL = new URL("./simplesimon.wasm", HOME);
const WORKER_URL = new URL("./built/worker.js", HOME);
const IN_NODE = Boolean(globalThis.process?.versions?.node) && MODULE_URL.protocol === "file:";

// Most calls end sooner than a new worker would start, so an aborted one gets this long.
const GRACE_MS = 25;
// WebAssembly never gives memory back, so a worker that has grown is replaced.
const MOST_BYTES_HELD = 64 * 2 ** 20;

// A name that is no literal keeps bundlers from looking for Node's modules.
const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

export async function compileCore() {
  if (IN_NODE)
    return WebAssembly.compile(await (await fromNode("fs/promises")).readFile(MODULE_URL));
  const response = await fetch(MODULE_URL);
  if (!response.ok) throw new Error(`${MODULE_URL} gave status ${response.status}`);
  // Not compileStreaming, which needs a content type that not every file server sends.
  return WebAssembly.compile(await response.arrayBuffer());
}

let policy;

async function startThread(onMessage, onError) {
  if (IN_NODE) {
    const { Worker } = await fromNode("worker_threads");
    return new Worker(WORKER_URL, { execArgv: [] }).on("message", onMessage).on("error", onError);
  }
  policy ??= globalThis.trustedTypes?.createPolicy("simplesimon-solver", {
    createScriptURL: () => WORKER_URL.href,
  });
  const thread = new Worker(policy?.createScriptURL("") ?? WORKER_URL, { type: "module" });
  thread.onmessage = ({ data }) => onMessage(data);
  thread.onmessageerror = thread.onerror = (event) => {
    event.preventDefault();
    onError(new Error(event.message ?? `${WORKER_URL} could not be started`));
  };
  return thread;
}

/** Up to `most` workers, started as they are needed. `getModule` promises the compiled core. */
export class Workers {
  #getModule;
  #most;
  #workers = new Set();
  #waiting = [];

  constructor(getModule, most) {
    this.#getModule = getModule;
    this.#most = most;
  }

  /** The core's answer. An abort rejects at once, with the signal's reason. */
  call(name, args, signal) {
    let abort;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { message: { name, args }, resolve, reject };
      abort = () => {
        reject(signal.reason);
        this.#drop(job);
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.push(job);
      this.#handOut();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  #handOut() {
    let starting = 0;
    for (const worker of this.#workers) {
      if (!worker.isReady) starting += 1;
      else if (!worker.job && this.#waiting.length > 0) {
        worker.job = this.#waiting.shift();
        worker.thread.postMessage(worker.job.message);
      }
    }
    while (starting++ < this.#waiting.length && this.#workers.size < this.#most) this.#start();
    // In Node, a worker with nothing to do must not keep the program running.
    for (const { thread, job } of this.#workers) {
      if (job || this.#waiting.length > 0) thread?.ref?.();
      else thread?.unref?.();
    }
  }

  async #start() {
    const worker = { thread: null, isReady: false, job: null };
    this.#workers.add(worker);
    const fail = (error) => this.#fail(worker, error);
    try {
      worker.thread = await startThread((reply) => this.#hear(worker, reply), fail);
      worker.thread.postMessage(await this.#getModule());
    } catch (error) {
      fail(error);
    }
  }

  #hear(worker, { answer, bytesHeld, failure }) {
    if (failure) return this.#fail(worker, new Error(failure));
    worker.job?.resolve(answer);
    Object.assign(worker, { isReady: true, job: null });
    if (bytesHeld > MOST_BYTES_HELD) this.#replace(worker);
    else this.#handOut();
  }

  #drop(job) {
    this.#waiting = this.#waiting.filter((each) => each !== job);
    const worker = [...this.#workers].find((each) => each.job === job);
    if (worker) setTimeout(() => worker.job === job && this.#replace(worker), GRACE_MS);
  }

  #replace(worker) {
    if (!this.#end(worker)) return;
    if (this.#workers.size === 0) this.#start();
    this.#handOut();
  }

  #fail(worker, error) {
    if (!this.#end(worker)) return;
    worker.job?.reject(error);
    if (worker.isReady) this.#handOut();
    // It could not even start. What waits is left to the others, if there are any.
    else if (this.#workers.size === 0) for (const job of this.#waiting.splice(0)) job.reject(error);
  }

  #end(worker) {
    worker.thread?.terminate();
    return this.#workers.delete(worker);
  }
}
