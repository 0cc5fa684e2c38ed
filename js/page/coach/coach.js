import { takesOff } from "../base/suits.js";
import { ignoreAbort, Latest } from "../base/timing.js";
import { mainMove, moveName } from "../base/words.js";
import {
  analyse,
  explained,
  findWay,
  GLANCE_SECONDS,
  judge,
  knownVerdict,
  lastWinnable,
} from "../engine/oracle.js";
import { onSettingsChange, settings } from "../storage/settings.js";
import { hush, say, sayFailure } from "../ui/message.js";
import { markDestinations } from "./destinations.js";
import * as sayings from "./sayings.js";

const THINKING_SHOWS_AFTER_MS = 150;
const THOUGHT_SECONDS = 15;
const SETTINGS_THAT_MATTER = ["watch", "supermoves", "tap"];

/**
 * Answers the player's questions. A question is dropped when the position changes.
 *
 * A question is a function that takes `thinking`, which is `{signal, seconds}`. So it can be put
 * again with more seconds.
 */
export class Coach {
  #session;
  #view;
  #run;
  #question = new Latest();
  #shownHint = null;

  constructor(session, view, run) {
    this.#session = session;
    this.#view = view;
    this.#run = run;
    session.onChange(({ cause, remark }) =>
      cause === "auto" ? this.dropQuestion() : this.lookAtTable(remark),
    );
    onSettingsChange((names) => {
      if (session.game && names.some((name) => SETTINGS_THAT_MATTER.includes(name)))
        this.lookAtTable();
    });
  }

  dropQuestion() {
    this.#question.stop();
    this.#view.marks.clearAdvice();
    this.#shownHint = null;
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
    if (game.won) say("Well played.", { tone: "good", quietly: true });
    else if (over) this.#say(over, "bad", { actions: this.#waysOut() });
    else if (finish) this.#say("Only tidying up is left.", "good");
    else if (settings.watch) this.#put((thinking) => this.#verdict(thinking, { brief: true }));
    else if (remark) say(remark);
    else if (takingOff) this.#offerToTakeOff(takingOff);
    else if (!game.started) say(sayings.WELCOME[settings.tap], { quietly: true });
  }

  ask() {
    this.#put((thinking) => this.#verdict(thinking));
  }

  /** Shows a hint, or plays the one that is showing. */
  hint() {
    if (this.#shownHint) this.#session.play([this.#shownHint]);
    else this.#put((thinking) => this.#hint(thinking));
  }

  /** The verdict and the next move at once. */
  advise() {
    this.#put((thinking) => this.#hint(thinking, { withVerdict: true }));
  }

  /** Goes back to the last winnable position, and shows the move that lost the game. */
  rewind() {
    this.#put((thinking) => this.#rewind(thinking));
  }

  /** The next step to the win. Where there is none, the player is told why. */
  async winningStep(signal) {
    try {
      const finding = await this.#findStep({ signal, seconds: THOUGHT_SECONDS });
      if (finding.step) return finding.step;
      this.#put((thinking) => this.#noWin(finding, thinking), { again: (it) => this.#hint(it) });
    } catch (error) {
      sayFailure(error, () => this.#run("autoPlay"), this.#finishing);
    }
    return null;
  }

  /** For the moves of the card in hand, until the signal aborts. */
  markDestinations(moves, signal) {
    if (!settings.markDestinations || this.#session.exercise) return;
    markDestinations(this.#session, this.#view.marks, moves, signal)
      .catch((error) => sayFailure(error, () => this.ask(), this.#finishing))
      .catch(ignoreAbort);
  }

  /**
   * Runs a question, which tells the player its answer. If the solver's verdict is "unknown", it
   * returns that finding instead, and the player is offered `again` with no limit of time.
   */
  #put(question, { seconds = THOUGHT_SECONDS, again = question } = {}) {
    this.dropQuestion();
    if (this.#session.game.won) return;
    this.#question.run(async (signal) => {
      try {
        const unanswered = await question({ signal, seconds });
        signal.throwIfAborted();
        if (unanswered) this.#sayNoAnswer(unanswered, again);
      } catch (error) {
        sayFailure(error, () => this.#put(again), this.#finishing);
      }
    });
  }

  /** Finish stays on offer, whatever else is said. */
  get #finishing() {
    const { finish } = this.#session.options();
    return finish && { Finish: () => this.#session.finish(finish) };
  }

  #say(text, tone, { actions, ...manner } = {}) {
    say(text, { tone, actions: { ...actions, ...this.#finishing }, ...manner });
  }

  #sayVerdict(text, tone, manner) {
    this.#say(sayings.withCaveat(text, this.#session.game), tone, manner);
  }

  #sayNoAnswer({ spent }, question) {
    if (spent === "memory") return this.#say(sayings.OUT_OF_MEMORY, "plain");
    const longer = { "Think longer": () => this.#put(question, { seconds: Infinity }) };
    this.#say(sayings.OUT_OF_TIME, "plain", { actions: longer });
  }

  #offerToTakeOff(move) {
    const actions = { "Take off": () => this.#session.play(move.steps) };
    this.#say(sayings.mayStay(move), "good", { actions, quietly: true });
  }

  /** Waits for the solver, and says so if that takes a while. */
  async #waitFor(answer) {
    const stop = () => {
      this.dropQuestion();
      hush();
    };
    const thinking = () => this.#say("Thinking…", "thinking", { quietly: true });
    const still = () =>
      this.#say("Still thinking: this one is hard.", "thinking", { actions: { Stop: stop } });
    const timers = [
      setTimeout(thinking, THINKING_SHOWS_AFTER_MS),
      setTimeout(still, 1000 * GLANCE_SECONDS),
    ];
    try {
      return await answer;
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  async #verdict(thinking, manner) {
    const { game } = this.#session;
    // The offer to finish already shows that it is won, so this does not count as help.
    if (this.#session.options().finish) return this.#say("Yes, you can still win.", "good");
    const finding = await this.#waitFor(judge(game, game.cursor, thinking));
    if (finding.verdict !== "winnable") return this.#noWin(finding, thinking, manner);
    this.#session.noteHelp();
    this.#sayVerdict("Yes, you can still win.", "good");
  }

  /** The finding on the table's position, with its `step` if it is winnable. */
  async #findStep(thinking) {
    const { game } = this.#session;
    const finding = await this.#waitFor(findWay(game, game.cursor, thinking));
    if (finding.verdict !== "winnable") return finding;
    const step = await this.#waitFor(explained(game.position, finding.line, thinking));
    thinking.signal.throwIfAborted();
    this.#session.noteHint(finding.line);
    return { ...finding, step };
  }

  async #hint(thinking, { withVerdict = false } = {}) {
    const { game } = this.#session;
    const finding = await this.#findStep(thinking);
    const { step } = finding;
    if (!step) return this.#noWin(finding, thinking);
    this.#shownHint = step;
    this.#view.playback.skip();
    this.#view.marks.showMove(step, "hinted");
    const verdict = withVerdict ? `${sayings.withCaveat("This can be won.", game)} ` : "";
    this.#say(`${verdict}${sayings.hintText(game.position, step)}. ${step.why}`, "hint", {
      spoken: `${verdict}Hint: ${moveName(game.position, step)}. ${step.why}`,
      actions: { "Play it": () => this.#run("hint") },
    });
  }

  /** A loss is told at once. Whether the deal was lost too, and why, follow as they are found. */
  async #noWin(finding, { signal }, { brief = false } = {}) {
    if (finding.verdict === "unknown") return finding;
    const { game } = this.#session;
    this.#session.noteHelp();
    const first = this.#lossText();
    this.#sayVerdict(first, "bad", { actions: this.#waysOut() });

    await judge(game, 0, { signal });
    const why = await analyse(game.position, { signal });
    const { reason, cards, winnable_under: otherRules } = brief && !why.winnable_under ? {} : why;
    const loss = otherRules ? sayings.LOST_BY_THE_RULES : this.#lossText();
    const news = [loss !== first && loss, reason].filter(Boolean).join(" ");
    if (!news) return;
    this.#view.playback.skip();
    this.#view.marks.showCards(cards ?? []);
    // A board that was brought from elsewhere may well have been played by those rules.
    const actions =
      otherRules && game.deal.kind === "board"
        ? { "Let suits stay": () => this.#run("changeRules", otherRules) }
        : this.#waysOut();
    this.#sayVerdict(loss, "bad", { actions, detail: reason ?? "", spoken: news });
  }

  get #wasLostFromTheStart() {
    const { game } = this.#session;
    return game.cursor === 0 || knownVerdict(game, 0) === "unwinnable";
  }

  #lossText() {
    const { game } = this.#session;
    if (this.#wasLostFromTheStart) return sayings.lostFromTheStart(game, game.cursor);
    return sayings.gameOver(game.position, this.#session.options().moves) ?? sayings.STILL_MOVES;
  }

  #waysOut() {
    if (this.#wasLostFromTheStart) return { "New game": () => this.#run("newGame") };
    return { "Back to last winnable": () => this.#run("rewind") };
  }

  async #rewind(thinking) {
    const { game } = this.#session;
    const now = await this.#waitFor(judge(game, game.cursor, thinking));
    if (now.verdict === "unknown") return now;
    if (now.verdict === "winnable") return this.#verdict(thinking);
    const { index, proved } = await this.#waitFor(lastWinnable(game, thinking));
    if (index < 0 && proved) return this.#noWin(now, thinking);
    this.#session.noteHelp();
    if (index >= 0) return this.#returnTo(index, proved);
    const longer = () => this.#put((it) => this.#rewind(it), { seconds: Infinity });
    this.#sayVerdict("The game is lost, and no earlier position is proved winnable yet.", "bad", {
      actions: { "Think longer": longer },
    });
  }

  #returnTo(index, proved) {
    const { game } = this.#session;
    this.#session.goTo(index, "rewind");
    this.dropQuestion();
    const blame = proved ? "threw the game away" : "may have lost the game";
    this.#view.marks.showMove(mainMove(game.position, game.turns[index]), "blamed");
    this.#sayVerdict(
      `You can win from here. This ${blame}: ${sayings.turnText(game, index)}.`,
      "good",
    );
  }
}
