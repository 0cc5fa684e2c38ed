/** A stopwatch, in milliseconds. */
export class Clock {
  #banked;
  #since = null;

  constructor(elapsed = 0) {
    this.#banked = elapsed;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.running ? performance.now() - this.#since : 0));
  }

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    if (running === this.running) return;
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : null;
  }

  advanceTo(elapsed) {
    this.#banked += Math.max(0, elapsed - this.elapsed);
  }
}
