import { DECK } from "../../library/simplesimon.js";
import { ignoreAbort, sleep } from "../base/timing.js";
import { mainMove } from "../base/words.js";
import { showColumnsBeyond } from "./beyond.js";
import { Cursor } from "./cursor.js";
import { Marks } from "./marks.js";
import { Playback } from "./playback.js";
import { Table } from "./table.js";
import { hideVictory, showVictory, victory } from "./victory.js";

const LAST_FLIGHT_MS = 600;

/** Keeps the table in step with the session. */
export class View {
  table = new Table();
  marks = new Marks(this.table);
  playback = new Playback(this.table);
  cursor = new Cursor(this.table);
  /** The position on show, if it is not the game's. */
  #past = null;
  #session;

  constructor(session) {
    this.#session = session;
    session.onChange((change) => this.showGame(change));
    showColumnsBeyond(this.table);
  }

  /** The position on the table, which in a review is not the game's. */
  get shown() {
    return this.#past ?? this.#session.game.position;
  }

  get playable() {
    const { won, exercise } = this.#session.game;
    return !this.#past && !won && !exercise?.isJudged;
  }

  showGame({ cause, before, steps, undone } = {}) {
    const { game } = this.#session;
    const { table, playback } = this;
    this.#clear(null);
    table.reserveFaceUp = Boolean(game.deal.faceUp);
    if (steps) {
      this.#playOut(before, steps).catch(ignoreAbort);
    } else {
      playback.show(game.position, { deal: "deal", resume: "still" }[cause]);
      if (game.won && !game.exercise) showVictory(game);
    }
    const returned = undone && table.card(mainMove(game.position, undone).card);
    if (returned) table.reveal([returned.place]);
    table.shade(this.#session.options());
  }

  /** Shows a position other than the game's, to be looked at and not played. */
  showPast(position) {
    this.#clear(position);
    this.table.shade({ free: DECK, liftable: [] });
    this.playback.show(position);
  }

  /** Puts the focus on the table, or on the celebration that covers it. */
  focus() {
    if (victory.hidden) this.cursor.focus();
    else victory.focus();
  }

  #clear(past) {
    this.#past = past;
    this.marks.clearAdvice();
    this.marks.clearHeld();
    hideVictory();
  }

  async #playOut(before, steps) {
    const { game, signal } = this.#session;
    await this.playback.play(before, steps, game.position);
    if (!game.won || game.exercise) return;
    await sleep(LAST_FLIGHT_MS, signal);
    if (!this.#past && victory.hidden) showVictory(game);
  }
}
