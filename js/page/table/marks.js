import { svg } from "../base/dom.js";
import { takesOff } from "../base/suits.js";
import { foundationOf } from "./foundations.js";

const CLASSES = ["held", "offered", "hinted", "blamed", "destination"];

/** A curve from one point to another, with a head on it. */
function arrowPath(from, to, head) {
  const lift = Math.min(Math.abs(to.x - from.x) * 0.3 + 12, 110);
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + lift };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn) =>
    `${to.x - head * Math.cos(heading + turn)} ${to.y - head * Math.sin(heading + turn)}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`;
}

/**
 * What is marked on the table, in two layers. The coach's advice lies under the hand's marks: it is
 * out of sight while a card is held, and back when the card is.
 */
export class Marks {
  #table;
  /** `{move, kind, cards}`, `{cards}` or null. */
  #advice = null;
  /** The moves that the hand may make, or null. */
  #held = null;
  #marked = [];
  #path = svg("path");
  #arrow = svg("svg", { class: "arrow", "aria-hidden": true }, this.#path);

  constructor(table) {
    this.#table = table;
    table.addEventListener("shown", () => this.#arrow.isConnected && this.#drawArrow());
  }

  /** Points out a move, as "hinted" or as "blamed", and any `cards` that suffer by it. */
  showMove(move, kind, cards) {
    this.#advise({ move, kind, cards });
    if (this.#held) return;
    if (move.reserve) this.#table.reveal(this.#table.reserve.places);
    else this.#table.revealMoves([move]);
  }

  /** Lights the cards that are to blame for a loss. */
  showCards(cards) {
    this.#advise({ cards });
  }

  clearAdvice() {
    if (this.#advice) this.#advise(null);
  }

  /** Marks the card of the first move as held, and where each of the moves goes. */
  showHeld(moves) {
    this.#held = moves;
    this.#table.element.classList.toggle("holding", moves !== null);
    this.#draw();
  }

  clearHeld() {
    if (this.#held) this.showHeld(null);
  }

  /** Says of a held card's destination whether it keeps the win. */
  showVerdict(move, verdict) {
    if (this.#held?.includes(move)) this.#goalOf(move).element.dataset.verdict = verdict;
  }

  #goalOf(move) {
    return takesOff(move) ? { element: foundationOf(move.card) } : this.#table.endOf(move.to);
  }

  #advise(advice) {
    this.#advice = advice;
    if (!this.#held) this.#draw();
  }

  #draw() {
    for (const element of this.#marked.splice(0)) {
      element.classList.remove(...CLASSES);
      element.removeAttribute("aria-pressed");
      delete element.dataset.verdict;
    }
    this.#arrow.remove();
    if (this.#held) return this.#drawHeld(this.#held);
    if (this.#advice?.move) this.#drawMove(this.#advice);
    for (const card of this.#advice?.cards ?? []) this.#mark("blamed", this.#table.card(card));
  }

  #mark(name, ...views) {
    for (const { element } of views) {
      element.classList.add(name);
      this.#marked.push(element);
    }
  }

  #drawHeld(moves) {
    const table = this.#table;
    const [{ card: held }] = moves;
    this.#mark("held", ...table.pile(held));
    table.card(held).element.setAttribute("aria-pressed", true);
    for (const move of moves) {
      this.#mark("destination", this.#goalOf(move));
      if (move.card !== held) this.#mark("offered", table.card(move.card));
    }
  }

  #drawMove({ move, kind }) {
    const table = this.#table;
    if (move.reserve) return this.#mark(kind, table.reserve);
    this.#mark(kind, ...table.pile(move.card));
    this.#mark(kind === "hinted" ? "destination" : kind, this.#goalOf(move));
    if (takesOff(move)) return;
    this.#arrow.classList.toggle("blamed", kind === "blamed");
    table.element.append(this.#arrow);
    this.#drawArrow();
  }

  /** From the card that moves to the one that it lands on. */
  #drawArrow() {
    const { card, to } = this.#advice.move;
    const { width, height, index } = this.#table.layout;
    const [{ place }, cover] = this.#table.pile(card);
    const goal = this.#table.endOf(to).place;
    const depth = cover ? Math.min(cover.place.y - place.y, index) * 0.6 : height * 0.7;
    const start = { x: place.x + width / 2, y: place.y + depth };
    const end = { x: goal.x + width / 2, y: goal.y + height * 0.9 };
    this.#path.setAttribute("d", arrowPath(start, end, 7 + width * 0.1));
  }
}
