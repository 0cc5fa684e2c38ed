import { cardName } from "../../library/simplesimon.js";
import { motionIsReduced } from "../base/dom.js";
import { takesOff } from "../base/suits.js";
import { placesReport } from "../base/words.js";
import { settings } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { explain } from "../ui/failures.js";
import { endFlash, flash } from "../ui/message.js";
import { afterHeadStart } from "./head-start.js";

/**
 * The player's hand: picks cards up, puts them down, and says why when that is refused.
 *
 * It holds a list of moves, one for each place. These are what it marks and announces, and they are
 * the only ones that putting down can play.
 */
export class Hand {
  #session;
  #view;
  #coach;
  #moves = [];
  #holding = null;

  constructor(session, view, coach) {
    this.#session = session;
    this.#view = view;
    this.#coach = coach;
    session.onChange(() => this.release());
  }

  /** The card that is picked up, if any. */
  get card() {
    return this.#moves[0]?.card;
  }

  /** Whether it holds a finished suit that may be taken off. */
  get canTakeOff() {
    return this.#moves.slice(0, 1).some(takesOff);
  }

  /** A tap on a spot of the table. The manner is "send" or "pick". */
  touch(spot, manner) {
    const { card, column, reserve, faceDown } = spot;
    if (this.card) this.#touchHolding(spot);
    else if (reserve) this.dealReserve();
    else if (card && manner === "send") this.move(card);
    else if (card) this.pick(card);
    else if (faceDown) flash("A face-down card cannot move.");
    else if (this.#position.columns[column - 1]?.length === 0) flash(`Column ${column} is empty.`);
  }

  /** A column's number key: the first picks up whatever in it can move, the second puts down. */
  touchColumn(column) {
    const cards = this.#position.columns[column - 1];
    if (!cards) return flash(`There is no column ${column}.`);
    if (this.card) {
      const again = column === this.#moves[0].from;
      return this.#touchHolding({ card: again ? this.card : undefined, column });
    }
    if (cards.length === 0) return flash(`Column ${column} is empty.`);
    const options = this.#session.options();
    const moves = cards.flatMap((card) => options.movesOf(card));
    if (moves.length === 0) return flash(`Nothing in column ${column} can move.`);
    // Where several cards fit one place, the deepest that gets there in a single move is meant.
    // A finished suit comes before all, so that the same key again takes it off.
    moves.sort((a, b) => takesOff(b) - takesOff(a) || a.supermove - b.supermove);
    this.#hold(moves.filter((move) => move === moves.find(({ to }) => to === move.to)));
    this.#view.table.revealMoves(this.#moves);
  }

  /** Picks a card up if it has somewhere to go. */
  pick(card) {
    this.lift(card);
    if (this.card) this.#view.table.revealMoves(this.#moves);
    else this.#refuse({ card });
  }

  /** Picks up a card that is being dragged, which is refused only when it is dropped. */
  lift(card) {
    const moves = this.#session.options().movesOf(card);
    if (moves.length > 0) this.#hold(moves);
    else this.putBack();
  }

  /** Moves a card to a place or, given none, to its best. Tells whether it could. */
  move(card, to) {
    const moves = this.#session.options().movesOf(card);
    const move = to === undefined ? moves[0] : moves.find((each) => each.to === to);
    this.#play(move, { card, to });
    return Boolean(move);
  }

  takeOff() {
    if (this.canTakeOff) this.#play(this.#moves[0]);
  }

  dealReserve() {
    const move = this.#session.options().moves.find(({ reserve }) => reserve);
    this.#play(move, { reserve: true });
  }

  putBack() {
    if (this.card) announce("Put back.");
    this.release();
  }

  release() {
    this.#moves = [];
    this.#holding?.abort();
    this.#view.marks.clearHeld();
  }

  get #position() {
    return this.#session.game.position;
  }

  #hold(moves) {
    this.release();
    endFlash();
    this.#moves = moves;
    this.#holding = new AbortController();
    this.#view.playback.skip();
    this.#view.marks.showHeld(moves);
    const [{ card, from }] = moves;
    const places = placesReport(this.#position, moves);
    announce(`Picked up ${cardName(card)} from column ${from}. ${places}`);
    this.#coach.markDestinations(moves, this.#holding.signal);
  }

  #touchHolding({ card, column }) {
    const [best] = this.#moves;
    if (card === best.card) this.#play(best);
    else if (column && column !== best.from) {
      const move = this.#moves.find(({ to }) => to === column);
      this.#play(move, { card: best.card, to: column });
    } else if (card) this.pick(card);
    else this.putBack();
  }

  /** Plays a legal move or, given none, says what is wrong with the `wish`. */
  #play(move, wish) {
    this.release();
    if (!move) return this.#refuse(wish);
    const { steps } = move;
    const play = () => this.#session.play(steps);
    if (move.reserve || takesOff(move) || motionIsReduced()) return play();
    this.#view.playback.begin(this.#position, steps[0]);
    afterHeadStart(play, this.#session.signal);
  }

  #refuse(wish) {
    for (const view of this.#view.table.pile(wish.card)) view.shake();
    try {
      this.#position.choose(wish, { supermoves: settings.supermoves });
    } catch (error) {
      flash(explain(error));
    }
  }
}
