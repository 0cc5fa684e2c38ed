import { daysAfter, today } from "../base/days.js";
import { html, icon } from "../base/dom.js";

const A_MONDAY = "2024-01-01";

const worded = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });

export const dayName = (day) => worded(day, { weekday: "long", day: "numeric", month: "long" });

const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/** A month of days, of which one is chosen. They are radio buttons, so arrow keys go along them. */
export class Calendar {
  #month = html("strong", { "aria-live": "polite" });
  #earlier = this.#turner("previous", "Earlier month", -1);
  #later = this.#turner("next", "Later month", 31);
  #days = html("div", { class: "days", role: "radiogroup", "aria-label": "Day" });
  element = html(
    "div",
    { class: "calendar" },
    html("div", { class: "month" }, this.#earlier, this.#month, this.#later),
    this.#days,
  );
  #markOf;
  #onChoose;
  #first;

  /** `markOf(day)` gives a day's `sign` and `words`, or null. */
  constructor(markOf, onChoose) {
    this.#markOf = markOf;
    this.#onChoose = onChoose;
    this.#days.addEventListener("change", ({ target }) => onChoose(target.value));
  }

  choose(chosen) {
    const first = firstOfMonth(chosen);
    const from = (start, length) => Array.from({ length }, (_, index) => daysAfter(start, index));
    const days = from(first, 31).filter((day) => firstOfMonth(day) === first);
    const heads = from(A_MONDAY, 7).map((day) =>
      html("small", { "aria-hidden": true }, worded(day, { weekday: "short" })),
    );
    const cells = days.map((day) => this.#cell(day, day === chosen));
    cells[0].style.gridColumn = new Date(first).getUTCDay() || 7;
    this.#first = first;
    this.#month.textContent = worded(first, { month: "long", year: "numeric" });
    this.#later.setAttribute("aria-disabled", first === firstOfMonth(today()));
    this.#days.replaceChildren(...heads, ...cells);
    this.#onChoose(chosen);
  }

  #cell(day, checked) {
    const mark = this.#markOf(day);
    const label = [dayName(day), mark?.words].filter(Boolean).join(", ");
    const input = html("input", { type: "radio", name: "day", value: day, "aria-label": label });
    Object.assign(input, { checked, disabled: day > today() });
    const face = [`${Number(day.slice(8))}`, html("b", {}, mark?.sign ?? "")];
    return html("label", { title: label }, input, html("span", { "aria-hidden": true }, ...face));
  }

  /** Its month is the one that lies so many days from the first of this. */
  #turner(name, label, days) {
    const node = html("button", { type: "button", class: "tool", "aria-label": label }, icon(name));
    node.addEventListener("click", () => {
      const day = daysAfter(this.#first, days);
      if (firstOfMonth(day) > today()) return;
      this.choose(firstOfMonth(day) === firstOfMonth(today()) ? today() : day);
    });
    return node;
  }
}
