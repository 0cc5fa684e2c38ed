import { RANKS, SUITS } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { cardName } from "../base/words.js";
import { cardIndex } from "../table/card-face.js";
import { placeOf } from "./draft.js";
import { pileName } from "./progress.js";

export function cardKey(card, onCard) {
  const key = button(cardIndex(card), () => onCard(card), "key");
  Object.assign(key.dataset, { key: card, suit: card[1] });
  key.setAttribute("aria-label", cardName(card));
  return key;
}

/** The rank that a typed letter stands for, if any. */
export const rankTyped = (letter) =>
  [...RANKS].find((rank) => rank === letter.replace(/^[01]$/, "T"));

export const askSuit = (rank) => `${rank.replace("T", "10")} of… type S, H, C or D.`;

/** A key for each card, which fades once the card is placed. */
export class Pack {
  element = html("div", { class: "editor-pack", role: "group", "aria-label": "Cards" });

  constructor(onCard) {
    for (const card of RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit))) {
      this.element.append(cardKey(card, onCard));
    }
    this.#makeTabStop(this.element.firstChild);
    this.element.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
  }

  show(draft) {
    for (const key of this.element.children) {
      const place = placeOf(draft, key.dataset.key);
      const where = place ? `, in ${pileName(draft, place.pile)}` : "";
      key.classList.toggle("placed", where !== "");
      key.setAttribute("aria-label", cardName(key.dataset.key) + where);
    }
  }

  /** Moves the focus to the neighbouring key, however the screen has laid them out. */
  step(across, down) {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    const next = document.elementFromPoint(x + (across + 0.5) * width, y + (down + 0.5) * height);
    next?.closest(".key")?.focus();
  }

  #makeTabStop(stop) {
    for (const key of this.element.children) key.tabIndex = key === stop ? 0 : -1;
  }
}
