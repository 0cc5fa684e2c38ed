import { html } from "../base/dom.js";
import { capitalised, counted } from "../base/words.js";
import { cardIndex } from "../table/card-face.js";
import { cardAt, isReserve, placeCount, unknownCounts } from "./draft.js";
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

/** A reserve that is not known is drawn, but has no place for a card. */
function pileGroup(draft, pile) {
  const heading = isReserve(draft, pile) ? "Res." : String(pile + 1);
  const length = draft.piles[pile] ? placeCount(draft, pile) : 0;
  const places = Array.from({ length }, (_, row) => ({ pile, row }));
  const hidden = unknownCounts(draft)[pile];
  const backs = Array.from({ length: hidden }, () => html("div", { class: "place turned" }));
  const name = capitalised(pileName(draft, pile));
  const label = hidden > 0 ? `${name}, with ${counted(hidden, "face-down card")}` : name;
  return html(
    "div",
    { role: "group", "aria-label": label, ...(length > 0 && { "data-pile": pile }) },
    html("span", { "aria-hidden": true }, heading),
    ...backs,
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
    const hidden = unknownCounts(draft);
    const piles = [...hidden.keys()].filter((pile) => draft.piles[pile] || hidden[pile] > 0);
    const rows = Math.max(...draft.piles.map((_, pile) => hidden[pile] + placeCount(draft, pile)));
    this.element.style.setProperty("--rows", rows);
    this.element.replaceChildren(...piles.map((pile) => pileGroup(draft, pile)));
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
