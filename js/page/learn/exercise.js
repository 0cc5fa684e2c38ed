import { ignoreAbort } from "../base/timing.js";
import { capitalised, counted, moveName } from "../base/words.js";
import { ask } from "../engine/solver.js";
import { Game } from "../game/game.js";
import { flash, say, sayFailure } from "../ui/message.js";
import { judged, movesOnTrack } from "./judging.js";

const JUDGING_SECONDS = 15;
const THINKING_SHOWS_AFTER_MS = 300;

/**
 * A task on the table: says its goal, judges each move, and shows the solution.
 *
 * Beside what `judged` needs, a task has its `title` and `goal`, and may have a `tip` to go under
 * the goal, a `moral` for the end, `faceUp`, and what a `tap` does. Its `onResult(isRight)` hears of
 * the first try alone, and `onSolved(wasShown)` of any that succeeds. `next()` gives the buttons that
 * lead on, and `onLeave()` runs once the player's own game is back.
 */
export class Exercise {
  /** Whether this try is over, so that the table takes no more moves. */
  isJudged = false;
  #session;
  #view;
  #task;
  #hasResult = false;
  #isShowing = false;
  #isSolved = false;
  #shownStep = null;

  constructor(session, view, task) {
    this.#session = session;
    this.#view = view;
    this.#task = task;
    this.title = task.title;
    // The place is part of the answer, and the one that a tap would choose is often wrong.
    this.tap = task.tap ?? "pick";
  }

  begin() {
    const { position, faceUp = true } = this.#task;
    const deal = { name: null, kind: "board", faceUp, position };
    const game = new Game({ deal, id: "exercise" });
    this.#session.turnTo(Object.assign(game, { exercise: this }));
  }

  /** To be called after each change, with its cause. */
  lookAtTable(cause) {
    const moves = this.#moves;
    const { length } = this.#task.moves;
    this.#shownStep = null;
    this.#isSolved = false;
    this.#isShowing &&= cause !== "restart" && movesOnTrack(this.#task, moves) === moves.length;
    this.isJudged = moves.length >= length;
    if (this.#isShowing && !this.isJudged) return this.#showStep();
    if (!this.isJudged) this.#sayGoal();
    if (moves.length > 0) this.#judge().catch(ignoreAbort);
  }

  /** Shows the solution's next move, after taking back any that left it. Then plays it. */
  hint() {
    if (this.#isSolved) return flash("You have solved this one.");
    if (this.#shownStep) return this.#session.play([this.#shownStep]);
    const { game } = this.#session;
    const right = Math.min(movesOnTrack(this.#task, this.#moves), this.#task.moves.length - 1);
    const cursor = game.positions.findLastIndex(
      (_, index) => index <= game.cursor && game.movesBefore(index) <= right,
    );
    const goesBack = cursor < game.cursor;
    if (goesBack) this.#session.goTo(cursor, "rewind");
    this.#showStep(goesBack ? " Your try went another way, and was taken back." : "");
  }

  get #turns() {
    const { turns, cursor } = this.#session.game;
    return turns.slice(0, cursor);
  }

  get #moves() {
    return this.#turns.flat();
  }

  get #wayOut() {
    const leave = () => {
      this.#session.turnTo();
      this.#task.onLeave?.();
    };
    return { "Back to game": leave };
  }

  #note(isRight) {
    if (!this.#hasResult) this.#task.onResult?.(isRight);
    this.#hasResult = true;
  }

  #sayGoal() {
    const { goal, tip = "", moves } = this.#task;
    const played = this.#moves.length;
    const left = `${counted(moves.length - played, "move")} left.`;
    // There is always a detail, so that the first move does not shift the table.
    const detail = played ? `${left} ${tip}` : tip || "Drag a card, or tap it and then its place.";
    say(goal, { detail, spoken: played ? left : `${goal} ${tip}`, actions: this.#wayOut });
  }

  #showSolution() {
    this.#isShowing = true;
    this.#session.goTo(0, "rewind");
  }

  #showStep(remark = "") {
    const { position, moveCount } = this.#session.game;
    const { moves } = this.#task;
    [this.#shownStep] = position.replay([moves[moveCount]]).steps;
    this.#note(false);
    this.#view.playback.skip();
    this.#view.marks.showMove(this.#shownStep, "hinted");
    const text = moves.length > 1 ? `Move ${moveCount + 1} of ${moves.length}` : "A good move";
    const detail = `${capitalised(moveName(position, this.#shownStep))}.${remark}`;
    const actions = { "Play it": () => this.hint(), ...this.#wayOut };
    say(text, { tone: "hint", detail, spoken: `${text}. ${detail}`, actions });
  }

  async #judge() {
    const { signal } = this.#session;
    const wait = () => this.isJudged && say("Checking…", { tone: "thinking", quietly: true });
    const timer = setTimeout(() => signal.aborted || wait(), THINKING_SHOWS_AFTER_MS);
    const [task, turns] = [this.#task, this.#turns];
    try {
      const question = (simon, budgets) => judged(simon, task, turns, budgets);
      this.#tell(await ask(question, { signal, seconds: JUDGING_SECONDS }));
    } catch (error) {
      sayFailure(error, () => this.lookAtTable());
    } finally {
      clearTimeout(timer);
    }
  }

  #tell({ outcome, why, cards, number }) {
    if (outcome === "open" || (outcome === "unknown" && !this.isJudged)) return;
    this.isJudged = true;
    if (outcome === "solved") return this.#praise();
    const actions = {
      "Try again": () => this.#session.goTo(0, "rewind"),
      "Show me": () => this.#showSolution(),
      ...(this.#task.onLeave && this.#wayOut),
    };
    if (outcome === "unknown") {
      return say("The coach cannot tell in time whether that keeps the win.", { actions });
    }
    this.#note(false);
    if (cards) this.#view.marks.showCards(cards);
    const loser = number < this.#moves.length ? `Move ${number}` : "That";
    const text = outcome === "lost" ? `${loser} loses the game.` : "Not quite.";
    say(text, { tone: "bad", detail: why, spoken: `${text} ${why}`, actions });
  }

  #praise() {
    const task = this.#task;
    this.#isSolved = true;
    this.#note(true);
    task.onSolved?.(this.#isShowing);
    const text = this.#isShowing ? "That is the way." : "Solved!";
    const detail = task.moral ?? "No fewer moves can do it.";
    const actions = { ...task.next?.(), ...this.#wayOut };
    say(text, { tone: "good", detail, spoken: `${text} ${detail}`, actions });
  }
}
