import { InputError } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { cardSign, clockText, counted, dealTitle } from "../base/words.js";
import { movesPlayed, positionOf } from "../game/record.js";
import { counts, giveUp, resultFor } from "../session/scorekeeper.js";
import { allSaves, isUnfinished, loadGame } from "../storage/saves.js";
import { details, note, row } from "./fields.js";

const RULE =
  "An unfinished game waits here until you win it or give it up. Giving up is a loss if the deal could be won.";
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

function gameSavedAs(id) {
  const game = loadGame(id);
  if (!game) throw new InputError("that game is no longer saved");
  return game;
}

/** A board has no number, so it is told by the cards that ended its columns. */
function boardMark(save) {
  const ends = positionOf(save).columns.flatMap((column) => column.slice(-1));
  return html("small", {}, ends.map(cardSign).join(" "));
}

/** The games that are begun and not over, to go back to or to give up. */
export class UnfinishedGames {
  #session;
  #attempt;
  #list = html("div", { id: "recent-games", class: "games" });
  #earlier = details("Go back to an earlier game", this.#list);
  #current = html("div", { class: "games" });
  #gameName = null;
  element = html("form", { id: "unfinished" }, this.#current, note(RULE), this.#earlier);

  /** `attempt` runs a task, and opens the game that it gives, or shows its refusal. */
  constructor(session, attempt) {
    this.#session = session;
    this.#attempt = attempt;
  }

  show(gameName = this.#gameName) {
    this.#gameName = gameName;
    const saves = allSaves().filter(
      (save) => isUnfinished(save) && save.deal.position.game === gameName,
    );
    const onTable = saves.filter(({ id }) => id === this.#session.ownGame?.id);
    const earlier = saves.filter((save) => !onTable.includes(save));
    this.#current.replaceChildren(...onTable.map((save) => this.#row(save, ", on the table")));
    this.#list.replaceChildren(...earlier.map((save) => this.#row(save)));
    this.#current.hidden = onTable.length === 0;
    this.#earlier.hidden = earlier.length === 0;
    this.element.hidden = saves.length === 0;
  }

  /** A game that is given up keeps its row, with a way back, until the list is shown anew. */
  #row(save, where = "") {
    const { id, deal, elapsed, changedAt, imported } = save;
    const title = dealTitle(deal);
    const progress = `${counted(movesPlayed(save), "move")}, ${clockText(elapsed)}`;
    const played = new Date(changedAt).toLocaleString("en-GB", WHEN);
    const when = html("small", { class: "when", "aria-live": "polite" });
    const resume = button(
      html("span", {}, `${title}${where}: ${progress}`),
      () => this.#attempt(() => ({ game: gameSavedAs(id), cause: "resume" })),
      "button resume",
    );
    resume.append(...(deal.name === null ? [boardMark(save)] : []), when);

    const [verb, done] =
      counts(save) && !resultFor(save) ? ["Give up", "Given up"] : ["Remove", "Removed"];
    let takeBack = null;
    const toggle = () => {
      takeBack = takeBack ? takeBack() : this.#giveUp(id);
      draw();
    };
    const leave = button("", toggle, "button give-up");
    function draw() {
      resume.disabled = Boolean(takeBack);
      when.textContent = takeBack ? done : `${imported ? "Imported, played" : "Played"} ${played}`;
      leave.textContent = takeBack ? "Bring back" : verb;
      leave.setAttribute("aria-label", `${leave.textContent} ${title}`);
    }
    draw();
    return row(resume, leave);
  }

  /** Returns the function that takes it back. */
  #giveUp(id) {
    try {
      const game = id === this.#session.ownGame?.id ? this.#session.ownGame : gameSavedAs(id);
      const takeBack = giveUp(this.#session, game);
      // For the statistics. Nobody asked for it, so nobody is told if it fails.
      import("../coach/summary.js")
        .then(({ sumUp }) => resultFor(game) && sumUp(game, new AbortController().signal))
        .catch(() => {});
      return takeBack;
    } catch (error) {
      this.#attempt(() => Promise.reject(error));
    }
  }
}
