import { today } from "../base/days.js";
import { Latest } from "../base/timing.js";
import { counted, rulesTitle } from "../base/words.js";
import { ask } from "../engine/solver.js";
import { mistakesIn, noteRetry } from "../session/lessons.js";
import { noteProgress, progressIn } from "../storage/progress.js";
import { settings } from "../storage/settings.js";
import { say, sayFailure } from "../ui/message.js";
import { basicsOf } from "./basics.js";
import { LearnDialog } from "./dialog.js";
import { Exercise } from "./exercise.js";
import { runAfter, runOf, Stock, TOP_LEVEL } from "./run.js";

const MINING_SECONDS = 30;
const TRAP_TIP = "Beware: the quickest way loses the game.";

const mine = (question) => ask(question, { seconds: MINING_SECONDS });

const newPuzzle = (game, level) =>
  mine(async (simon, budgets) => (await simon.puzzles(1, { game, level, ...budgets }))[0]);

const dailyPuzzle = (game, day) =>
  mine((simon, budgets) => simon.dailyPuzzle(day, { game, ...budgets }));

const puzzleTask = (puzzle) => ({ ...puzzle, tip: puzzle.kind === "trap" ? TRAP_TIP : "" });

/** Where cards are hidden, the mistake lists the `safe` moves: the solver would peek. */
const mistakeTask = ({ position, better, safe }) => ({
  kind: "safe",
  position,
  moves: [better],
  safe,
  goal: safe ? "Find a better move." : "Find a move that keeps the game winnable.",
  moral: safe ? "That is a sound move." : "The game can still be won after that move.",
});

/** All that lies behind Learn: chooses tasks, puts them on the table, and keeps the progress. */
export class Learning {
  #session;
  #view;
  #dialog;
  #finding = new Latest();
  #puzzles = new Stock(newPuzzle);
  #dailies = new Stock(dailyPuzzle);

  constructor(session, view, openGame) {
    this.#session = session;
    this.#view = view;
    this.#dialog = new LearnDialog(openGame);
    session.onChange(({ cause }) => {
      this.#finding.stop();
      session.exercise?.lookAtTable(cause);
    });
  }

  /** Goes straight to the "basics" or to a "mistake", or shows the dialog, perhaps at its "daily". */
  open(part, mistake) {
    if (part === "basics") return this.#basics();
    if (part === "mistake") return this.#tryAgain(mistake);
    this.#puzzles.prepare(this.#game, this.#run.level);
    this.#dailies.prepare(this.#game, today());
    const { deal } = this.#session.ownGame;
    const offers = [this.#basicsOffer, this.#dailyOffer, this.#runOffer, this.#mistakesOffer];
    this.#dialog.open(deal.position.game, offers, part === "daily" ? deal.day : undefined);
  }

  get #game() {
    return this.#session.ownGame.position.game.name;
  }

  #begin(task) {
    new Exercise(this.#session, this.#view, task).begin();
    this.#view.focus();
  }

  /** Begins the task that `find` promises, unless the player has gone on by then. */
  #beginOnceFound(find) {
    say("Finding a puzzle…", { tone: "thinking", quietly: true });
    this.#finding.run(async (signal) => {
      try {
        const task = await find();
        if (!signal.aborted) this.#begin(task);
      } catch (error) {
        if (!signal.aborted) sayFailure(error, () => this.#beginOnceFound(find));
      }
    });
  }

  get #basicsDone() {
    const { done } = progressIn(`basics.${this.#game}`);
    return Number.isInteger(done) && done > 0 ? done : 0;
  }

  get #basicsOffer() {
    const [done, { length }] = [this.#basicsDone, basicsOf(this.#game)];
    let note = `${done} of ${length} done.`;
    if (done === 0) note = `Learn the rules in ${length} small puzzles.`;
    if (done >= length) note = "All done. You can play them again.";
    return { name: "First steps", note, start: () => this.#basics() };
  }

  #basics(asked) {
    const [game, done] = [this.#game, this.#basicsDone];
    const all = basicsOf(game);
    const index = asked ?? (done < all.length ? done : 0);
    const isLast = index === all.length - 1;
    this.#begin({
      ...all[index],
      tap: settings.tap,
      title: `First steps · ${index + 1} of ${all.length}`,
      onSolved: () => noteProgress(`basics.${game}`, { done: Math.max(done, index + 1) }),
      next: () =>
        isLast ? { Puzzles: () => this.#nextPuzzle() } : { Next: () => this.#basics(index + 1) },
    });
  }

  get #dailyOffer() {
    const [game, day] = [this.#game, today()];
    const name = `daily-puzzle.${game}`;
    const find = async () => ({
      ...puzzleTask(await this.#dailies.take(game, day)),
      title: "Puzzle of the day",
      moral: "There is a new one tomorrow.",
      onSolved: (wasShown) => wasShown || noteProgress(name, { solvedOn: day }),
      next: () => ({ "More puzzles": () => this.#nextPuzzle() }),
    });
    const isSolved = progressIn(name).solvedOn === day;
    const note = isSolved ? "Solved. There is a new one tomorrow." : "The same for everyone today.";
    return { name: "Puzzle of the day", note, start: () => this.#beginOnceFound(find) };
  }

  get #run() {
    return runOf(progressIn(`run.${this.#game}`));
  }

  get #runOffer() {
    const { level, solved } = this.#run;
    const state = solved
      ? `${solved} solved at the first try`
      : "They get harder as you get better";
    const note = `Level ${level} of ${TOP_LEVEL}. ${state}.`;
    return { name: "Puzzles", note, start: () => this.#nextPuzzle() };
  }

  #nextPuzzle() {
    const [game, run] = [this.#game, this.#run];
    this.#beginOnceFound(async () => {
      const puzzle = await this.#puzzles.take(game, run.level);
      for (const isRight of [true, false])
        this.#puzzles.prepare(game, runAfter(run, isRight).level);
      return {
        ...puzzleTask(puzzle),
        title: `Puzzle · level ${run.level}`,
        onResult: (isRight) => noteProgress(`run.${game}`, runAfter(this.#run, isRight)),
        next: () => {
          const { level } = this.#run;
          return {
            [level > run.level ? `On to level ${level}` : "Next"]: () => this.#nextPuzzle(),
          };
        },
      };
    });
  }

  get #mistakesOffer() {
    const name = "Your mistakes";
    const all = mistakesIn(this.#game);
    if (all.length === 0) {
      return {
        name,
        note: "None yet. A move that loses a game comes back here as a puzzle, once the coach has reviewed it.",
      };
    }
    const due = all.filter((mistake) => mistake.due <= today());
    const note = due.length
      ? `${counted(due.length, "position")} to try again today.`
      : `${counted(all.length, "position")} saved for another day. You may try now.`;
    return { name, note, start: () => this.#revisit(due.length ? due : all) };
  }

  #revisit([mistake, ...rest]) {
    this.#begin({
      ...mistakeTask(mistake),
      title: ["Your mistakes", rulesTitle(mistake.position)].filter(Boolean).join(" · "),
      tip: "This is from one of your games. Your move here lost it.",
      onResult: (isRight) => noteRetry(mistake, isRight),
      next: () => rest.length > 0 && { Next: () => this.#revisit(rest) },
    });
  }

  #tryAgain(mistake) {
    const { faceUp } = this.#session.ownGame.deal;
    const { onLeave } = mistake;
    this.#begin({ ...mistakeTask(mistake), title: "Try again", faceUp: Boolean(faceUp), onLeave });
  }
}
