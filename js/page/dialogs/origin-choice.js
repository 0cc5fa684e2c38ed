import { gameNamed } from "../../library/simplesimon.js";
import { html } from "../base/dom.js";
import { rulesInWords } from "../base/rule-words.js";
import { Choice, note } from "./fields.js";
import { RulesChoice } from "./rules-choice.js";

const ORIGINS = {
  here: "This page",
  pysolfc: "PySolFC",
  kpat: "KPat",
  aisleriot: "Aisleriot",
  elsewhere: "Elsewhere",
};
const WHY = "Rules differ, and so may the verdict. For real cards, choose “Elsewhere”.";

/** The origin to show for a game of which only the rules are known. */
export const originOf = ({ rules }) => (rules === "standard" ? "here" : "elsewhere");

export const rulesName = (origin) =>
  ({ here: "this page’s rules", elsewhere: "your rules" })[origin ?? "here"] ??
  `${ORIGINS[origin]}’s rules`;

/**
 * Asks where a game comes from, and for its rules only if that does not tell them.
 * `onChange` gets `{origin, game}`, where the game has those rules.
 */
export class OriginChoice {
  #game = null;
  #origin;
  #rules;
  #note = note("", { role: "status" });

  constructor(onChange) {
    this.#origin = new Choice("origin", "Where is the game from?", ORIGINS, (origin) => {
      const rules = { here: "standard", elsewhere: this.#game.rules }[origin] ?? origin;
      onChange({ origin, game: gameNamed(this.#game.name, rules) });
    });
    this.#rules = new RulesChoice((game) => onChange({ origin: "elsewhere", game }));
    const parts = [this.#origin.element, this.#rules.element, this.#note];
    this.element = html("div", { class: "stack origin" }, ...parts);
  }

  /** The `origin` is null until the player has answered. */
  show({ origin, game }) {
    this.#game = game;
    this.#origin.offer(["here", ...Object.keys(game.programs), "elsewhere"]);
    this.#origin.value = origin;
    this.#rules.show(game);
    this.#rules.element.hidden = origin !== "elsewhere";
    this.#note.textContent = origin ? rulesInWords(game) : WHY;
  }
}
