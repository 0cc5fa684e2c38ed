import { Latest } from "../base/timing.js";
import { GLANCE_SECONDS } from "../engine/oracle.js";
import { settings } from "../storage/settings.js";
import { hush, say, sayFailure } from "../ui/message.js";
import { OUT_OF_MEMORY, OUT_OF_TIME, THOUGHT_SECONDS } from "./sayings.js";

const THINKING_SHOWS_AFTER_MS = 150;

/**
 * Runs one of the player's questions at a time, and speaks for it.
 *
 * A question is a function that takes `thinking`, which is `{signal, seconds, peek}`. So it can be
 * put again with more seconds, or with leave to `peek` at hidden cards.
 */
export class Voice {
  #session;
  #onDrop;
  #question = new Latest();

  constructor(session, onDrop) {
    this.#session = session;
    this.#onDrop = onDrop;
  }

  drop() {
    this.#question.stop();
    this.#onDrop();
  }

  /**
   * Runs a question, which tells the player its answer. If the solver's verdict is "unknown", it
   * returns that finding instead, and the player is offered `again` with no limit of time.
   */
  put(question, { seconds = THOUGHT_SECONDS, peek = settings.peek, again = question } = {}) {
    this.drop();
    this.#question.run(async (signal) => {
      try {
        const unanswered = await question({ signal, seconds, peek });
        signal.throwIfAborted();
        if (!unanswered) return;
        if (unanswered.spent === "memory") return this.say(OUT_OF_MEMORY, "plain");
        const longer = () => this.put(again, { seconds: Infinity, peek });
        this.say(OUT_OF_TIME, "plain", { actions: { "Think longer": longer } });
      } catch (error) {
        this.sayFailure(error, () => this.put(again, { peek }));
      }
    });
  }

  say(text, tone, { actions, ...manner } = {}) {
    say(text, { tone, actions: { ...actions, ...this.#finishing }, ...manner });
  }

  sayFailure(error, retry) {
    sayFailure(error, retry, this.#finishing);
  }

  /** Waits for the solver, and says so if that takes a while. */
  async waitFor(answer, signal) {
    const stop = () => {
      this.drop();
      hush();
    };
    const thinking = () => this.say("Thinking…", "thinking", { quietly: true });
    const still = () =>
      this.say("Still thinking: this one is hard.", "thinking", { actions: { Stop: stop } });
    const timers = [
      setTimeout(thinking, THINKING_SHOWS_AFTER_MS),
      setTimeout(still, 1000 * GLANCE_SECONDS),
    ];
    try {
      return await answer;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      signal.throwIfAborted();
    }
  }

  /** Finish stays on offer, whatever else is said. */
  get #finishing() {
    const { finish } = this.#session.options();
    return finish && { Finish: () => this.#session.finish(finish) };
  }
}
