// Everything that a button or a shortcut can do, by name.

import { gameNamed, Position } from "../library/simplesimon.js";
import { Latest } from "./base/timing.js";
import { AutoPlay } from "./coach/auto-play.js";
import { Coach } from "./coach/coach.js";
import { NewGameDialog } from "./dialogs/new-game.js";
import { onDemand } from "./dialogs/on-demand.js";
import { openRules } from "./dialogs/rules.js";
import { openSettings } from "./dialogs/settings.js";
import { openEditor, playAlong, reopenEditor } from "./editor/entry.js";
import { listenToInput } from "./input/index.js";
import { loadLearning } from "./learn/entry.js";
import { boardDeal, keepDealAhead } from "./session/deals.js";
import { firstGame, gameOn, latestGameOf } from "./session/opening.js";
import { toggleFullscreen, zoomBy } from "./ui/appearance.js";
import { flash, say, sayFailure } from "./ui/message.js";
import { excuses } from "./ui/scoreboard.js";

/** Makes the buttons, keys and table work. Returns the function that runs a command. */
export function setUpCommands(session, view) {
  const coach = new Coach(session, view, run);
  const autoPlay = new AutoPlay(session, coach);
  let review = null;
  const openReview = onDemand(async () => {
    review = new (await import("./coach/review.js")).Review(session, view, coach, run);
    return review;
  });
  const newGame = new NewGameDialog(session, run);
  const share = onDemand(async () => new (await import("./dialogs/share.js")).ShareDialog(session));
  const statistics = onDemand(
    async () => new (await import("./dialogs/statistics.js")).StatisticsDialog(session),
  );
  const learn = onDemand(() => loadLearning(session, view, openGame));
  const dealing = new Latest();
  let hand = null;

  /** Opens the game that `choose` finds, unless the player has gone on to another by then. */
  function openGame(choose) {
    say("Dealing…", { tone: "thinking", quietly: true });
    return dealing.run(async (signal) => {
      try {
        const opening = await choose(signal);
        signal.throwIfAborted();
        session.open(opening);
      } catch (error) {
        sayFailure(error, () => openGame(choose));
      }
    });
  }

  /** Puts a position on the table, with its verdict and its next move. */
  function advise(position, realTable) {
    session.open(gameOn(boardDeal({ position, realTable }), { asDealt: true }));
    // Whoever entered the face-down cards knows them, and wants the answer with them.
    coach.advise({ peek: true });
  }

  const editing = () => ({ position: session.game?.position, onDone: advise });

  const onGame = {
    restart: () => session.restart(),
    undo: () => session.undo(),
    redo: () => session.redo(),
    hint: () => (session.exercise ?? coach).hint(),
    aim: () => session.exercise || coach.aim(),
    ask: (leave) => coach.ask(leave),
    rewind: (leave) => (session.exercise ? session.restart() : coach.rewind(leave)),
    autoPlay: () => autoPlay.toggle(),
    review: (where) => (review?.isOpen ? review.close() : openReview(where)),
    changeRules: (rules) => advise(new Position(session.game.position, { rules })),
  };
  const onPage = {
    start: () => openGame(firstGame),
    switchGame: (name) => openGame((signal) => latestGameOf(name, signal)),
    newGame: () => newGame.open(),
    editor: (game) => openEditor(editing(), game),
    share: () => session.game && share(view.shown),
    learn: (part) => session.game && learn(part),
    tryAgain: (mistake) => learn("mistake", mistake),
    statistics,
    settings: openSettings,
    rules: () => openRules(gameNamed(session.game?.position.game).name),
    zoomIn: () => zoomBy(1),
    zoomOut: () => zoomBy(-1),
    fullscreen: toggleFullscreen,
  };

  function run(name, argument) {
    if (name in onPage) return onPage[name](argument);
    if (!session.game) return;
    hand.release();
    if (name !== "review") review?.close();
    const excuse = excuses(session.game)[name];
    if (excuse) flash(excuse);
    else onGame[name](argument);
  }

  keepDealAhead(session);
  session.onChange(() => {
    dealing.stop();
    if (hand) return;
    hand = listenToInput({ session, view, coach, run });
    reopenEditor(editing());
  });
  playAlong(session, view);
  for (const button of document.querySelectorAll("[data-command]")) {
    button.addEventListener("click", () => run(button.dataset.command, button.dataset.argument));
  }
  return run;
}
