import { byId } from "../base/dom.js";
import { Latest } from "../base/timing.js";
import { mainMove } from "../base/words.js";
import { findWay } from "../engine/oracle.js";
import { announce } from "../ui/announcer.js";
import { explain, isExplained } from "../ui/failures.js";
import { fitWords } from "../ui/message.js";
import { betterStep, Hindsight } from "./hindsight.js";
import { betterText, chanceNote, luckText, mistakeText, positionText } from "./review-words.js";
import { THOUGHT_SECONDS } from "./sayings.js";
import { summaryOf } from "./summary.js";
import { drawBars, stopsOf } from "./timeline.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** Looks back over the game along a timeline, without changing it. */
export class Review {
  #session;
  #view;
  #coach;
  #run;
  #panel = byId("review");
  #slider = byId("review-slider");
  #judging = new Latest();
  #looking = new Latest();
  #hindsight = null;
  #stops = [];
  #stop = null;
  /** What is known of the stop on show alone: its `distance` to the win, or the `better` step. */
  #closer = {};
  #summary = "";
  #failure = null;

  constructor(session, view, coach, run) {
    this.#session = session;
    this.#view = view;
    this.#coach = coach;
    this.#run = run;
    session.onChange(() => this.#hide());
    this.#slider.addEventListener("input", () => this.#show(this.#stops[this.#slider.value]));
    const actions = {
      previous: () => this.#step(-1),
      next: () => this.#step(1),
      mistake: () => this.#goTo(this.#nextMistake),
      again: () => this.#tryAgain(),
      better: () => this.#toggleBetter(),
      longer: () => this.#judge({ seconds: Infinity }),
      resume: () => session.goTo(this.#stop.index),
      close: () => this.close(),
    };
    for (const [name, action] of Object.entries(actions)) {
      byId(`review-${name}`).addEventListener("click", action);
    }
    addEventListener("keydown", (event) => this.#onKey(event), true);
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** At a position's `index`, at the mistake that ends a `line`, or else at the worst mistake. */
  open({ index, line } = {}) {
    const { game, exercise } = this.#session;
    // The table may have changed while this was fetched.
    if (this.isOpen || exercise || game.turns.length === 0) return;
    this.#coach.dropQuestion();
    if (!game.won) this.#session.noteHelp({ peeked: false });
    this.#hindsight = new Hindsight(game);
    this.#panel.hidden = false;
    byId("message").hidden = true;
    fitWords();
    this.#summary = "";
    this.#stop = { index: index ?? (game.won ? 0 : game.cursor) };
    this.#judge({ seconds: THOUGHT_SECONDS, line, stays: index !== undefined });
  }

  close() {
    if (!this.isOpen) return;
    this.#hide();
    this.#view.showGame();
    this.#coach.lookAtTable();
  }

  #hide() {
    if (!this.isOpen) return;
    this.#judging.stop();
    this.#looking.stop();
    this.#panel.hidden = true;
    byId("message").hidden = false;
    fitWords();
  }

  #judge({ seconds, line, stays }) {
    const { game } = this.#session;
    const opened = this.#stop.index;
    this.#failure = null;
    this.#panel.ariaBusy = true;
    this.#refresh();
    this.#show(this.#stop);
    this.#slider.focus();
    this.#judging.run(async (signal) => {
      const thinking = { signal, seconds };
      try {
        await this.#hindsight.judge(thinking, () => signal.aborted || this.#refresh());
        this.#show(stays || this.#stop.index !== opened ? this.#stop : this.#mostTelling(line));
        this.#summary = await summaryOf(game, this.#hindsight, thinking);
      } catch (error) {
        this.#failure = explain(error);
      }
      signal.throwIfAborted();
      this.#panel.ariaBusy = false;
      announce(`${this.#summary} ${this.#describe()}`);
    });
  }

  /** The worst mistake, or else the luck that ended a game. */
  #mostTelling(line) {
    const stops = this.#stops;
    const isOver = ({ index }) => {
      const { verdict, best } = this.#hindsight.findingAt(index);
      return verdict === "unwinnable" || best === null;
    };
    const harm = ({ mistake }) => (mistake.fair ? mistake.cost / mistake.chance : 1);
    const faults = stops
      .filter(({ mistake }) => mistake)
      .sort((one, other) => harm(other) - harm(one));
    return (
      faults.find(({ mistake }) => mistake.line === line) ??
      faults.find(({ mistake }) => !mistake.takenBack) ??
      faults[0] ??
      stops[stops.findIndex(isOver) - 1] ??
      this.#stop
    );
  }

  /** Takes in what has been found, and stays at the same stop. */
  #refresh() {
    const { game } = this.#session;
    const { index, mistake } = this.#stop;
    this.#stops = stopsOf(game, this.#hindsight);
    this.#stop =
      this.#stops.find((stop) => mistake && stop.mistake === mistake) ??
      this.#stops.findLast((stop) => stop.index === index);
    drawBars(game, this.#hindsight, this.#stops);
    this.#slider.max = this.#stops.length - 1;
    this.#slider.value = this.#stops.indexOf(this.#stop);
    if (this.#stop.mistake === mistake) this.#describe();
    else this.#show(this.#stop);
  }

  get #nextMistake() {
    const place = this.#stops.indexOf(this.#stop);
    const others = [...this.#stops.slice(place + 1), ...this.#stops.slice(0, place)];
    return others.find(({ mistake }) => mistake);
  }

  #step(by) {
    this.#goTo(this.#stops[this.#stops.indexOf(this.#stop) + by] ?? this.#stop);
  }

  #goTo(stop) {
    this.#show(stop);
    if (document.activeElement !== this.#slider) announce(this.#describe());
  }

  #show(stop) {
    const { game } = this.#session;
    const { index, mistake } = stop;
    const [position, turn] = [game.positions[index], game.turns[index]];
    this.#looking.stop();
    this.#stop = stop;
    this.#closer = {};
    this.#slider.value = this.#stops.indexOf(stop);
    this.#view.showPast(mistake?.position ?? position);
    if (mistake) this.#view.marks.showMove(mistake.move, "blamed", mistake.cards);
    else if (turn) this.#view.marks.showMove(mainMove(position, turn), "hinted");
    this.#describe();
    if (mistake || this.#hindsight.findingAt(index).verdict !== "winnable") return;
    this.#lookCloser(async (thinking) => {
      const { line } = await findWay(game, index, thinking);
      return { distance: line?.length };
    });
  }

  #lookCloser(find) {
    this.#looking.run(async (signal) => {
      const closer = await find({ signal, seconds: THOUGHT_SECONDS }).catch((error) => {
        if (!isExplained(error)) throw error;
        return { failure: explain(error) };
      });
      signal.throwIfAborted();
      this.#closer = closer;
      if (closer.better) this.#view.marks.showMove(closer.better, "hinted");
      const text = this.#describe();
      if (this.#stop.mistake) announce(text);
    });
  }

  #toggleBetter() {
    const { mistake } = this.#stop;
    if (this.#closer.better) return this.#goTo(this.#stop);
    this.#lookCloser(async (thinking) => ({
      better: (await betterStep(mistake, thinking)) ?? mistake.better,
    }));
  }

  #tryAgain() {
    const { mistake } = this.#stop;
    const onLeave = () => this.#run("review", { line: mistake.line });
    this.#run("tryAgain", { ...mistake, onLeave });
  }

  #describe() {
    const { index, mistake } = this.#stop;
    const { verdict, chance } = this.#hindsight.findingAt(index);
    const text = this.#words();
    const isDone = this.#panel.ariaBusy === "false";
    const note = chance !== undefined && !mistake ? chanceNote(this.#session.game) : "";
    byId("review-summary").textContent = `${mistake ? "" : this.#summary} ${note}`.trim();
    byId("review-text").textContent = text;
    byId("review-better").ariaPressed = Boolean(this.#closer.better);
    this.#slider.setAttribute("aria-valuetext", text);
    const shown = {
      mistake: this.#nextMistake,
      // Nobody knows what another move would turn up at a real table.
      again: mistake && !(mistake.fair && this.#session.game.deal.realTable),
      better: mistake,
      longer: isDone && (verdict === "unknown" || !this.#hindsight.isComplete),
      resume: !mistake || mistake.isOnLine,
    };
    for (const [name, isShown] of Object.entries(shown)) {
      const control = byId(`review-${name}`);
      if (!isShown && control === document.activeElement) this.#slider.focus();
      control.hidden = !isShown;
    }
    fitWords({ stay: true });
    return text;
  }

  #words() {
    const { game } = this.#session;
    const { index, mistake } = this.#stop;
    const { better, distance, failure } = this.#closer;
    const hindsight = this.#hindsight;
    if (!mistake) {
      return positionText(game, hindsight, index, {
        distance,
        pending: this.#failure ?? "Thinking…",
      });
    }
    if (better) return betterText(mistake.position, better);
    const findings = () => [index, index + 1].map((each) => hindsight.findingAt(each));
    const luck = mistake.isOnLine && mistake.fair && luckText(game, index, ...findings());
    return failure ?? mistakeText(mistake, luck);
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
