// The parts that dialogs are built from.

import { GAMES } from "../../library/simplesimon.js";
import { html } from "../base/dom.js";

export const row = (...children) => html("div", { class: "row" }, ...children);

export const note = (text = "", attributes = {}) =>
  html("p", { class: "note", ...attributes }, text);

export const status = (id) => html("p", { id, class: "status", role: "status" });

export const submitButton = (label, attributes = {}) =>
  html("button", { type: "submit", class: "button", ...attributes }, label);

export const details = (summary, ...children) =>
  html("details", {}, html("summary", {}, summary), ...children);

export function form(onSubmit, ...children) {
  const node = html("form", {}, ...children);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}

/** A row of radio buttons, with a label for each value. */
export class Choice {
  #inputs;

  constructor(name, legend, labels, onChange = () => {}) {
    this.#inputs = Object.keys(labels).map((value) =>
      html("input", { type: "radio", name, value, required: "" }),
    );
    const options = this.#inputs.map((input) =>
      html("label", {}, input, html("span", {}, labels[input.value])),
    );
    const parts = [html("legend", {}, legend), html("div", {}, ...options)];
    this.element = html("fieldset", { class: "choice" }, ...parts);
    this.element.addEventListener("change", () => onChange(this.value));
  }

  /** Shows only those of its values that are in the list, and returns them. */
  offer(values) {
    for (const input of this.#inputs) input.parentElement.hidden = !values.includes(input.value);
    return this.#inputs.map(({ value }) => value).filter((value) => values.includes(value));
  }

  get value() {
    return this.#inputs.find((input) => input.checked)?.value;
  }

  set value(value) {
    for (const input of this.#inputs) input.checked = input.value === value;
  }
}

export function gameChoice(name, onChange) {
  const titles = Object.fromEntries(GAMES.map((game) => [game.name, game.title]));
  return new Choice(name, "Game", titles, onChange);
}
