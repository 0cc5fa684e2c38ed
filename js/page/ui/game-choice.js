// The list of games behind the page's title.

import { GAMES } from "../../library/simplesimon.js";
import { byId, html } from "../base/dom.js";

/** The name of the game after the one on the table. */
export function nextGame(session) {
  const index = GAMES.findIndex(({ name }) => name === session.game.position.game.name);
  return GAMES[(index + 1) % GAMES.length].name;
}

export function keepGameChoice(session, run) {
  const list = byId("game-choice");
  const showChoice = () => {
    list.value = session.game.position.game.name;
  };
  list.append(...GAMES.map(({ name, title }) => html("option", { value: name }, title)));
  list.addEventListener("change", () => run("switchGame", list.value));
  session.onChange(showChoice);
  showChoice();
}
