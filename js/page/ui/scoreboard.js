// The game's and the deal's name, wins, time and moves, and which buttons have something to do.

import { byId, commandButton } from "../base/dom.js";
import { clockText, dealTitle } from "../base/words.js";
import { statistics } from "../game/statistics.js";
import { onResultsChange, resultsIn } from "../storage/results.js";

const TICK_MS = 250;

function setText(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

/** For each command that can have nothing to do: why it has not, or else false. */
export function excuses({ cursor, turns, won, exercise }) {
  const over = won && "The game is won.";
  const inPuzzle = exercise && "That is for whole games. In a puzzle, try Hint.";
  return {
    undo: cursor === 0 && "There is no move to undo.",
    redo: cursor === turns.length && "There is no move to redo.",
    review: inPuzzle || (turns.length === 0 && "There is no move to review yet."),
    hint: !exercise && over,
    autoPlay: inPuzzle || over,
    ask: inPuzzle || over,
  };
}

export function keepScoreboard(session) {
  const showTime = () => session.game && setText("time", clockText(session.game.clock.elapsed));
  const showWins = () =>
    session.game && setText("wins", statistics(resultsIn(session.game.position.game.name)).wins);

  session.onChange(({ cause }) => {
    const { deal, moveCount, exercise } = session.game;
    if (cause === "deal" || cause === "resume") {
      document.title = deal.position.game.title;
      setText("game-name", document.title);
      showWins();
    }
    setText("deal-name", exercise?.title ?? dealTitle(deal));
    setText("moves", moveCount);
    showTime();
    // Not `disabled`, which would drop the keyboard's focus.
    for (const [name, excuse] of Object.entries(excuses(session.game))) {
      commandButton(name).setAttribute("aria-disabled", Boolean(excuse));
    }
  });
  onResultsChange(showWins);
  setInterval(showTime, TICK_MS);
}
