// The celebration: the whole pack opens into a wreath round the score.

import { DECK } from "../../library/simplesimon.js";
import { byId } from "../base/dom.js";
import { clockText, counted } from "../base/words.js";
import { winRemark } from "../session/scorekeeper.js";
import { announce } from "../ui/announcer.js";
import { cardFace } from "./card-face.js";

export const victory = byId("victory");

export function showVictory(game) {
  const cards = DECK.map((card, place) => {
    const face = cardFace(card);
    face.style.setProperty("--place", place);
    return face;
  });
  const score = `${counted(game.moveCount, "move")} in ${clockText(game.totalTime)}`;
  byId("wreath").replaceChildren(...cards);
  byId("victory-score").textContent = score;
  byId("victory-note").textContent = winRemark(game);
  victory.hidden = false;
  byId("felt").inert = true;
  announce(`You won! ${score}.`);
}

export function hideVictory() {
  if (victory.hidden) return;
  victory.hidden = true;
  byId("felt").inert = false;
  byId("wreath").replaceChildren();
}
