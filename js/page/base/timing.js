// Waiting, and work that is given up when its signal aborts.

export function sleep(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/** For `.catch`: being given up is no error. */
export function ignoreAbort(error) {
  if (error.name !== "AbortError") throw error;
}

/** Runs one task at a time: starting another, or stopping, aborts the signal of the last. */
export class Latest {
  #controller = null;

  run(task) {
    this.stop();
    this.#controller = new AbortController();
    return task(this.#controller.signal).catch(ignoreAbort);
  }

  stop() {
    this.#controller?.abort();
  }
}
