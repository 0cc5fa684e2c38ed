import { gameNamed } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { capitalised, clockText, counted, KIND_NAMES, rulesTitle } from "../base/words.js";
import { positionOf } from "../game/record.js";
import { statistics } from "../game/statistics.js";
import { importFile } from "../session/importing.js";
import { counts, resetResults, resultFor } from "../session/scorekeeper.js";
import { onResultsChange, resultsIn, resultsUnder } from "../storage/results.js";
import { allSaves, isUnfinished } from "../storage/saves.js";
import { downloadBackup } from "../ui/download.js";
import { explain } from "../ui/failures.js";
import { dialogById, setStatus } from "./dialog.js";
import { gameChoice, note, row, status } from "./fields.js";
import { mistakesChart } from "./mistakes-chart.js";

const STATUS = "statistics-status";
const FIGURES = {
  games: "Games",
  ownWins: "Won alone",
  helpedWins: "Won with help",
  rate: "Win rate",
  streak: "Streak",
  bestStreak: "Best streak",
};
const HEADINGS = ["Deals", "Games", "Wins", "Best time"];
const RULE =
  "A deal counts once: when you win it, or give it up under New Game. One that cannot be won is " +
  "no loss, and a board from mid-game is not counted. Best times are for wins without the coach.";
const ON_EXPORT =
  "Export writes your games, statistics and settings to a file, for another device.";

function tiles(figures) {
  figures.rate = figures.games ? `${Math.round((100 * figures.wins) / figures.games)}%` : "–";
  return Object.entries(FIGURES).map(([name, label]) =>
    html("div", {}, html("dt", {}, label), html("dd", { "data-figure": name }, `${figures[name]}`)),
  );
}

function kindRow(kind, results) {
  const { games, wins, bestTime } = statistics(results.filter((result) => result.kind === kind));
  const cells = [games, wins, bestTime === null ? "–" : clockText(bestTime)];
  const heading = html("th", { scope: "row" }, KIND_NAMES[kind]);
  return html("tr", {}, heading, ...cells.map((cell) => html("td", {}, String(cell))));
}

function unfinishedText(game) {
  const { length } = allSaves().filter(
    (save) =>
      isUnfinished(save) && positionOf(save).game === game && counts(save) && !resultFor(save),
  );
  return length > 0 ? `Not counted yet: ${counted(length, "unfinished game")}.` : "";
}

export class StatisticsDialog {
  #session;
  #dialog = dialogById("statistics");
  #game = gameChoice("statistics-game", () => this.#offerRules());
  #rules = html("select", { id: "statistics-rules", class: "button", "aria-label": "Rules" });
  #tiles = html("dl", { class: "tiles" });
  #rows = html("tbody", { id: "statistics-rows" });
  #unfinished = note();
  #autoPlayed = note("", { id: "statistics-auto" });
  #mistakes = html("div", { class: "stack" });
  #prompt = note("", { role: "status" });
  #file = html("input", { id: "import-file", type: "file", accept: ".json", hidden: "" });
  #actions = row(
    button("Export", downloadBackup),
    button("Import", () => this.#file.click()),
    button("Reset", () => this.#askToReset(true)),
  );
  #confirmation = row(
    button("Keep them", () => this.#askToReset(false)),
    button("Erase them", () => this.#reset()),
  );

  constructor(session) {
    this.#session = session;
    const headings = HEADINGS.map((text) => html("th", { scope: "col" }, text));
    this.#dialog.append(
      html(
        "form",
        {},
        this.#game.element,
        this.#rules,
        this.#tiles,
        this.#autoPlayed,
        this.#mistakes,
        html("table", {}, html("thead", {}, html("tr", {}, ...headings)), this.#rows),
        this.#unfinished,
        note(RULE),
      ),
      html("form", {}, this.#prompt, this.#actions, this.#confirmation, this.#file),
      status(STATUS),
    );
    this.#file.addEventListener("change", () => this.#importFile());
    this.#rules.addEventListener("change", () => this.#fill());
    onResultsChange(() => this.#dialog.open && this.#fill());
  }

  open() {
    this.#game.value = gameNamed(this.#session.game?.position.game).name;
    this.#offerRules();
    setStatus(STATUS, "");
    this.#dialog.showModal();
  }

  get #shown() {
    return gameNamed(this.#game.value, this.#rules.value);
  }

  /** Each set of rules is counted apart. Those who know only the standard ones see no choice. */
  #offerRules() {
    const name = this.#game.value;
    const onTable = this.#session.game?.position.game;
    const first = onTable?.name === name ? onTable.rules : "standard";
    const known = new Set(["standard", first, ...resultsIn(name).map(({ rules }) => rules)]);
    const option = (rules) =>
      html("option", { value: rules }, capitalised(rulesTitle({ rules }) || "standard rules"));
    this.#rules.replaceChildren(...[...known].map(option));
    this.#rules.value = first;
    this.#rules.hidden = known.size === 1;
    this.#fill();
  }

  get #title() {
    const { title } = this.#shown;
    return this.#rules.hidden ? title : `${title} (${rulesTitle(this.#shown) || "standard rules"})`;
  }

  #fill() {
    const results = resultsUnder(this.#shown);
    const figures = statistics(results);
    this.#tiles.replaceChildren(...tiles(figures));
    this.#autoPlayed.textContent = `Not counted: ${counted(figures.autoPlayed, "game")} that Auto Play finished.`;
    this.#autoPlayed.hidden = figures.autoPlayed === 0;
    this.#mistakes.replaceChildren(...mistakesChart(figures.mistakes));
    this.#mistakes.hidden = figures.mistakes.length === 0;
    this.#rows.replaceChildren(...Object.keys(KIND_NAMES).map((kind) => kindRow(kind, results)));
    this.#unfinished.textContent = unfinishedText(this.#shown);
    this.#unfinished.hidden = this.#unfinished.textContent === "";
    this.#showConfirmation(false);
  }

  #showConfirmation(shown) {
    const question = `Erase all your results in ${this.#title}? Unfinished games stay.`;
    this.#prompt.textContent = shown ? question : ON_EXPORT;
    this.#confirmation.hidden = !shown;
    this.#actions.hidden = shown;
  }

  #askToReset(asking) {
    this.#showConfirmation(asking);
    setStatus(STATUS, "");
    (asking ? this.#confirmation.firstChild : this.#actions.lastChild).focus();
  }

  #reset() {
    this.#askToReset(false);
    resetResults(this.#session, this.#shown);
    setStatus(STATUS, `The statistics of ${this.#title} are reset.`);
  }

  async #importFile() {
    const [file] = this.#file.files;
    if (!file) return;
    try {
      setStatus(STATUS, await importFile(this.#session, file));
      this.#offerRules();
    } catch (error) {
      setStatus(STATUS, explain(error), true);
    } finally {
      this.#file.value = "";
    }
  }
}
