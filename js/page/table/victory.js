// The celebration: the whole pack opens into a wreath round the score. Where suits stay on the
// table, the win is shown as it lies, with the score under it.

import { DECK } from "../../library/simplesimon.js";
import { byId } from "../base/dom.js";
import { clockText, counted } from "../base/words.js";
import { winRemark } from "../session/scorekeeper.js";
import { announce } from "../ui/announcer.js";
import { cardFace } from "./card-face.js";

export const victory = byId("victory");

export function showVictory(game) {
  const { suitsStay } = game.position.game;
  const cards = (suitsStay ? [] : DECK).map((card, place) => {
    const face = cardFace(card);
    face.style.setProperty("--place", place);
    return face;
  });
  const score = `${counted(game.moveCount, "move")} in ${clockText(game.totalTime)}`;
  byId("wreath").replaceChildren(...cards);
  byId("victory-score").textContent = score;
  byId("victory-note").textContent = winRemark(game);
  byId("victory-share").hidden = !game.deal.day;
  victory.classList.toggle("as-it-lies", suitsStay);
  victory.hidden = false;
  byId("felt").inert = !suitsStay;
  announce(`You won! ${score}.`);
}

export function hideVictory() {
  if (victory.hidden) return;
  victory.hidden = true;
  byId("felt").inert = false;
  byId("wreath").replaceChildren();
}
