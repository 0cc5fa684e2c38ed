// Calls the core in other threads. A plain web host allows them no shared memory, so the one way to
// stop a call is to end its worker.

const MOST_WORKERS = 4;
// Most calls end sooner than a new worker would start, so an aborted one gets this long.
const GRACE_MS = 25;
// WebAssembly never gives memory back, so a worker that has grown is replaced.
const MOST_BYTES_HELD = 64 * 2 ** 20;

/** @typedef {{postMessage(message: any): void, terminate(): void, ref?(): void, unref?(): void}} Thread */
/** @typedef {{answer?: unknown, bytesHeld: number, failure?: string}} Reply */
/** @typedef {(hear: (reply: Reply) => void, fail: (error: unknown) => void) => Promise<Thread>} Start */
/** @typedef {{message: object, resolve(answer: unknown): void, reject(error: unknown): void}} Job */
/** @typedef {{thread?: Thread, isReady: boolean, job?: Job}} Worker */

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const abortsBySignal = new WeakMap();

/** @param {Event} event */
function runAborts({ target }) {
  for (const abort of abortsBySignal.get(/** @type {AbortSignal} */ (target)) ?? []) abort();
}

/**
 * Calls that share a signal share one listener, since Node warns of more than ten. Gives the
 * function that stops listening.
 * @type {(signal: AbortSignal, abort: () => void) => () => void}
 */
function onAbort(signal, abort) {
  const aborts = abortsBySignal.get(signal) ?? new Set();
  if (aborts.size === 0) signal.addEventListener("abort", runAborts);
  abortsBySignal.set(signal, aborts.add(abort));
  return () => {
    aborts.delete(abort);
    if (aborts.size === 0) signal.removeEventListener("abort", runAborts);
  };
}

/** A few workers, started as they are needed. */
export class Workers {
  #module;
  #startThread;
  /** @type {Set<Worker>} */
  #workers = new Set();
  /** @type {Set<Job>} */
  #waiting = new Set();

  /**
   * @param {WebAssembly.Module} module
   * @param {Start} startThread
   */
  constructor(module, startThread) {
    this.#module = module;
    this.#startThread = startThread;
  }

  /**
   * The core's answer. An abort rejects at once, with the signal's reason.
   * @param {string} name
   * @param {object} question
   * @param {AbortSignal} [signal]
   */
  call(name, question, signal) {
    /** @type {(() => void) | undefined} */
    let stopListening;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      const job = { message: { name, question }, resolve, reject };
      stopListening =
        signal &&
        onAbort(signal, () => {
          reject(signal.reason);
          this.#drop(job);
        });
      this.#waiting.add(job);
      this.#handOut();
    }).finally(() => stopListening?.());
  }

  #handOut() {
    let starting = 0;
    for (const worker of this.#workers) {
      const [job] = this.#waiting;
      if (!worker.isReady) starting += 1;
      else if (!worker.job && job) {
        this.#waiting.delete(job);
        worker.job = job;
        worker.thread?.postMessage(job.message);
      }
    }
    while (starting++ < this.#waiting.size && this.#workers.size < MOST_WORKERS) this.#start();
    // In Node, a worker with nothing to do must not keep the program running.
    for (const { thread, job } of this.#workers) {
      if (job || this.#waiting.size > 0) thread?.ref?.();
      else thread?.unref?.();
    }
  }

  async #start() {
    /** @type {Worker} */
    const worker = { isReady: false };
    this.#workers.add(worker);
    const fail = (/** @type {unknown} */ error) => this.#fail(worker, error);
    try {
      const thread = await this.#startThread((reply) => this.#hear(worker, reply), fail);
      worker.thread = thread;
      thread.postMessage(this.#module);
    } catch (error) {
      fail(error);
    }
  }

  /** @type {(worker: Worker, reply: Reply) => void} */
  #hear(worker, { answer, bytesHeld, failure }) {
    if (failure) return this.#fail(worker, new Error(failure));
    worker.job?.resolve(answer);
    Object.assign(worker, { isReady: true, job: undefined });
    if (bytesHeld > MOST_BYTES_HELD) this.#replace(worker);
    else this.#handOut();
  }

  /** @param {Job} job */
  #drop(job) {
    this.#waiting.delete(job);
    const worker = [...this.#workers].find((each) => each.job === job);
    if (worker) setTimeout(() => worker.job === job && this.#replace(worker), GRACE_MS);
  }

  /** @param {Worker} worker */
  #replace(worker) {
    if (!this.#end(worker)) return;
    if (this.#workers.size === 0) this.#start();
    this.#handOut();
  }

  /** @type {(worker: Worker, error: unknown) => void} */
  #fail(worker, error) {
    if (!this.#end(worker)) return;
    worker.job?.reject(error);
    if (worker.isReady) return this.#handOut();
    // It could not even start. What waits is left to the others, if there are any.
    if (this.#workers.size > 0) return;
    for (const job of this.#waiting) job.reject(error);
    this.#waiting.clear();
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.thread?.terminate();
    return this.#workers.delete(worker);
  }
}
