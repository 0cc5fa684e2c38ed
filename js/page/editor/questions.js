// What the cards alone cannot tell: the game, how far it is, its rules, and what lies face down.
import { button, html } from "../base/dom.js";
import { counted } from "../base/words.js";
import { Choice, form, gameChoice, note, submitButton } from "../dialogs/fields.js";
import { OriginChoice } from "../dialogs/origin-choice.js";
import { asksIfDealt, faceDownCounts, gameOf, isEmpty, placed } from "./draft.js";

const STAGES = { fresh: "A fresh deal", begun: "A game in play" };
const KNOWN = { no: "No, ask as they appear", yes: "Yes, all of them" };
const RESERVE = { waits: "Not yet", dealt: "It has been dealt" };

/** A count of face-down cards for each column. One that has not been said is null. */
class Counts {
  #row = html("div");
  element = html(
    "fieldset",
    { class: "choice counts" },
    html("legend", {}, "How many cards lie face down in each column?"),
    this.#row,
  );

  constructor(onChange) {
    const countOf = ({ value }) => (value === "" ? null : Number(value));
    this.element.addEventListener("change", () => onChange(this.#lists.map(countOf)));
  }

  show(counts, { hidesCards, fresh }) {
    this.element.hidden = !hidesCards;
    if (this.#lists.length !== counts.length) {
      const labels = counts.map((_, pile) => {
        const list = html("select", {
          required: "",
          "aria-label": `Face down in column ${pile + 1}`,
        });
        return html("label", {}, `Col. ${pile + 1}`, list);
      });
      this.#row.replaceChildren(...labels);
    }
    this.#lists.forEach((list, pile) => {
      const length = Math.max(fresh.heights[pile], counts[pile] + 1);
      const options = Array.from({ length }, (_, count) => new Option(count));
      if (list.length !== length + 1) list.replaceChildren(new Option("?", ""), ...options);
      list.value = counts[pile] ?? "";
    });
  }

  get #lists() {
    return [...this.#row.querySelectorAll("select")];
  }
}

export class Questions {
  #game;
  #stage;
  #origin;
  #known;
  #counts;
  #reserve;
  #remark = note("", { role: "status" });
  #submit = submitButton("", { class: "button primary" });
  #bringBack;
  #copy;

  /** `onAnswer` gets what `answered` takes, and `onGame` a game's name. */
  constructor({ onGame, onAnswer, onBringBack, onCopy, onDone }) {
    this.#game = gameChoice("game", onGame);
    this.#stage = new Choice("stage", "What is on the table?", STAGES, (stage) =>
      onAnswer({ fresh: stage === "fresh" }),
    );
    this.#origin = new OriginChoice(({ origin, game }) => onAnswer({ origin, rules: game.rules }));
    this.#counts = new Counts((counts) => onAnswer({ counts }));
    this.#known = new Choice("known", "Do you know the hidden cards?", KNOWN, (known) =>
      onAnswer({ unknown: known === "no" }),
    );
    this.#reserve = new Choice("reserve", "Has the reserve been dealt?", RESERVE, (reserve) =>
      onAnswer({ dealt: reserve === "dealt" }),
    );
    this.#bringBack = button("", onBringBack);
    this.#copy = button("Start from the game on this page", onCopy);
    const parts = [this.#game, this.#stage, this.#origin, this.#known, this.#counts, this.#reserve];
    this.element = form(
      onDone,
      this.#remark,
      this.#bringBack,
      ...parts.map(({ element }) => element),
      this.#submit,
      this.#copy,
    );
  }

  show({ draft, lastWithCards }, { remark, canCopy }) {
    const empty = isEmpty(draft);
    this.#game.value = draft.game;
    this.#stage.value = draft.fresh ? "fresh" : "begun";
    this.#origin.show({ origin: draft.origin, game: gameOf(draft) });
    this.#counts.show(faceDownCounts(draft), gameOf(draft));
    this.#known.value = draft.unknown ? "no" : "yes";
    this.#known.element.hidden = !gameOf(draft).hidesCards;
    this.#reserve.value = { true: "dealt", false: "waits" }[draft.dealt];
    // A hidden question that could still be required would hold the form up.
    this.#reserve.element.disabled = !asksIfDealt(draft);
    this.#reserve.element.hidden = !asksIfDealt(draft);
    this.#remark.textContent = remark;
    this.#remark.hidden = !remark;
    this.#submit.textContent = empty ? "Enter the cards" : "Back to the cards";
    this.#copy.hidden = !(empty && canCopy);
    this.#bringBack.hidden = !(empty && lastWithCards);
    if (!lastWithCards) return;
    const cards = counted(placed(lastWithCards).length, "card");
    this.#bringBack.textContent = `Bring back the ${cards} that you cleared`;
  }

  focus() {
    this.element.scrollTop = 0;
    this.element.querySelector(":checked").focus({ preventScroll: true });
  }
}
