import { RANKS, SUITS } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { capitalised, cardName, SUIT_NAMES } from "../base/words.js";
import { cardIndex } from "../table/card-face.js";
import { placeOf } from "./draft.js";
import { pileName } from "./progress.js";

/** A key for each card, which fades once the card is placed, and one to mark each suit finished. */
export class Pack {
  element = html("div", { class: "editor-pack", role: "group", "aria-label": "Cards" });
  #cards = new Map();
  #suits = new Map();

  constructor({ onCard, onSuit }) {
    for (const suit of SUITS) {
      for (const card of RANKS.map((rank) => rank + suit)) {
        const key = button(cardIndex(card), () => onCard(card), "key");
        Object.assign(key.dataset, { key: card, suit });
        this.#cards.set(card, key);
        this.element.append(key);
      }
      const key = button("Done", () => onSuit(suit), "key done");
      key.setAttribute("aria-label", `${capitalised(SUIT_NAMES[suit])} are done`);
      this.#suits.set(suit, key);
      this.element.append(key);
    }
    this.#makeTabStop(this.element.firstChild);
    this.element.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
  }

  show(draft) {
    for (const [card, key] of this.#cards) {
      const place = placeOf(draft, card);
      const finished = draft.finished.includes(card[1]);
      const where = place ? `, in ${pileName(draft, place.pile)}` : finished ? ", finished" : "";
      key.classList.toggle("placed", where !== "");
      key.setAttribute("aria-label", cardName(card) + where);
    }
    for (const [suit, key] of this.#suits) {
      key.setAttribute("aria-pressed", draft.finished.includes(suit));
    }
  }

  /** Moves the focus by keys across and rows down, however many keys the screen has in a row. */
  step(across, down) {
    const keys = [...this.element.children];
    const rowLength = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
    keys[keys.indexOf(document.activeElement) + across + down * rowLength]?.focus();
  }

  #makeTabStop(stop) {
    for (const key of this.element.children) key.tabIndex = key === stop ? 0 : -1;
  }
}
