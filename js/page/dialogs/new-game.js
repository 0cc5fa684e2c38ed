import { gameNamed, InputError } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { rulesInWords } from "../base/rule-words.js";
import { Latest } from "../base/timing.js";
import { KIND_NAMES } from "../base/words.js";
import { dailyDeal, dealsFairly, findAhead, numberedDeal, randomDeal } from "../session/deals.js";
import { gameOn } from "../session/opening.js";
import {
  changeSetting,
  chosenGame,
  DIFFICULTIES,
  difficultySetting,
  rulesSetting,
  settings,
} from "../storage/settings.js";
import { explain, fetched } from "../ui/failures.js";
import { dialogById, setStatus } from "./dialog.js";
import { onDroppedFiles } from "./dropping.js";
import { Choice, details, form, gameChoice, note, row, status, submitButton } from "./fields.js";
import { RulesChoice } from "./rules-choice.js";
import { UnfinishedGames } from "./unfinished.js";

const STATUS = "new-game-status";
const GRADE_NOTES = {
  easy: "Can be won, and forgives most careless openings.",
  medium: "Can be won, but a careless opening often loses it.",
  hard: "Can be won, but hardly forgives a careless opening.",
};
const gameNotes = ({ width, hidesCards }) =>
  hidesCards
    ? {
        any: "Straight from the shuffle. Most cannot be won, even by one who sees all cards.",
        numbers: "The numbers are PySolFC’s.",
        board: `${width} columns, with a face-down card as <JD>, then “Reserve: 9C 2H 6H”, and ?? for a card that you do not know; or a link.`,
      }
    : {
        any: "Straight from the shuffle. About one in seventeen cannot be won.",
        numbers: "A game number of PySolFC or KPat.",
        board: `${width} columns, one to a line or running down as on the table; a KPat save; or a link.`,
      };
const AS_TYPED = { required: "", autocomplete: "off", autocapitalize: "none", spellcheck: false };

// Below these numbers both programs deal alike, and above them KPat has no game.
const [FIRST_THAT_DIFFERS, KPATS_LAST] = [32000, 2 ** 31 - 1];

/** Both deals of a bare number that PySolFC and KPat deal differently. Or else null. */
async function numberOffers(deal, typed, signal) {
  const number = Number(deal.name);
  // Only PySolFC writes zeros before a number.
  const { game } = deal.position;
  const isBare = /^[#\s]*[1-9]/.test(typed) && "kpat" in game.programs;
  if (!(isBare && number >= FIRST_THAT_DIFFERS && number <= KPATS_LAST)) return null;
  const kpats = await numberedDeal({ game, name: `kpat:${number}` }, signal);
  const offers = [
    { label: `Play PySolFC’s game ${number}`, deal },
    { label: `Play KPat’s game ${number}`, deal: kpats },
  ];
  return { question: `Which game ${number} is yours?`, offers };
}

const reader = () => fetched(import("./paste.js"));

export class NewGameDialog {
  #session;
  #dialog = dialogById("new-game");
  #dealing = new Latest();
  #unfinished;
  #preview = html("section", { class: "preview", hidden: "" });
  #status = status(STATUS);

  #game = gameChoice("game", () => this.#show());
  #difficulty = new Choice(
    "difficulty",
    "Difficulty",
    Object.fromEntries(DIFFICULTIES.map((kind) => [kind, KIND_NAMES[kind]])),
    (kind) => this.#change(difficultySetting(this.#game.value), kind),
  );
  #faceUp = html("input", { type: "checkbox", name: "faceUp" });
  #fairDeals = html("input", { type: "checkbox", name: "fairDeals" });
  #rules = new RulesChoice(({ name, rules }) => this.#change(rulesSetting(name), rules));
  #number = html("input", { id: "deal-number", type: "text", maxlength: 400, ...AS_TYPED });
  #board = html("textarea", { id: "board-text", rows: 6, ...AS_TYPED });
  #notes = {
    dealtBy: note("", { id: "rules-note" }),
    difficulty: note("", { id: "difficulty-note" }),
    rules: note(),
    numbers: note("", { id: "number-note" }),
    board: html("label", { for: "board-text", class: "note" }),
  };
  #bringing;

  constructor(session, run) {
    this.#session = session;
    this.#unfinished = new UnfinishedGames(session, (task) =>
      this.#attempt(this.#unfinished.element, task),
    );
    this.#bringing = details("Paste a board, or open a file", this.#boardForm(run));
    this.#number.placeholder = "116";
    this.#number.setAttribute("aria-describedby", "number-note");
    for (const box of [this.#faceUp, this.#fairDeals]) {
      box.addEventListener("change", () => this.#change(box.name, box.checked));
    }
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#dealing.stop());
    this.#dialog.append(
      this.#preview,
      this.#randomForm(),
      this.#numberForm(),
      this.#unfinished.element,
      this.#bringing,
      details("Other rules", html("form", {}, this.#rules.element, this.#notes.rules)),
      this.#status,
    );
    onDroppedFiles((files) => {
      for (const dialog of document.querySelectorAll("dialog[open]")) {
        if (dialog !== this.#dialog) dialog.close();
      }
      if (!this.#dialog.open) this.open();
      this.#openFiles(files);
    });
  }

  open() {
    this.#game.value = gameNamed(this.#session.game?.position.game).name;
    this.#hidePreview();
    this.#show();
    this.#dialog.showModal();
  }

  get #chosen() {
    return chosenGame(this.#game.value);
  }

  #randomForm() {
    const deal = (fetchDeal) => () =>
      this.#attempt(this.#faceUp.form, async (signal) =>
        gameOn(await fetchDeal(this.#chosen, signal)),
      );
    const faceUp = html(
      "span",
      {},
      "Deal all cards face up",
      html("small", {}, "Then any card can move, and nothing is left to luck"),
    );
    return form(
      deal(randomDeal),
      this.#game.element,
      this.#difficulty.element,
      this.#notes.difficulty,
      html(
        "label",
        { class: "switch" },
        html("span", {}, "Only deals that hints win"),
        this.#fairDeals,
      ),
      html("label", { class: "switch" }, faceUp, this.#faceUp),
      this.#notes.dealtBy,
      row(
        submitButton("Deal", { class: "button primary", autofocus: "" }),
        button("Deal of the day", deal(dailyDeal)),
      ),
    );
  }

  #numberForm() {
    const byNumber = async (signal) => {
      const name = this.#number.value.trim();
      if (name.includes("?")) return this.#read(this.#number, signal);
      const asked = { game: this.#chosen, name, faceUp: settings.faceUp };
      const deal = await numberedDeal(asked, signal);
      const offers = await numberOffers(deal, name, signal);
      return offers ? { ...offers, field: this.#number } : gameOn(deal);
    };
    return form(
      () => this.#attempt(this.#number.form, byNumber),
      html("label", { for: "deal-number" }, "Play a numbered deal"),
      row(this.#number, submitButton("Play deal")),
      this.#notes.numbers,
    );
  }

  #boardForm(run) {
    const picker = html("input", { id: "board-file", type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      this.#openFiles([...picker.files]);
      picker.value = "";
    });
    const edit = () => {
      this.#dialog.close();
      run("editor", this.#game.value);
    };
    return form(
      () => this.#attempt(this.#board.form, (signal) => this.#read(this.#board, signal)),
      row(
        button("Open a file", () => picker.click()),
        button("Tap the cards in", edit),
      ),
      this.#notes.board,
      this.#board,
      submitButton("Play board"),
      picker,
    );
  }

  #change(setting, value) {
    changeSetting(setting, value);
    this.#show();
  }

  #show() {
    const game = this.#game.value;
    const difficulty = settings[difficultySetting(game)];
    const { any, numbers, board } = gameNotes(gameNamed(game));
    this.#difficulty.value = difficulty;
    const hasLuck = gameNamed(game).hidesCards && !settings.faceUp;
    const luck = dealsFairly(this.#chosen) ? "Hints win it without peeking." : "It may take luck.";
    const caveat = hasLuck ? ` ${luck}` : "";
    this.#notes.difficulty.textContent =
      difficulty === "any" ? any : GRADE_NOTES[difficulty] + caveat;
    const rules = rulesInWords(this.#chosen);
    this.#rules.show(this.#chosen);
    this.#notes.rules.textContent = rules;
    this.#notes.dealtBy.textContent = `You chose other rules, below. ${rules}`;
    this.#notes.dealtBy.hidden = this.#chosen === gameNamed(game);
    this.#notes.numbers.textContent = numbers;
    this.#notes.board.textContent = board;
    this.#faceUp.checked = settings.faceUp;
    this.#faceUp.parentElement.hidden = !gameNamed(game).hidesCards;
    this.#fairDeals.checked = settings.fairDeals;
    this.#fairDeals.parentElement.hidden = !hasLuck || difficulty === "any";
    this.#unfinished.show(game);
    findAhead(this.#chosen);
  }

  async #read(field, signal) {
    const { openingOfText } = await reader();
    return { ...(await openingOfText(field.value, this.#game.value, signal)), field };
  }

  /** A board's file goes into the text field, where a fault in it can be mended. */
  #openFiles([file, ...others]) {
    if (!file) return;
    this.#hidePreview();
    this.#bringing.open = true;
    this.#attempt(this.#board.form, async (signal) => {
      if (others.length > 0) throw new InputError("open one file at a time");
      const { boardTextIn, isExport } = await reader();
      if (await isExport(file).catch(() => false)) {
        const { importFile } = await fetched(import("../session/importing.js"));
        return { report: await importFile(this.#session, file) };
      }
      this.#board.value = await boardTextIn(file);
      return this.#read(this.#board, signal);
    });
  }

  /**
   * A task gives a game to open, `offers` that were read from a `field`, or a `report` of what it
   * did. Its words go under the `part` of the dialog that asked.
   */
  #attempt(part, task) {
    part.after(this.#status);
    this.#dealing.run(async (signal) => {
      setStatus(STATUS, "Dealing…");
      try {
        const { report = "", field, ...answer } = await task(signal);
        const { previewOf } = answer.offers ? await fetched(import("./preview.js")) : {};
        signal.throwIfAborted();
        setStatus(STATUS, report);
        if (answer.offers) return this.#showPreview(previewOf(answer, this.#answers(field)));
        if (answer.game) return this.#play(answer);
      } catch (error) {
        setStatus(STATUS, explain(error), true);
      }
      this.#unfinished.show();
    });
  }

  #answers(field) {
    const back = button(field === this.#board ? "Back to the text" : "Back", () => {
      this.#hidePreview();
      field.focus();
      field.form.scrollIntoView({ block: "nearest" });
    });
    return { back, onChoose: (deal) => this.#attempt(this.#preview, () => gameOn(deal())) };
  }

  #showPreview(parts) {
    this.#preview.replaceChildren(...parts);
    this.#preview.hidden = false;
    parts[0].focus();
  }

  #hidePreview() {
    setStatus(STATUS, "");
    this.#preview.hidden = true;
    this.#preview.replaceChildren();
  }

  #play(opening) {
    this.#dialog.close();
    this.#session.open(opening);
  }
}
