import { gameNamed } from "../../library/simplesimon.js";
import { html } from "../base/dom.js";
import { Choice } from "./fields.js";

// Each answer is a switch of the rules, or none.
const SUITS = { "": "Leaves at once", "suits-may-stay": "May stay", "suits-stay": "Always stays" };
const RESERVE = { "": "When you like", "late-reserve": "Only when stuck" };

/** Asks for a game's rules, one by one. `onChange` gets the game with those rules. */
export class RulesChoice {
  #game = null;
  #choices;

  constructor(onChange) {
    const report = () => {
      const switches = this.#choices.map(({ value }) => value).filter(Boolean);
      onChange(gameNamed(this.#game.name, switches.join(",") || "standard"));
    };
    this.#choices = [
      new Choice("suits", "A finished suit", SUITS, report),
      new Choice("reserve", "The reserve is dealt", RESERVE, report),
    ];
    this.element = html("div", { class: "stack" }, ...this.#choices.map(({ element }) => element));
  }

  show(game) {
    this.#game = game;
    for (const choice of this.#choices) {
      const offered = choice.offer(["", ...game.switches]);
      choice.value = offered.find((each) => game.rules.split(",").includes(each)) ?? "";
      choice.element.hidden = offered.length < 2;
    }
  }
}
