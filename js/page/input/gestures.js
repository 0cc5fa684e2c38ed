// What the mouse, a pen or fingers are doing to the table: one state machine, with no DOM.
//
// A gesture lasts from the first press until the last pointer is up, and has at most one effect that
// can play: a "tap" or a "drop". Whatever is in doubt leads to "spent", which plays nothing.

export const HOLD_MS = 550;
const TAP_DRIFT = 10;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const IDLE = { name: "idle" };
const SPENT = { name: "spent" };

/** A press that drifts is no longer a tap. One that the browser may pan with leaves the hand be. */
function drifted(state, { point }) {
  const { spot, start } = state;
  if (distance(point, start) <= TAP_DRIFT) return [state];
  if (spot.pans) return [SPENT];
  if (!spot.card) return [SPENT, ["slide", spot]];
  return [{ name: "dragging", spot }, ["lift", spot, start], ["carry", point]];
}

// Events are timed by the hardware, and the timer by a processor that may be late. They decide.
const wasLong = ({ spot, since }, { time }) => spot.holdable && time - since >= HOLD_MS;

const spreadOf = ([one, other]) => Math.max(1, distance(one.point, other.point));

/**
 * For each state, what an event leads to: the next state, and then the effects. `leave` has the
 * effects of being interrupted, by a second pointer, another button, a key or a new position.
 */
const STATES = {
  idle: {
    press: (_, { spot, point, time }) => [
      spot ? { name: "pressed", spot, start: point, since: time } : SPENT,
    ],
  },
  pressed: {
    move: drifted,
    timer: (state) =>
      state.spot.holdable ? [{ ...state, name: "held" }, ["hold", state.spot]] : [state],
    up: (state, event) => [SPENT, [wasLong(state, event) ? "hold" : "tap", state.spot]],
  },
  held: {
    move: drifted,
    up: (state, event) =>
      wasLong(state, event) ? [SPENT] : [SPENT, ["unhold"], ["tap", state.spot]],
    leave: [["unhold"]],
  },
  dragging: {
    move: (state, { point }) => [state, ["carry", point]],
    up: ({ spot }) => [SPENT, ["drop", spot]],
    leave: [["sendHome"]],
  },
  pinching: {
    move(state, _, fingers) {
      const [{ point: a }, { point: b }] = fingers;
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      return [state, ["spread", spreadOf(fingers) / state.spread, middle]];
    },
    up: () => [SPENT],
  },
  spent: {},
};

/**
 * Each method takes an event, and returns its effects, each as `[name, ...arguments]`.
 *
 * A pointer's event is `{id, point, time, buttons}`. A `down` also has `isPrimary`, `onTable` and,
 * if it may play, its `spot`: that is `holdable`, and the browser `pans` from it, or not.
 */
export class Gestures {
  #state = IDLE;
  #pointers = new Map();

  get state() {
    return this.#state.name;
  }

  down(event) {
    // No other pointer of a primary one's kind is down, even if its end was never reported.
    if (event.isPrimary) this.#pointers.clear();
    if (event.isPrimary && this.#state === SPENT) this.#state = IDLE;
    this.#pointers.set(event.id, event);
    const isAlone = this.#state === IDLE && event.isPrimary;
    if (isAlone && event.buttons === 1) return this.#step("press", event);

    const effects = this.interrupt();
    const fingers = [...this.#pointers.values()];
    if (fingers.length !== 2 || !fingers.some(({ onTable }) => onTable)) return effects;
    this.#state = { name: "pinching", spread: spreadOf(fingers) };
    return [...effects, ["pinch"]];
  }

  move(event) {
    const pointer = this.#pointers.get(event.id);
    if (!pointer) return [];
    // A browser reports a second button as a move, and none at all if it missed the release.
    if (event.buttons !== 1) return this.cancel(event);
    this.#pointers.set(event.id, { ...pointer, point: event.point });
    return this.#step("move", event);
  }

  up(event) {
    if (!this.#pointers.delete(event.id)) return [];
    return this.#step("up", event);
  }

  /** The browser has taken the pointer, as it does to pan. */
  cancel({ id }) {
    return this.#pointers.delete(id) ? this.interrupt() : [];
  }

  /** `HOLD_MS` have passed since the latest press. */
  timer() {
    return this.#step("timer");
  }

  interrupt() {
    const { leave = [] } = STATES[this.state];
    this.#enter(SPENT);
    return leave;
  }

  #step(type, event) {
    const transition = STATES[this.state][type] ?? ((state) => [state]);
    const [next, ...effects] = transition(this.#state, event, [...this.#pointers.values()]);
    this.#enter(next);
    return effects;
  }

  #enter(state) {
    this.#state = this.#pointers.size > 0 ? state : IDLE;
  }
}
