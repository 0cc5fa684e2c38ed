import { button, byId } from "../base/dom.js";
import { Latest } from "../base/timing.js";
import { counted, mainMove } from "../base/words.js";
import { announce } from "../ui/announcer.js";
import { explain } from "../ui/failures.js";
import { fitWords } from "../ui/message.js";
import { lostFromTheStart, OUT_OF_TIME, turnText, withCaveat } from "./sayings.js";
import { Timeline } from "./timeline.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** Looks back over the game along a timeline, without changing it. */
export class Review {
  #session;
  #view;
  #coach;
  #panel = byId("review");
  #slider = byId("review-slider");
  #longer = button("Think longer", () => this.#thinkLonger());
  #judging = new Latest();
  #timeline = null;
  #failure = null;

  constructor(session, view, coach) {
    this.#session = session;
    this.#view = view;
    this.#coach = coach;
    session.onChange(() => this.#hide());
    this.#slider.addEventListener("input", () => this.#show(this.#index));
    byId("review-previous").addEventListener("click", () => this.#step(-1));
    byId("review-next").addEventListener("click", () => this.#step(1));
    byId("review-resume").addEventListener("click", () => session.goTo(this.#index));
    byId("review-resume").before(this.#longer);
    byId("review-close").addEventListener("click", () => this.close());
    addEventListener("keydown", (event) => this.#onKey(event), true);
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  close() {
    if (!this.isOpen) return;
    this.#hide();
    this.#view.showGame();
    this.#coach.lookAtTable();
  }

  get #index() {
    return this.#slider.valueAsNumber;
  }

  open() {
    const { game } = this.#session;
    this.#coach.dropQuestion();
    if (!game.won) this.#session.noteHelp();
    this.#timeline = new Timeline(game);
    this.#panel.hidden = false;
    byId("message").hidden = true;
    fitWords();
    this.#slider.max = game.turns.length;
    this.#show(game.won ? 0 : game.cursor);
    this.#slider.focus();
    this.#judge(this.#timeline.undecided);
  }

  /** With no limit of time, and first about the position on show. */
  #thinkLonger() {
    const others = this.#timeline.undecided.filter((index) => index !== this.#index);
    this.#slider.focus();
    this.#judge([this.#index, ...others], Infinity);
  }

  #judge(indices, seconds) {
    const opened = this.#index;
    this.#failure = null;
    this.#judging.run(async (signal) => {
      try {
        await this.#timeline.judge(indices, { signal, seconds }, () => this.#describe());
      } catch (error) {
        this.#failure = explain(error);
      }
      const { losingTurn } = this.#timeline;
      this.#show(this.#index === opened && losingTurn >= 0 ? losingTurn : this.#index);
      announce(this.#describe());
    });
  }

  #hide() {
    if (!this.isOpen) return;
    this.#judging.stop();
    this.#panel.hidden = true;
    byId("message").hidden = false;
    fitWords();
  }

  #step(by) {
    this.#slider.stepUp(by);
    this.#show(this.#index);
    if (document.activeElement !== this.#slider) announce(this.#describe());
  }

  #show(index) {
    const { positions, turns } = this.#session.game;
    this.#slider.value = index;
    this.#view.showPast(positions[index]);
    if (turns[index]) {
      const kind = index === this.#timeline.losingTurn ? "blamed" : "hinted";
      this.#view.marks.showMove(mainMove(positions[index], turns[index]), kind);
    }
    this.#describe();
  }

  #describe() {
    const text = `${this.#moveText(this.#index)} ${this.#verdictText(this.#index)}`;
    const { verdict, spent } = this.#timeline.findings[this.#index];
    byId("review-text").textContent = text;
    this.#slider.setAttribute("aria-valuetext", text);
    this.#longer.hidden = verdict !== "unknown" || spent === "memory";
    fitWords({ stay: true });
    return text;
  }

  #moveText(index) {
    const { game } = this.#session;
    if (!game.turns[index]) return `After ${counted(game.movesBefore(index), "move")}.`;
    return `Move ${game.movesBefore(index) + 1}: ${turnText(game, index)}.`;
  }

  #verdictText(index) {
    const finding = this.#timeline.findings[index];
    if (!finding.verdict) return this.#failure ?? "Thinking…";
    if (finding.spent === "memory") return "No answer: the coach ran out of memory.";
    if (finding.verdict === "unknown") return OUT_OF_TIME;
    return withCaveat(this.#provedText(index, finding), this.#session.game, index);
  }

  #provedText(index, { verdict, distance }) {
    const { game } = this.#session;
    const { findings, losingTurn } = this.#timeline;
    if (findings[0].verdict === "unwinnable") return lostFromTheStart(game, index);
    if (index === losingTurn) return "This threw the game away.";
    if (verdict === "unwinnable") return "The game is lost.";
    if (game.positions[index].isWon) return "Won!";
    return distance ? `The coach wins from here in ${distance}.` : "It can be won from here.";
  }

  #onKey(event) {
    if (!this.isOpen || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") this.close();
    else if (event.key in STEPS) this.#step(STEPS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
