// The game's and the deal's name, wins, time and moves, and which buttons have something to do.

import { byId, commandButton } from "../base/dom.js";
import { clockText, dealTitle } from "../base/words.js";
import { statistics } from "../game/statistics.js";
import { onResultsChange, resultsIn } from "../storage/results.js";

const TICK_MS = 250;

function setText(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = text;
}

export function keepScoreboard(session) {
  const showTime = () => session.game && setText("time", clockText(session.game.clock.elapsed));
  const showWins = () =>
    session.game && setText("wins", statistics(resultsIn(session.game.position.game.name)).wins);

  session.onChange(({ cause }) => {
    const { deal, moveCount, cursor, turns, won } = session.game;
    if (cause === "deal" || cause === "resume") {
      document.title = deal.position.game.title;
      setText("game-name", document.title);
      showWins();
    }
    setText("deal-name", dealTitle(deal));
    setText("moves", moveCount);
    showTime();
    const idle = {
      undo: cursor === 0,
      redo: cursor === turns.length,
      review: turns.length === 0,
      hint: won,
      autoPlay: won,
      ask: won,
    };
    // Not `disabled`, which would drop the keyboard's focus.
    for (const [name, isIdle] of Object.entries(idle)) {
      commandButton(name).setAttribute("aria-disabled", isIdle);
    }
  });
  onResultsChange(showWins);
  setInterval(showTime, TICK_MS);
}
