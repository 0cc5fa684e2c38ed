import { byId } from "../base/dom.js";
import { Latest } from "../base/timing.js";
import { counted, mainMove } from "../base/words.js";
import { announce } from "../ui/announcer.js";
import { explain } from "../ui/failures.js";
import { lostFromTheStart, turnText, withCaveat } from "./sayings.js";
import { Timeline } from "./timeline.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** Looks back over the game along a timeline, without changing it. */
export class Review {
  #session;
  #view;
  #coach;
  #panel = byId("review");
  #slider = byId("review-slider");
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
    byId("review-close").addEventListener("click", () => this.close());
    addEventListener("keydown", (event) => this.#onKey(event), true);
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  toggle() {
    if (this.isOpen) this.close();
    else if (this.#session.game.turns.length > 0) this.#open();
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

  #open() {
    const { game } = this.#session;
    this.#coach.dropQuestion();
    if (!game.won) this.#session.noteHelp();
    this.#timeline = new Timeline(game);
    this.#failure = null;
    this.#panel.hidden = false;
    byId("message").hidden = true;
    this.#slider.max = game.turns.length;
    this.#show(game.won ? 0 : game.cursor);
    this.#slider.focus();
    const opened = this.#index;
    this.#judging.run(async (signal) => {
      try {
        await this.#timeline.judge(signal, (index) => index === this.#index && this.#describe());
      } catch (error) {
        this.#failure = explain(error);
      }
      const { losingTurn } = this.#timeline;
      this.#show(this.#index === opened && losingTurn >= 0 ? losingTurn : this.#index);
      announce(this.#describe());
    });
  }

  #hide() {
    this.#judging.stop();
    this.#panel.hidden = true;
    byId("message").hidden = false;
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
    byId("review-text").textContent = text;
    this.#slider.setAttribute("aria-valuetext", text);
    return text;
  }

  #moveText(index) {
    const { game } = this.#session;
    if (!game.turns[index]) return `After ${counted(game.movesBefore(index), "move")}.`;
    return `Move ${game.movesBefore(index) + 1}: ${turnText(game, index)}.`;
  }

  #verdictText(index) {
    const finding = this.#timeline.findings[index];
    if (!finding) return this.#failure ?? "Thinking…";
    if (finding.verdict === "unknown") return "No verdict in time: play from here to ask again.";
    return withCaveat(this.#provedText(index, finding), this.#session.game, index);
  }

  #provedText(index, { verdict, distance }) {
    const { deal, positions } = this.#session.game;
    const { findings, losingTurn } = this.#timeline;
    if (findings[0].verdict === "unwinnable") return lostFromTheStart(deal);
    if (index === losingTurn) return "This threw the game away.";
    if (verdict === "unwinnable") return "The game is lost.";
    if (positions[index].isWon) return "Won!";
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
