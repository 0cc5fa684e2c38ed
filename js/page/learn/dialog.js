import { button, html, icon } from "../base/dom.js";
import { dialogById } from "../dialogs/dialog.js";
import { note } from "../dialogs/fields.js";
import { Dailies } from "./dailies.js";

/** The list of what there is to learn, above the deals of the day. */
export class LearnDialog {
  #title = html("h2", { id: "learn-title" });
  #offers = html("div", { class: "games" });
  #note = note();
  #dailies;
  #dialog;

  constructor(openGame) {
    const closing = { type: "button", class: "tool", "data-close": "", "aria-label": "Close" };
    this.#dailies = new Dailies((choose) => {
      this.#dialog.close();
      openGame(choose);
    });
    document.body.append(
      html(
        "dialog",
        { id: "learn", "aria-labelledby": "learn-title" },
        html("div", { class: "dialog-head" }, this.#title, html("button", closing, icon("close"))),
        html("form", {}, this.#offers, this.#note),
        this.#dailies.element,
      ),
    );
    this.#dialog = dialogById("learn");
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#dailies.stop());
  }

  /** An offer has a `name`, a `note` and, if there is something to play, `start`. */
  open(game, offers, day) {
    this.#title.textContent = `Learn ${game.title}`;
    const rules = game.rules === "standard" ? "" : " Puzzles go by the standard rules.";
    this.#note.textContent = `Your game waits while you solve a puzzle.${rules}`;
    this.#offers.replaceChildren(...offers.map((offer) => this.#button(offer)));
    this.#dailies.show(game, day);
    this.#dialog.showModal();
    if (day) this.#dailies.focus();
    else this.#offers.firstChild.focus();
  }

  #button({ name, note: text, start }) {
    const words = [html("strong", {}, name), " ", html("small", {}, text)];
    if (!start) return html("p", { class: "resume idle" }, ...words);
    const choose = () => {
      this.#dialog.close();
      start();
    };
    const node = button("", choose, "button resume");
    node.append(...words);
    return node;
  }
}
