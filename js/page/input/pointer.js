import { settings } from "../storage/settings.js";
import { flash } from "../ui/message.js";
import { Drag } from "./drag.js";
import { distance, presses } from "./presses.js";

const TAP_DRIFT = 10;
const HOLD_MS = 550;
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

const pointOf = ({ clientX: x, clientY: y }) => ({ x, y });

/**
 * Turns the mouse, a pen or a finger into taps, holds and drags.
 *
 * A gesture belongs to the position that it began in. If that changes, or a key is pressed, or the
 * browser takes the pointer away, the gesture is over and plays nothing.
 */
export class Pointer {
  #session;
  #view;
  #hand;
  #gesture = null;

  constructor(session, view, hand) {
    this.#session = session;
    this.#view = view;
    this.#hand = hand;
  }

  listen() {
    const { element } = this.#view.table;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", this.#ofGesture(this.#move));
    element.addEventListener("pointerup", this.#ofGesture(this.#up));
    element.addEventListener("pointercancel", this.#ofGesture(this.#cancel));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", ({ key }) => MODIFIERS.includes(key) || this.#cancel(), true);
    addEventListener("blur", () => this.#cancel());
    // The view has just laid all the cards out, so dragged ones need not be sent home.
    this.#session.onChange(() => this.#end());
  }

  /** Other fingers, and a mouse that only passes by, are ignored. */
  #ofGesture(handler) {
    return (event) => event.pointerId === this.#gesture?.id && handler.call(this, event);
  }

  #down(event) {
    if (event.button !== 0 || !event.isPrimary || !this.#view.playable) return;
    // This spares a tap the mouse events that a browser would make up before it draws the move.
    if (event.pointerType === "touch") event.preventDefault();
    this.#cancel();
    const { table } = this.#view;
    const spot = table.spotOf(event.target);
    if (event.target === table.element) spot.column = table.layout.columnAt(event.offsetX);
    const gesture = { id: event.pointerId, spot, start: pointOf(event), kind: "tap" };
    gesture.holdTimer = setTimeout(() => {
      if (!spot.card || this.#hand.card) return;
      gesture.kind = "hold";
      this.#hand.pick(spot.card);
    }, HOLD_MS);
    this.#gesture = gesture;
    table.element.setPointerCapture(event.pointerId);
  }

  #move(event) {
    const gesture = this.#gesture;
    if (gesture.kind !== "drag" && distance(pointOf(event), gesture.start) > TAP_DRIFT) {
      gesture.kind = "drag";
      clearTimeout(gesture.holdTimer);
      const { card } = gesture.spot;
      if (!this.#session.game.position.columnOf(card)) return;
      this.#view.playback.skip();
      gesture.drag = new Drag(this.#view.table, card, gesture.start);
      this.#hand.lift(card);
    }
    gesture.drag?.follow(pointOf(event));
  }

  #up() {
    const { kind, spot, drag } = this.#end();
    if (!this.#view.playable) return;
    if (drag) this.#drop(spot.card, drag.column);
    else if (kind === "tap") this.#tap(spot);
    else if (spot.reserve) flash("Tap the reserve to deal it.");
    else if (spot.faceDown && !this.#hand.card) this.#hand.touch(spot);
  }

  #cancel() {
    if (this.#end()?.drag) this.#drop(null, null);
  }

  #end() {
    const gesture = this.#gesture;
    clearTimeout(gesture?.holdTimer);
    gesture?.drag?.end();
    this.#gesture = null;
    return gesture;
  }

  #drop(card, column) {
    const { game } = this.#session;
    const { played } = this.#hand;
    if (column && column !== game.position.columnOf(card)) this.#hand.move(card, column);
    else this.#hand.putBack();
    if (this.#hand.played === played && this.#view.playable)
      this.#view.playback.show(game.position);
  }

  #tap(spot) {
    // Picking a card up changes nothing, so a quick player is not held back from that.
    const onlyPicks = settings.tap === "pick" && spot.card && !this.#hand.card;
    if (presses.isEcho && !onlyPicks) return;
    const { played } = this.#hand;
    this.#hand.touch(spot, settings.tap);
    if (this.#hand.played > played) presses.markDecisive();
  }
}
