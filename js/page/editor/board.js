import { html } from "../base/dom.js";
import { capitalised } from "../base/words.js";
import { cardIndex } from "../table/card-face.js";
import { cardAt, isReserve, placeCount } from "./draft.js";
import { liesFaceDown, pileName, placeLabel } from "./progress.js";

function placeButton(draft, place) {
  const card = cardAt(draft, place);
  const isCursor = place.pile === draft.cursor.pile && place.row === draft.cursor.row;
  const kind = card ? "filled" : card === null ? "gap" : "open";
  const node = html("button", {
    type: "button",
    class: `place ${kind}${liesFaceDown(draft, place) ? " turned" : ""}`,
    tabindex: isCursor ? 0 : -1,
    "aria-current": isCursor,
    "aria-label": placeLabel(draft, place),
    "data-row": place.row,
  });
  if (card) {
    node.dataset.suit = card[1];
    node.append(cardIndex(card));
  }
  return node;
}

function pileGroup(draft, pile) {
  const heading = isReserve(draft, pile) ? "Res." : String(pile + 1);
  const places = Array.from({ length: placeCount(draft, pile) }, (_, row) => ({ pile, row }));
  return html(
    "div",
    { role: "group", "aria-label": capitalised(pileName(draft, pile)), "data-pile": pile },
    html("span", { "aria-hidden": true }, heading),
    ...places.map((place) => placeButton(draft, place)),
  );
}

/** The draft's piles in small. `onChoose` gets a tapped `{pile, row}`, with no row beside a card. */
export class Board {
  element = html("div", { class: "editor-board" });

  constructor(onChoose) {
    this.element.addEventListener("click", ({ target }) => {
      const pile = target.closest("[data-pile]")?.dataset.pile;
      const row = target.closest("[data-row]")?.dataset.row;
      if (pile) onChoose({ pile: Number(pile), row: row && Number(row) });
    });
  }

  show(draft) {
    const hadFocus = this.element.contains(document.activeElement);
    const rows = Math.max(...draft.piles.map((_, pile) => placeCount(draft, pile)));
    this.element.style.setProperty("--rows", rows);
    this.element.replaceChildren(...draft.piles.map((_, pile) => pileGroup(draft, pile)));
    this.#cursor.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.focus();
  }

  focus() {
    this.#cursor.focus({ preventScroll: true });
  }

  get #cursor() {
    return this.element.querySelector("[aria-current=true]");
  }
}
