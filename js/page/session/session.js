import { cardsShown, hidesCards } from "../game/hidden-cards.js";
import { recordOf } from "../game/record.js";
import { settings } from "../storage/settings.js";
import { tell } from "../ui/notices.js";
import { Keeper } from "./keeper.js";

/**
 * The game on the table. Every change goes through here, is saved, and fires "change" with its
 * `cause`. One that plays `steps` has the position `before` them, and an undo has those `undone`.
 *
 * An exercise, such as a puzzle, is played in a game that is never saved. The player's own game
 * waits meanwhile.
 */
export class Session extends EventTarget {
  game = null;
  ownGame = null;
  #position = new AbortController();
  #notice = null;
  #keeper = new Keeper(this, (game) => {
    if (this.exercise) this.ownGame = game;
    else this.#show(game, { cause: "sync" });
  });

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#keepTime(document.hidden));
    addEventListener("pagehide", () => this.#keepTime(true));
    addEventListener("pageshow", () => this.#keepTime(document.hidden));
  }

  /** Aborts when the position changes. Whatever waits for an answer about it must use this. */
  get signal() {
    return this.#position.signal;
  }

  get exercise() {
    return this.game?.exercise;
  }

  onChange(listener) {
    this.addEventListener("change", (event) => listener(event.detail));
  }

  /** What may be played, under the player's settings. `movesOf` has a card's best place first. */
  options() {
    const all = this.game.position.choices();
    const moves = all.moves.filter((move) => settings.supermoves || !move.supermove);
    return { ...all, moves, movesOf: (card) => moves.filter((move) => move.card === card) };
  }

  /**
   * Puts a game on the table. The cause is "deal" or "resume". A `remark` is for the coach to make,
   * if it has nothing else to say. A `notice` must be seen: it is a `text`, and `choices` that give
   * another opening.
   */
  open({ game, cause, remark, notice }) {
    this.#notice?.remove();
    const actions = Object.entries(notice?.choices ?? {}).map(([label, choose]) => [
      label,
      () => this.open(choose()),
    ]);
    this.#notice = notice && tell(notice.text, Object.fromEntries(actions));
    this.#keepTime(true);
    if (game.id === this.ownGame?.id) game.absorb(recordOf(this.ownGame));
    this.#keeper.takeUp(game);
    this.#show(game, { cause, remark });
  }

  /** Shows a game that has an `exercise` or, given none, the player's own again. */
  turnTo(game = this.ownGame) {
    this.#keepTime(true);
    this.#show(game, { cause: "resume" });
  }

  /**
   * At a real table, a step that would show a card is not played. A change then has it as `asked`,
   * and whoever learns the cards calls `playKnown`.
   */
  play(steps, cause = "move") {
    const { deal, position } = this.game;
    if (deal.realTable && cardsShown(position, position.play(steps[0])).length > 0) {
      this.#show(this.game, { cause: "ask", asked: steps[0] });
    } else this.playKnown(steps, cause);
  }

  playKnown(steps, cause = "move") {
    const before = this.game.position;
    this.game.play(steps);
    this.game.autoPlayed = cause === "auto";
    this.#changed({ cause, before, steps });
  }

  /** Plays the rest of the game, each step as a turn of its own. */
  finish(steps) {
    const before = this.game.position;
    for (const step of steps) this.game.play([step]);
    this.#changed({ cause: "finish", before, steps });
  }

  undo() {
    const { turns, cursor, position } = this.game;
    if (cursor === 0) return;
    this.game.cursor -= 1;
    this.#changed({ cause: "undo", before: position, undone: turns[cursor - 1] });
  }

  redo() {
    const { turns, cursor, position } = this.game;
    if (cursor === turns.length) return;
    this.game.cursor += 1;
    this.#changed({ cause: "redo", before: position, steps: turns[cursor] });
  }

  goTo(cursor, cause = "jump") {
    this.game.cursor = cursor;
    this.#changed({ cause });
  }

  restart() {
    this.#notice?.remove();
    this.game.restart();
    this.#changed({ cause: "restart" });
  }

  /** Takes a game, on the table or not, off the list of unfinished ones, or puts it back. */
  setGivenUp(game, givenUp) {
    game.givenUp = givenUp;
    game.revise();
    this.#keeper.save(game);
  }

  /** Notes that the coach has told the player something, and whether it `peeked` at hidden cards. */
  noteHelp({ peeked = hidesCards(this.game.position, this.game.deal) } = {}) {
    const { game } = this;
    if (game.helped && (game.peeked || !peeked)) return;
    game.helped = true;
    game.peeked ||= peeked;
    this.#keeper.save(game);
  }

  /** Notes that the coach has given the first step of a line, for the position on the table. */
  noteHint(line) {
    this.noteHelp();
    if (this.game.hints.follow(this.game.position, line)) this.#keeper.save(this.game);
  }

  /** Takes over a newer state of the game, if one has been stored. */
  catchUp() {
    this.#keeper.catchUp();
  }

  #changed(change) {
    this.#setClock(document.hidden);
    this.game.givenUp = false;
    this.game.revise();
    this.#keeper.save(this.game);
    this.#show(this.game, change);
  }

  #show(game, detail) {
    this.game = game;
    if (!game.exercise) this.ownGame = game;
    this.#position.abort();
    this.#position = new AbortController();
    this.#setClock(document.hidden);
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #setClock(paused) {
    this.game.clock.running = this.game.started && !this.game.won && !this.exercise && !paused;
  }

  #keepTime(paused) {
    if (!this.game) return;
    const wasRunning = this.game.clock.running;
    this.#setClock(paused);
    if (wasRunning && paused) this.#keeper.save(this.game);
  }
}
