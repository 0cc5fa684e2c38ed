import { byId, html } from "../base/dom.js";
import { findWay, knownVerdict } from "../engine/oracle.js";

/** A bar for each position of a game: the shorter, the nearer the win; red where it is lost. */
export class Timeline {
  /** For each position judged so far, its `verdict` and, if there is a hint, its `distance`. */
  findings = [];
  #game;
  #bars;

  constructor(game) {
    this.#game = game;
    this.#bars = game.positions.map(() => html("i"));
    byId("review-bars").replaceChildren(...this.#bars);
    byId("review").style.setProperty("--bars", this.#bars.length);
  }

  /** The index of the position whose move lost the game, or -1. */
  get losingTurn() {
    return this.findings.findIndex(
      ({ verdict }, index) =>
        verdict === "winnable" && this.findings[index + 1]?.verdict === "unwinnable",
    );
  }

  async judge(signal, onProgress) {
    for (const index of this.#bars.keys()) {
      const { verdict, line } = await findWay(this.#game, index, { signal });
      this.#note(index, verdict, line?.length);
      onProgress(index);
    }
    // A later win settles what was left open.
    this.findings.forEach(({ verdict }, index) => {
      if (verdict === "unknown") this.#note(index, knownVerdict(this.#game, index) ?? verdict);
    });
  }

  #note(index, verdict, distance) {
    const { turns } = this.#game;
    this.findings[index] = { verdict, distance };
    const bar = this.#bars[index];
    bar.dataset.verdict = verdict;
    if (verdict !== "winnable") return;
    const finishesSuit = turns[index - 1]?.some((step) => step.clears.length > 0) ?? false;
    bar.classList.toggle("suit-finished", finishesSuit);
    const scale = (this.findings.find((each) => each.distance)?.distance ?? 1) * 1.15;
    bar.style.setProperty("--distance", `${Math.min(100, 10 + (90 * (distance ?? 0)) / scale)}%`);
  }
}
