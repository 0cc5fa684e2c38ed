import { InputError } from "../../library/simplesimon.js";
import { button, html } from "../base/dom.js";
import { clockText, counted, dealTitle } from "../base/words.js";
import { counts, recordGivingUp, resultFor } from "../session/scorekeeper.js";
import { allSaves, isUnfinished, loadGame } from "../storage/saves.js";
import { details, note, row } from "./fields.js";

const RULE =
  "An unfinished game waits here until you win it or give it up. Giving up is a loss if the deal could be won.";

function gameSavedAs(id) {
  const game = loadGame(id);
  if (!game) throw new InputError("that game is no longer saved");
  return game;
}

/** The games that are begun and not over, to go back to or to give up. */
export class UnfinishedGames {
  #session;
  #attempt;
  #list = html("div", { id: "recent-games", class: "recent" });
  #earlier = details("Go back to an earlier game", this.#list);
  #current = html("div", { class: "recent" });
  #gameName = null;
  element = html("form", { id: "unfinished" }, this.#current, note(RULE), this.#earlier);

  /** `attempt` runs a task, and opens the game that it gives, or shows its words or its refusal. */
  constructor(session, attempt) {
    this.#session = session;
    this.#attempt = attempt;
  }

  show(gameName = this.#gameName) {
    this.#gameName = gameName;
    const saves = allSaves().filter(
      (save) => isUnfinished(save) && save.deal.position.game === gameName,
    );
    const onTable = saves.filter(({ id }) => id === this.#session.game?.id);
    const earlier = saves.filter((save) => !onTable.includes(save));
    this.#current.replaceChildren(...onTable.map((save) => this.#row(save, ", on the table")));
    this.#list.replaceChildren(...earlier.map((save) => this.#row(save)));
    this.#current.hidden = onTable.length === 0;
    this.#earlier.hidden = earlier.length === 0;
    this.element.hidden = saves.length === 0;
  }

  #row(save, where = "") {
    const { id, deal, turns, cursor, elapsed } = save;
    const title = dealTitle(deal);
    const moves = counted(turns.slice(0, cursor).flat().length, "move");
    const resume = button(`${title}${where}: ${moves}, ${clockText(elapsed)}`, () =>
      this.#attempt(() => ({ game: gameSavedAs(id), cause: "resume" })),
    );
    const [verb, done] =
      counts(save) && !resultFor(save) ? ["Give up", "given up"] : ["Remove", "removed"];
    const giveUp = button(verb, () =>
      this.#attempt(() => this.#giveUp(id, `${title} is ${done}.`)),
    );
    giveUp.setAttribute("aria-label", `${verb} ${title}`);
    return row(resume, giveUp);
  }

  #giveUp(id, report) {
    const game = id === this.#session.game?.id ? this.#session.game : gameSavedAs(id);
    if (isUnfinished(game)) {
      this.#session.giveUp(game);
      recordGivingUp(game);
    }
    return { report };
  }
}
