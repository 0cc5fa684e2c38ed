import { commandButton } from "../base/dom.js";
import { Latest, sleep } from "../base/timing.js";
import { interceptInput } from "../input/intercept.js";
import { settings } from "../storage/settings.js";
import { say } from "../ui/message.js";
import { hintText, stepText } from "./sayings.js";

const PAUSE_MS = { slow: 1400, normal: 700, fast: 260 };

/** Plays the coach's hints one after another, until the end or any input. */
export class AutoPlay {
  #session;
  #coach;
  #button = commandButton("autoPlay");
  #latest = new Latest();
  /** Gives the input back to the table. Null unless it is playing. */
  #releaseInput = null;

  constructor(session, coach) {
    this.#session = session;
    this.#coach = coach;
    session.onChange(({ cause }) => cause === "auto" || this.#stop());
  }

  toggle() {
    if (this.#releaseInput) this.#interrupt();
    else this.#latest.run((signal) => this.#play(signal));
  }

  async #play(signal) {
    this.#releaseInput = interceptInput(() => this.#interrupt(), {
      except: (event) => this.#isOwnToggle(event),
    });
    this.#show(true);
    this.#coach.dropQuestion();
    for (;;) {
      const step = await this.#coach.nextStep(signal);
      signal.throwIfAborted();
      if (!step) return this.#stop();
      // There is no time to read more than a sentence of the reason.
      const why = step.why.replace(/\. .*/, ".");
      const text = stepText(hintText(this.#session.game.position, step), { ...step, why });
      this.#session.play([step], "auto");
      if (this.#session.game.won) return this.#interrupt();
      say(text, { tone: "hint", quietly: true });
      await sleep(PAUSE_MS[settings.pace] * (step.clears.length ? 2 : 1), signal);
    }
  }

  /** Its own button and key stop it as a toggle: stopping for them too would start it again. */
  #isOwnToggle({ type, key, target }) {
    const pressesButton = type !== "wheel" && [undefined, "Enter", " "].includes(key);
    const ownButton = this.#button.contains(target) && pressesButton;
    return ownButton || (settings.shortcuts && key?.toLowerCase() === "a");
  }

  #interrupt() {
    this.#stop();
    this.#coach.lookAtTable();
  }

  #stop() {
    this.#latest.stop();
    if (!this.#releaseInput) return;
    this.#releaseInput();
    this.#releaseInput = null;
    this.#show(false);
  }

  #show(playing) {
    this.#button.setAttribute("aria-pressed", playing);
    const icon = this.#button.querySelector("use");
    icon.setAttribute(
      "href",
      icon.getAttribute("href").replace(/#.*/, playing ? "#stop" : "#play"),
    );
  }
}
