// Feeds the browser's pointer events to the gestures, and carries out their effects.
import { byId } from "../base/dom.js";
import { settings } from "../storage/settings.js";
import { zoomTo } from "../ui/appearance.js";
import { flash } from "../ui/message.js";
import { Drag } from "./drag.js";
import { Echoes } from "./echoes.js";
import { Gestures, HOLD_MS } from "./gestures.js";
import { endHeadStart } from "./head-start.js";

const CONTROLS = "button, label, summary, input, select, textarea, dialog, #table";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

const gestures = new Gestures();
const echoes = new Echoes(({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS));

const plain = (event) => ({
  id: event.pointerId,
  point: { x: event.clientX, y: event.clientY },
  time: event.timeStamp,
  buttons: event.buttons,
  detail: event.detail,
  isPrimary: event.isPrimary,
  onTable: byId("table").contains(event.target),
});

/** Uses up the press that has just begun: neither it nor the rest of its double tap plays a card. */
export function spendPress() {
  gestures.interrupt();
  echoes.act({ closes: true });
}

/** What each effect of a gesture does. */
function effectsOn(session, view, hand) {
  const { table } = view;
  let drag = null;
  let zoomAtPinch = 1;

  function letGo() {
    drag.end();
    drag = null;
  }
  function sendHome() {
    letGo();
    hand.putBack();
    table.show(table.position);
  }
  return {
    tap(spot) {
      if (echoes.isEcho) return;
      hand.touch(spot, session.exercise?.tap ?? settings.tap);
      // Only a card that has just been picked up takes a second tap.
      echoes.act({ closes: !hand.card });
    },
    hold: ({ card }) => hand.pick(card),
    unhold: () => hand.putBack(),
    slide(spot) {
      if (spot.reserve) flash("Tap the reserve to deal it.");
      else if (spot.faceDown && !hand.card) hand.touch(spot);
    },
    lift({ card }, grip) {
      drag = new Drag(table, card, grip);
      hand.lift(card);
    },
    carry: (point) => drag.follow(point),
    drop({ card, column }) {
      const to = drag.place(hand.canTakeOff);
      echoes.act({ closes: true });
      if (to === null || to === column) return sendHome();
      letGo();
      if (!hand.move(card, to)) table.show(table.position);
    },
    sendHome,
    pinch() {
      zoomAtPinch = settings.zoom;
    },
    spread: (scale, middle) => table.zoomAround(middle, () => zoomTo(zoomAtPinch * scale)),
  };
}

/** To be called before anything else listens to input, so that these listeners come first. */
export function listenToPointers({ session, view, hand }) {
  const { table, playback } = view;
  const effects = effectsOn(session, view, hand);
  let holdTimer;

  const listen = (type, listener) => addEventListener(type, listener, true);
  const interrupt = () => carryOut(gestures.interrupt());
  function carryOut(list) {
    for (const [name, ...details] of list) effects[name](...details);
  }

  /** What a press on the table is on, or null if it must not play. */
  function spotUnder(event) {
    const { target, pointerType } = event;
    if (!view.playable || event.ctrlKey) return null;
    // Cards that are still on their way are not where they seem. The press only hurries them.
    if (playback.isBusy || !target.isConnected) {
      playback.skip();
      echoes.act({ closes: true });
      return null;
    }
    const spot = table.spotOf(target);
    if (target === table.element) spot.column = table.layout.columnAt(event.offsetX);
    const pans = pointerType !== "mouse" && getComputedStyle(target).touchAction !== "none";
    return { ...spot, pans, holdable: Boolean(spot.card) && !hand.card };
  }

  listen("pointerdown", (event) => {
    const press = plain(event);
    endHeadStart();
    if (press.isPrimary) echoes.down(press);
    // This spares a tap the mouse events that a browser would make up before it draws the move.
    if (press.onTable && event.pointerType === "touch") event.preventDefault();
    carryOut(gestures.down({ ...press, spot: press.onTable ? spotUnder(event) : null }));
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => carryOut(gestures.timer()), HOLD_MS);
  });
  listen("pointermove", (event) => carryOut(gestures.move(plain(event))));
  listen("pointerup", (event) => {
    carryOut(gestures.up(plain(event)));
    echoes.up(plain(event));
  });
  listen("pointercancel", (event) => {
    carryOut(gestures.cancel(plain(event)));
    if (table.element.contains(event.target)) echoes.cancel(plain(event));
  });
  listen("click", (event) => {
    const closes = Boolean(event.target.closest("[data-once]"));
    if (echoes.admits({ ...plain(event), closes })) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  listen("contextmenu", (event) => {
    if (plain(event).onTable || gestures.state === "dragging") event.preventDefault();
  });
  listen("keydown", ({ key }) => {
    if (MODIFIERS.includes(key)) return;
    echoes.forget();
    interrupt();
  });
  addEventListener("blur", interrupt);
  session.onChange(interrupt);
  table.felt.addEventListener("scroll", ({ timeStamp }) => echoes.scroll({ time: timeStamp }));
  // Safari would pan with two fingers, and so take them from the pinch.
  table.element.addEventListener("touchmove", (event) => {
    if (gestures.state === "pinching" && event.cancelable) event.preventDefault();
  });
  byId("foundations").addEventListener("click", () => hand.takeOff());
}
