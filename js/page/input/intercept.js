import { byId } from "../base/dom.js";
import { playsCards } from "./keyboard.js";
import { spendPress } from "./pointer.js";

const INPUTS = ["pointerdown", "keydown", "wheel", "click"];

/**
 * Calls `stop` at the next input for which `except` does not hold. That input plays no card, though
 * a button still does its work. Returns a function that ends the wait.
 */
export function interceptInput(stop, { except }) {
  const waiting = new AbortController();
  function intercept(event) {
    if (event.repeat || except(event)) return;
    waiting.abort();
    const onFelt = event.target instanceof Node && byId("felt").contains(event.target);
    if (event.type === "keydown" ? playsCards(event) : onFelt && event.type !== "wheel") {
      event.preventDefault();
      event.stopImmediatePropagation();
      spendPress();
    }
    stop();
  }
  for (const type of INPUTS) {
    addEventListener(type, intercept, { capture: true, signal: waiting.signal });
  }
  return () => waiting.abort();
}
