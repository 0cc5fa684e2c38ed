import { cardName } from "../../library/simplesimon.js";
import { motionIsReduced } from "../base/dom.js";
import { placesReport } from "../base/words.js";
import { settings } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { explain } from "../ui/failures.js";
import { flash } from "../ui/message.js";
import { afterHeadStart } from "./head-start.js";

/**
 * The player's hand: picks cards up, puts them down, and says why when that is refused.
 *
 * It holds a list of moves, one for each place. These are what it marks and announces, and they are
 * the only ones that putting down can play.
 */
export class Hand {
  /** How many moves it has made. The session gets each just after its cards have set off. */
  played = 0;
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
    moves.sort((a, b) => a.supermove - b.supermove);
    this.#hold(moves.filter((move) => move === moves.find(({ to }) => to === move.to)));
    this.#reveal();
  }

  /** Picks a card up if it has somewhere to go. */
  pick(card) {
    this.lift(card);
    if (this.card) this.#reveal();
    else this.#refuse({ card });
  }

  /** Picks up a card that is being dragged, which is refused only when it is dropped. */
  lift(card) {
    this.release();
    const moves = this.#session.options().movesOf(card);
    if (moves.length > 0) this.#hold(moves);
  }

  /** Moves a card to a column or, given none, to its best place. */
  move(card, to) {
    const moves = this.#session.options().movesOf(card);
    this.#play(to ? moves.find((move) => move.to === to) : moves[0], { card, to });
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
    this.#moves = moves;
    this.#holding = new AbortController();
    this.#view.playback.skip();
    this.#view.marks.showHeld(moves);
    const [{ card, from }] = moves;
    const places = placesReport(this.#position, moves);
    announce(`Picked up ${cardName(card)} from column ${from}. ${places}`);
    this.#coach.markDestinations(moves, this.#holding.signal);
  }

  #reveal() {
    const { table } = this.#view;
    const ends = this.#moves.map(({ to }) => table.endOf(to).place);
    table.reveal([table.card(this.card).place, ...ends]);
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
    this.played += 1;
    if (move.reserve || motionIsReduced()) return play();
    this.#view.playback.begin(this.#position, steps[0]);
    afterHeadStart(play, this.#session.signal);
  }

  #refuse(wish) {
    // The card of a finished suit can still be touched as it leaves.
    if (wish.card && !this.#position.columnOf(wish.card)) return;
    for (const view of this.#view.table.pile(wish.card)) view.shake();
    try {
      this.#position.choose(wish, { supermoves: settings.supermoves });
    } catch (error) {
      flash(explain(error));
    }
  }
}
