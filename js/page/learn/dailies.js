import { today } from "../base/days.js";
import { button, html } from "../base/dom.js";
import { Latest } from "../base/timing.js";
import { capitalised } from "../base/words.js";
import { copy } from "../dialogs/copying.js";
import { setStatus } from "../dialogs/dialog.js";
import { note, row, status } from "../dialogs/fields.js";
import { ask } from "../engine/solver.js";
import { gameIdFor } from "../game/identity.js";
import { linkTo } from "../game/links.js";
import { dailyDeal } from "../session/deals.js";
import { gameOn } from "../session/opening.js";
import { resultFor } from "../session/scorekeeper.js";
import { resultsUnder } from "../storage/results.js";
import { allSaves, isUnfinished } from "../storage/saves.js";
import { explain } from "../ui/failures.js";
import { Calendar, dayName } from "./calendar.js";
import { MARKS, markOf, parText, shareText, winText } from "./daily-words.js";

const STATUS = "daily-status";
const PAR_SECONDS = 30;

/** The deals of past days and of today: how each went, its par, and a win to share. */
export class Dailies {
  #calendar = new Calendar(
    (day) => markOf(this.#results.get(day), this.#begun.has(day)),
    (day) => this.#choose(day),
  );
  #story = html("p", { id: "daily-story" });
  #par = note("", { id: "daily-par" });
  #shared = html("textarea", { id: "daily-result", rows: 5, readonly: "", "aria-label": "Result" });
  #play = button("", () => this.#open(), "button primary");
  #copy = button("Copy result", () => copy(this.#shared, STATUS));
  element = html(
    "form",
    { "aria-labelledby": "daily-title" },
    html("h3", { id: "daily-title" }, "Deal of the day"),
    this.#calendar.element,
    html("div", { role: "status" }, this.#story, this.#par),
    this.#shared,
    row(this.#play, this.#copy),
    status(STATUS),
  );
  #looking = new Latest();
  #pars = new Map();
  #openGame;
  #game;
  #day;
  #results;
  #begun;

  constructor(openGame) {
    this.#openGame = openGame;
  }

  /** `game` is a value, with its rules. */
  show(game, day = today()) {
    const isOfGame = ({ position }) => position.game === game.name && position.rules === game.rules;
    const deals = allSaves()
      .filter(isUnfinished)
      .map((save) => save.deal);
    this.#game = game;
    this.#results = new Map(resultsUnder(game).map((result) => [result.day, result]));
    this.#begun = new Set(deals.filter(isOfGame).map((deal) => deal.day));
    this.#calendar.choose(day);
  }

  focus() {
    (this.#copy.hidden ? this.#play : this.#copy).focus();
  }

  stop() {
    this.#looking.stop();
  }

  #open() {
    const [game, day] = [this.#game, this.#day];
    this.#openGame(async (signal) => gameOn(await dailyDeal(game, signal, day)));
  }

  #choose(day) {
    this.#day = day;
    this.#tell(this.#results.get(day));
    this.#shared.value = "";
    this.#par.textContent = "Working out par…";
    setStatus(STATUS, "");
    this.#looking.run((signal) =>
      this.#lookAt(day, signal).catch((error) => {
        this.#par.textContent = explain(error);
      }),
    );
  }

  #tell(result) {
    const mark = markOf(result, this.#begun.has(this.#day));
    const isWon = result?.outcome === "won";
    const story = isWon
      ? `${mark.sign} ${winText(result)}`
      : `${capitalised(mark?.words ?? "not played yet")}.`;
    this.#story.textContent = `${dayName(this.#day)}. ${story}`;
    this.#play.textContent =
      mark === MARKS.begun ? "Play on" : `Play${mark ? " again" : " this deal"}`;
    this.#shared.hidden = !isWon;
    this.#copy.hidden = !isWon;
  }

  /** The result is looked up by its cards, since one of an earlier release does not know its day. */
  async #lookAt(day, signal) {
    const deal = await dailyDeal(this.#game, signal, day);
    const id = gameIdFor(deal.position);
    const result = resultFor({ id });
    const fill = (par) => {
      if (result?.outcome === "won")
        this.#shared.value = shareText(deal, result, par, linkTo(deal));
    };
    this.#tell(result);
    fill();
    const question = (simon, budgets) => simon.par(deal.position, budgets);
    const known = Number.isInteger(result?.par?.moves) ? result.par : this.#pars.get(id);
    const par = known ?? (await ask(question, { signal, seconds: PAR_SECONDS }));
    this.#pars.set(id, par);
    this.#par.textContent = par ? parText(par) : "Par could not be found in time.";
    fill(par);
  }
}
