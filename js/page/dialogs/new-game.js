import { gameNamed, InputError } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { Latest } from "../base/timing.js";
import { KIND_NAMES } from "../base/words.js";
import { SEES_ALL } from "../coach/sayings.js";
import { readLinkIn } from "../game/links.js";
import { dailyDeal, numberedDeal, randomDeal } from "../session/deals.js";
import { gameOn, linkedGame } from "../session/opening.js";
import { changeSetting, DIFFICULTIES, difficultySetting, settings } from "../storage/settings.js";
import { explain } from "../ui/failures.js";
import { dialogById, setStatus } from "./dialog.js";
import { Choice, details, form, gameChoice, note, row, status, submitButton } from "./fields.js";
import { Preview } from "./preview.js";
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
        board: `${width} columns, with a face-down card as <JD>, then “Reserve: 9C 2H 6H”; or a link.`,
      }
    : {
        any: "Straight from the shuffle. About one in seventeen cannot be won.",
        numbers: "A game number of PySolFC or KPat.",
        board: `${width} columns, one to a line or running down as on the table; a saved game; or a link.`,
      };
const AS_TYPED = { required: "", autocomplete: "off", autocapitalize: "none", spellcheck: false };

// Below these numbers both programs deal alike, and above them KPat has no game.
const [FIRST_THAT_DIFFERS, KPATS_LAST] = [32000, 2 ** 31 - 1];

/** Both deals of a bare number that PySolFC and KPat deal differently. Or else null. */
export async function numberOffers(deal, typed, signal) {
  const number = Number(deal.name);
  // Only PySolFC writes zeros before a number.
  const isBare = /^[#\s]*[1-9]/.test(typed) && deal.position.game === gameNamed();
  if (!(isBare && number >= FIRST_THAT_DIFFERS && number <= KPATS_LAST)) return null;
  const kpats = await numberedDeal({ name: `kpat:${number}` }, signal);
  const offers = [
    { label: `Play PySolFC’s game ${number}`, deal },
    { label: `Play KPat’s game ${number}`, deal: kpats },
  ];
  return { question: `Which game ${number} is yours?`, offers };
}

async function pasteOffers(text, game) {
  const { boardOffers } = await import("./paste.js").catch(() => {
    throw new InputError("the reader could not be loaded: reload the page once you are online");
  });
  return boardOffers(text, game);
}

export class NewGameDialog {
  #session;
  #dialog = dialogById("new-game");
  #dealing = new Latest();
  #unfinished;
  #preview = new Preview((deal) => this.#play(gameOn(deal)));

  #game = gameChoice("game", () => this.#show());
  #difficulty = new Choice(
    "difficulty",
    "Difficulty",
    Object.fromEntries(DIFFICULTIES.map((kind) => [kind, KIND_NAMES[kind]])),
    (kind) => this.#change(difficultySetting(this.#game.value), kind),
  );
  #faceUp = html("input", { type: "checkbox", name: "faceUp" });
  #number = html("input", { id: "deal-number", type: "text", maxlength: 400, ...AS_TYPED });
  #board = html("textarea", { id: "board-text", rows: 6, ...AS_TYPED });
  #notes = {
    difficulty: note("", { id: "difficulty-note" }),
    numbers: note("", { id: "number-note" }),
    board: html("label", { for: "board-text", class: "note" }),
  };

  constructor(session, run) {
    this.#session = session;
    this.#unfinished = new UnfinishedGames(session, (task) => this.#attempt(task));
    this.#number.placeholder = "116";
    this.#number.setAttribute("aria-describedby", "number-note");
    this.#faceUp.addEventListener("change", () => this.#change("faceUp", this.#faceUp.checked));
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#dealing.stop());
    this.#dialog.append(
      this.#preview.element,
      this.#randomForm(),
      this.#numberForm(),
      this.#unfinished.element,
      details("Paste a board", this.#boardForm(run)),
      status(STATUS),
    );
  }

  open() {
    this.#game.value = gameNamed(this.#session.game?.position.game).name;
    this.#preview.hide();
    this.#show();
    setStatus(STATUS, "");
    this.#dialog.showModal();
  }

  #randomForm() {
    const deal = (fetchDeal) => () =>
      this.#attempt(async (signal) => gameOn(await fetchDeal(this.#game.value, signal)));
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
      html("label", { class: "switch" }, faceUp, this.#faceUp),
      row(
        submitButton("Deal", { class: "button primary", autofocus: "" }),
        button("Deal of the day", deal(dailyDeal)),
      ),
    );
  }

  #numberForm() {
    const byNumber = async (name, signal) => {
      const asked = { game: this.#game.value, name, faceUp: settings.faceUp };
      const deal = await numberedDeal(asked, signal);
      return (await numberOffers(deal, name, signal)) ?? gameOn(deal);
    };
    return form(
      () => this.#attemptText(this.#number.value.trim(), byNumber),
      html("label", { for: "deal-number" }, "Play a numbered deal"),
      row(this.#number, submitButton("Play deal")),
      this.#notes.numbers,
    );
  }

  #boardForm(run) {
    const byBoard = (text) => pasteOffers(text, this.#game.value);
    const edit = () => {
      this.#dialog.close();
      run("editor");
    };
    return form(
      () => this.#attemptText(this.#board.value, byBoard),
      this.#notes.board,
      this.#board,
      row(submitButton("Play board"), button("Tap the cards in", edit)),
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
    const caveat = gameNamed(game).hidesCards && !settings.faceUp ? ` ${SEES_ALL}` : "";
    this.#notes.difficulty.textContent =
      difficulty === "any" ? any : GRADE_NOTES[difficulty] + caveat;
    this.#notes.numbers.textContent = numbers;
    this.#notes.board.textContent = board;
    this.#faceUp.checked = settings.faceUp;
    this.#faceUp.parentElement.hidden = !gameNamed(game).hidesCards;
    this.#unfinished.show(game);
  }

  /** A link opens from either field. */
  #attemptText(text, otherwise) {
    this.#attempt((signal) => {
      const link = readLinkIn(text);
      return link?.name || link?.position ? linkedGame(link, signal) : otherwise(text, signal);
    });
  }

  /** A task gives a game to open, `offers` to choose from, or else a `report` of what it did. */
  #attempt(task) {
    this.#dealing.run(async (signal) => {
      setStatus(STATUS, "Dealing…");
      try {
        const { report = "", ...answer } = await task(signal);
        signal.throwIfAborted();
        setStatus(STATUS, report);
        if (answer.offers) return this.#preview.show(answer);
        if (answer.game) return this.#play(answer);
      } catch (error) {
        setStatus(STATUS, explain(error), true);
      }
      this.#unfinished.show();
    });
  }

  #play(opening) {
    this.#dialog.close();
    this.#session.open(opening);
  }
}
