import { takesOff } from "../base/suits.js";
import { ignoreAbort, Latest } from "../base/timing.js";
import { moveName } from "../base/words.js";
import { weigh } from "../engine/fair.js";
import { explained, findWay } from "../engine/oracle.js";
import { playsFair } from "../game/hidden-cards.js";
import { onSettingsChange, settings } from "../storage/settings.js";
import { fetched } from "../ui/failures.js";
import { hush, say } from "../ui/message.js";
import * as sayings from "./sayings.js";
import { Verdicts } from "./verdicts.js";
import { Voice } from "./voice.js";

const SETTINGS_THAT_MATTER = ["watch", "supermoves", "tap", "peek"];

/** Gives hints and aims, and speaks after each change. A change drops the question in hand. */
export class Coach {
  #session;
  #view;
  #run;
  #voice;
  #verdicts;
  #summing = new Latest();
  #summed = null;
  #shownHint = null;
  /** What the player is working on: its `words`, the position at its `start`, and `isMet`. */
  #aim = null;

  constructor(session, view, run) {
    this.#session = session;
    this.#view = view;
    this.#run = run;
    this.#voice = new Voice(session, () => {
      view.marks.clearAdvice();
      this.#shownHint = null;
    });
    this.#verdicts = new Verdicts(session, view, this.#voice, run);
    session.onChange(({ cause, remark }) => {
      if (session.game === this.#summed) this.#summing.stop();
      if (!["move", "undo", "redo"].includes(cause)) this.#aim = null;
      if (cause === "auto") this.dropQuestion();
      else this.lookAtTable(remark);
    });
    onSettingsChange((names) => {
      if (session.game && names.some((name) => SETTINGS_THAT_MATTER.includes(name)))
        this.lookAtTable();
    });
  }

  dropQuestion() {
    this.#voice.drop();
  }

  /** What the coach says unasked, after each change. */
  lookAtTable(remark) {
    this.dropQuestion();
    if (this.#session.exercise) return;
    hush();
    const { game } = this.#session;
    const { moves, finish } = this.#session.options();
    const over = sayings.gameOver(game.position, moves);
    const takingOff = moves.find(takesOff);
    if (!game.positions.slice(0, game.cursor + 1).includes(this.#aim?.start)) this.#aim = null;
    if (game.won) this.#sumUp();
    else if (over) this.#voice.say(over, "bad", { actions: this.#verdicts.waysOut() });
    else if (finish) this.#voice.say("Only tidying up is left.", "good");
    else if (this.#aim) this.#followAim();
    else if (settings.watch) this.#put((it) => this.#verdicts.tell(it, { brief: true }));
    else if (remark) say(remark);
    else if (takingOff) this.#offerToTakeOff(takingOff);
    else if (!game.started) say(sayings.WELCOME[settings.tap], { quietly: true });
  }

  /** Here and below, `leave` may be `{peek}`, which overrides the setting. */
  ask(leave) {
    const { game } = this.#session;
    const actions = !playsFair(game, settings) && { "Give me an aim": () => this.#run("aim") };
    this.#put((thinking) => this.#verdicts.tell(thinking, { actions }), leave);
  }

  rewind(leave) {
    this.#put((thinking) => this.#verdicts.rewind(thinking), leave);
  }

  /** Shows a hint, or plays the one that is showing. The player may want its aim first. */
  hint() {
    if (this.#shownHint) this.#session.play([this.#shownHint]);
    else if (settings.aimFirst && !this.#aim) this.aim();
    else this.#put((thinking) => this.#hint(thinking));
  }

  /** Tells what the hints aim at, and leaves the moves to the player. */
  aim() {
    this.#put((thinking) => this.#setAim(thinking));
  }

  /** The verdict and the next move at once. */
  advise(leave) {
    this.#put((thinking) => this.#hint(thinking, { withVerdict: true }), leave);
  }

  /** The step of a hint. Where there is none, the player is told why. */
  async nextStep(signal) {
    try {
      const { peek } = settings;
      const finding = await this.#findStep({ signal, seconds: sayings.THOUGHT_SECONDS, peek });
      if (finding.step) return finding.step;
      this.#put((it) => this.#verdicts.noWin(finding, it), { again: (it) => this.#hint(it) });
    } catch (error) {
      this.#voice.sayFailure(error, () => this.#run("autoPlay"));
    }
    return null;
  }

  /** For the moves of the card in hand, until the signal aborts. */
  markDestinations(moves, signal) {
    if (!settings.markDestinations || this.#session.exercise) return;
    const thinking = { signal, peek: settings.peek };
    fetched(import("./destinations.js"))
      .then((part) => part.markDestinations(this.#session, this.#view.marks, moves, thinking))
      .catch((error) => this.#voice.sayFailure(error, () => this.ask()))
      .catch(ignoreAbort);
  }

  #put(question, manner) {
    if (!this.#session.game.won) this.#voice.put(question, manner);
  }

  #offerToTakeOff(move) {
    const actions = { "Take off": () => this.#session.play(move.steps) };
    this.#voice.say(sayings.mayStay(move), "good", { actions, quietly: true });
  }

  /**
   * The work goes on if another game is opened, since the statistics need it. Nobody asked for it,
   * so nobody is told if it fails.
   */
  #sumUp() {
    const { game, signal: onTable } = this.#session;
    say("Well played.", { tone: "good", quietly: true });
    this.#summed = game;
    this.#summing.run(async (signal) => {
      const summary = await import("./summary.js")
        .then(({ sumUp }) => sumUp(game, signal))
        .catch(() => null);
      if (summary && !onTable.aborted) say(summary, { tone: "good" });
    });
  }

  /** The finding on the table's position, with the `step` of a hint if there is one. */
  async #findStep(thinking) {
    const { game } = this.#session;
    const { position } = game;
    const waitFor = (answer) => this.#voice.waitFor(answer, thinking.signal);
    if (playsFair(game, thinking)) {
      const finding = await waitFor(weigh(position.view(), thinking));
      if (!finding.move) return finding;
      this.#session.noteHelp({ peeked: false });
      const [step] = position.replay([finding.move]).steps;
      return { ...finding, step: { ...step, why: finding.reason } };
    }
    const finding = await waitFor(findWay(game, game.cursor, thinking));
    if (finding.verdict !== "winnable") return finding;
    const step = await waitFor(explained(position, finding.line, thinking));
    this.#session.noteHint(finding.line);
    return { ...finding, step };
  }

  async #hint(thinking, { withVerdict = false } = {}) {
    const { game } = this.#session;
    const finding = await this.#findStep(thinking);
    const { step } = finding;
    this.#aim = null;
    if (!step) return this.#verdicts.noWin(finding, thinking);
    this.#shownHint = step;
    this.#view.playback.skip();
    this.#view.marks.showMove(step, "hinted");
    const words = (move) => {
      const verdict = withVerdict && sayings.prospect(game, finding);
      const text = [verdict, sayings.stepText(move, step)].filter(Boolean).join(" ");
      return finding.fair ? text : sayings.withCaveat(text, game);
    };
    this.#voice.say(words(sayings.hintText(game.position, step)), "hint", {
      spoken: words(`Hint: ${moveName(game.position, step)}`),
      actions: { "Play it": () => this.#run("hint") },
    });
  }

  async #setAim(thinking) {
    const { game } = this.#session;
    const { isMet } = await fetched(import("./aims.js"));
    thinking.signal.throwIfAborted();
    const finding = await this.#findStep(thinking);
    const { step, fair } = finding;
    this.#aim = null;
    if (!step) return this.#verdicts.noWin(finding, thinking);
    this.#aim = { words: step.aim, start: game.position, isMet };
    this.#sayAim(fair ? sayings.nudge(step) : sayings.withCaveat(sayings.aimAlone(step), game));
  }

  /** The aim stays on show until it is met. Only then is the player's way judged. */
  #followAim() {
    const { words, start, isMet } = this.#aim;
    if (words && !isMet(words, start, this.#session.game.position)) {
      return this.#sayAim(sayings.aimText(words), { quietly: true });
    }
    this.#aim = null;
    if (!words) return this.lookAtTable();
    const actions = { "Next aim": () => this.#run("aim") };
    this.#put((thinking) => this.#verdicts.tell(thinking, { yes: sayings.AIM_MET, actions }));
  }

  #sayAim(text, manner) {
    const actions = { "Show a move": () => this.#run("hint") };
    this.#voice.say(text, "hint", { actions, ...manner });
  }
}
