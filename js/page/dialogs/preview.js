// Shows the deals on offer in place of a dialog's forms, until the player takes one or goes back.
// An offer is `{label, deal}`.
import { cardName } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { note } from "./fields.js";

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

function cardOf(card, isHidden) {
  if (isHidden) return html("li", { class: "back", "aria-label": "face down" });
  const face = `${card[0].replace("T", "10")}${SYMBOLS[card[1]]}\ufe0e`;
  return html("li", { "data-suit": card[1], "aria-label": cardName(card) }, face);
}

function pictureOf({ columns, reserve, faceDown }) {
  const pile = (name, cards) => html("ol", { "aria-label": name }, ...cards);
  const piles = columns.map((column, index) => {
    const cards = column.map((card) => cardOf(card, faceDown.includes(card)));
    return pile(`Column ${index + 1}`, cards);
  });
  const backs = reserve.map((card) => cardOf(card, true));
  if (backs.length > 0) piles.push(html("span"), pile("Reserve", backs));
  return html("div", { class: "picture" }, ...piles);
}

export class Preview {
  element = html("section", { class: "preview", hidden: "" });
  #onChoose;

  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  show({ question, doubt, offers }) {
    const opener = document.activeElement;
    const heading = html("h3", { tabindex: -1 }, question);
    const kind = offers.length === 1 && !doubt ? "button primary" : "button";
    const parts = offers.flatMap(({ label, deal }) => [
      pictureOf(deal.position),
      button(label, () => this.#onChoose(deal), kind),
    ]);
    const back = button("Back", () => {
      this.hide();
      opener.focus();
    });
    this.element.replaceChildren(heading, ...(doubt ? [note(doubt)] : []), ...parts, back);
    this.element.hidden = false;
    heading.focus();
  }

  hide() {
    this.element.hidden = true;
    this.element.replaceChildren();
  }
}
