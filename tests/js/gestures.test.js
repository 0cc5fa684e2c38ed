import assert from "node:assert/strict";
import test from "node:test";
import { Echoes } from "../../js/page/input/echoes.js";
import { Gestures, HOLD_MS } from "../../js/page/input/gestures.js";

const CARD = { card: "7S", holdable: true };
const SPOTS = [CARD, { card: "9D", holdable: true, pans: true }, { reserve: true }, null];
const names = (effects) => effects.map(([name]) => name);
const at = (x, time, more) => ({ id: 1, point: { x, y: 0 }, time, buttons: 1, ...more });
const press = (x, time, more) => at(x, time, { isPrimary: true, onTable: true, ...more });

/** Park and Miller's generator. It picks from a list. */
function chooser(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

test("in any tangle of events only a lone, undisturbed press plays, and only once", () => {
  const pick = chooser(1);
  const gestures = new Gestures();
  const down = new Set();
  const seen = new Set();
  let mayPlay = false;
  let dragging = false;
  for (let time = 0; time < 5_000_000; time += pick([5, 40, 200])) {
    const type = pick(["down", "down", "move", "move", "up", "up", "timer", "cancel", "interrupt"]);
    const id = pick([1, 1, 1, 1, 2, 3]);
    const buttons = pick([1, 1, 1, 1, 1, 1, 0, 2, 3]);
    // A pointer that goes down twice has lost its release.
    const isPrimary = down.size === 0 || down.has(id);
    const event = press(pick([0, 3, 50]), time, { id, buttons, isPrimary, spot: pick(SPOTS) });
    const isDown = down.has(id);
    if (type === "down") {
      mayPlay = isPrimary && !dragging && buttons === 1 && event.spot !== null;
      if (isPrimary) down.clear();
      down.add(id);
    }
    const isLost = isDown && (type === "cancel" || (type === "move" && buttons !== 1));
    if (isLost || type === "interrupt") mayPlay = false;

    for (const name of names(gestures[type](event))) {
      seen.add(name);
      if (["tap", "drop", "hold", "lift"].includes(name)) assert.ok(mayPlay, `${name} at ${time}`);
      if (["tap", "drop"].includes(name)) mayPlay = false;
      if (["carry", "drop", "sendHome"].includes(name)) assert.ok(dragging);
      if (name === "lift") assert.ok(!dragging);
      if (["lift", "drop", "sendHome"].includes(name)) dragging = name === "lift";
    }
    if (isLost || type === "up") down.delete(id);
    if (down.size === 0) assert.deepEqual([gestures.state, dragging], ["idle", false]);
  }
  assert.equal(seen.size, 10);
});

test("the events' own times tell a tap from a hold, however late the timer or they come", () => {
  for (const [timerFires, lasts, effects] of [
    [false, 60, ["tap"]],
    [true, 60, ["hold", "unhold", "tap"]],
    [true, HOLD_MS, ["hold"]],
    [false, HOLD_MS, ["hold"]],
  ]) {
    const gestures = new Gestures();
    gestures.down(press(0, 0, { spot: CARD }));
    const early = timerFires ? gestures.timer() : [];
    assert.deepEqual(names([...early, ...gestures.up(at(0, lasts))]), effects);
  }
});

test("of a double tap's clicks, which both come late, the second misses what the first opened", () => {
  for (const [opens, closes, second] of [
    ["dialog", false, false],
    ["button", true, false],
    ["button", false, true],
  ]) {
    let control = "button";
    const echoes = new Echoes(() => control);
    for (const time of [0, 150]) {
      echoes.down(at(0, time));
      echoes.up(at(0, time + 50));
    }
    assert.ok(echoes.admits(at(0, 900, { detail: 1, closes })));
    control = opens;
    assert.equal(echoes.admits(at(0, 950, { detail: 2, closes })), second);
  }
});

test("the click of a press on the table counts nowhere, and a screen reader's does", () => {
  const echoes = new Echoes(() => "card");
  echoes.down(press(100, 0));
  echoes.up(at(100, 50));
  for (const onTable of [true, false]) {
    assert.ok(!echoes.admits(at(110, 2000, { detail: 1, onTable })));
  }
  assert.ok(echoes.admits(at(100, 60, { detail: 0, onTable: true })));
  assert.ok(!echoes.admits(at(300, 60, { detail: 1, buttons: 2, onTable: true })));
  assert.ok(echoes.admits(at(300, 60, { detail: 1, onTable: true })));
});

test("the tap that stops a gliding table plays nothing, and a later one does", () => {
  for (const [time, isEcho] of [
    [820, true],
    [1000, false],
  ]) {
    const echoes = new Echoes(() => "card");
    echoes.down(press(0, 0));
    echoes.cancel({ time: 30 });
    echoes.scroll({ time: 800 });
    echoes.down(press(200, time));
    assert.equal(echoes.isEcho, isEcho);
  }
});
