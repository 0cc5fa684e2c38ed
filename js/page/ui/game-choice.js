// The list of games behind the page's title, and the parts of the page that depend on the game.

import { GAMES } from "../../library/simplesimon.js";
import { byId, html } from "../base/dom.js";

/** The name of the game after the one on the table. */
export function nextGame(session) {
  const index = GAMES.findIndex(({ name }) => name === session.game.position.game.name);
  return GAMES[(index + 1) % GAMES.length].name;
}

/** Hides what the page has for other games: `data-if` and `data-unless` name a property of one. */
function showPartsFor(game) {
  for (const part of document.querySelectorAll("[data-if]")) part.hidden = !game[part.dataset.if];
  for (const part of document.querySelectorAll("[data-unless]")) {
    part.hidden = game[part.dataset.unless];
  }
}

/** In a closed list these keys would choose at once, and so take the game off the table. */
function openInsteadOfChoosing(event) {
  const { key, altKey, ctrlKey, metaKey, target } = event;
  if (altKey || ctrlKey || metaKey || !/^(Arrow|Page|Home|End|\S$)/.test(key)) return;
  event.preventDefault();
  if (key.startsWith("Arrow")) target.showPicker?.();
}

export function keepGameChoice(session, run) {
  const list = byId("game-choice");
  let shown = null;
  function showChoice() {
    const { deal } = session.game;
    const { game } = deal.position;
    list.value = game.name;
    if (deal !== shown) showPartsFor({ ...game, canPeek: game.hidesCards && !deal.realTable });
    shown = deal;
  }
  list.append(...GAMES.map(({ name, title }) => html("option", { value: name }, title)));
  list.addEventListener("keydown", openInsteadOfChoosing);
  list.addEventListener("change", () => run("switchGame", list.value));
  session.onChange(showChoice);
  showChoice();
}
