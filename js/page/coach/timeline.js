import { byId, html } from "../base/dom.js";
import { suitsFinishedBetween } from "../base/suits.js";
import { findWay, knownVerdict } from "../engine/oracle.js";

/** A bar for each position of a game: the shorter, the nearer the win; red where it is lost. */
export class Timeline {
  /** For each position, its `verdict` once judged, with a hint's `distance` or what was `spent`. */
  findings;
  #game;
  #bars;

  constructor(game) {
    this.#game = game;
    this.findings = game.positions.map(() => ({}));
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

  /** The positions that more time could settle. */
  get undecided() {
    return [...this.findings.keys()].filter((index) => {
      const { verdict, spent } = this.findings[index];
      return !verdict || (verdict === "unknown" && spent !== "memory");
    });
  }

  /** Judges positions, in the order given. */
  async judge(indices, thinking, onProgress) {
    for (const index of indices) this.#note(index, {});
    for (const index of indices) {
      onProgress();
      const { verdict, line, spent } = await findWay(this.#game, index, thinking);
      this.#note(index, { verdict, spent, distance: line?.length });
    }
    // A later win settles what was left open.
    this.findings.forEach(({ verdict }, index) => {
      const known = verdict === "unknown" && knownVerdict(this.#game, index);
      if (known) this.#note(index, { verdict: known });
    });
  }

  #note(index, finding) {
    const { verdict = "", distance } = finding;
    const { positions } = this.#game;
    this.findings[index] = finding;
    const bar = this.#bars[index];
    bar.dataset.verdict = verdict;
    if (verdict !== "winnable") return;
    const finishesSuit =
      index > 0 && suitsFinishedBetween(positions[index - 1], positions[index]).length > 0;
    bar.classList.toggle("suit-finished", finishesSuit);
    const scale = (this.findings.find((each) => each.distance)?.distance ?? 1) * 1.15;
    bar.style.setProperty("--distance", `${Math.min(100, 10 + (90 * (distance ?? 0)) / scale)}%`);
  }
}
