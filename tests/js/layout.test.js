import assert from "node:assert/strict";
import test from "node:test";
import { GAMES, gameNamed } from "../../js/library/simplesimon.js";
import { Layout } from "../../js/page/table/layout.js";

const PHONE = { width: 360, height: 478 };
const FELTS = [
  PHONE,
  { width: 450, height: 360 },
  { width: 768, height: 850 },
  { width: 1920, height: 900 },
];
const SCORPION = gameNamed("scorpion");
const layouts = GAMES.flatMap((game) => FELTS.map((felt) => [new Layout(felt, 1, game), game]));

test("the lanes lie side by side on the felt", () => {
  for (const [layout, { width, reserveSize }] of layouts) {
    const first = reserveSize > 0 ? 0 : 1;
    assert.ok(layout.head(first).x >= 0);
    assert.ok(layout.head(width).x + layout.width <= layout.felt.width);
    for (let lane = first; lane < width; lane++) {
      assert.ok(layout.head(lane).x + layout.width < layout.head(lane + 1).x);
    }
  }
});

test("each point belongs to the nearest column, and the reserve's lane to none", () => {
  for (const [layout, { width }] of layouts) {
    for (let lane = 0; lane <= width + 1; lane++) {
      const middle = layout.head(lane).x + layout.width / 2;
      const column = lane >= 1 && lane <= width ? lane : null;
      for (const share of [-0.45, 0, 0.45]) {
        assert.equal(layout.columnAt(middle + share * layout.pitch), column);
      }
    }
  }
});

test("no rank is small or hidden, however long its column", () => {
  for (const [layout] of layouts) {
    for (let count = 2; count <= 52; count++) {
      const { places, index } = layout.fan(1, count);
      assert.ok(index >= 14);
      assert.ok(places.slice(1).every(({ y }, row) => y - places[row].y >= 13));
    }
  }
});

test("a column of 34 cards, three of them face down, fits an upright phone", () => {
  const layout = new Layout(PHONE, 1, SCORPION);
  assert.ok(layout.tableHeight(layout.fan(1, 34, 3).places) <= PHONE.height);
});

test("scrolling goes no further than it must, and favours the first place", () => {
  const layout = new Layout(PHONE, 2, SCORPION);
  const start = { left: 0, top: 0 };
  const shows = ({ left }, { x }) => x >= left && x + layout.width <= left + PHONE.width;
  const [first, third, last] = [1, 3, 7].map((lane) => layout.head(lane));
  assert.deepEqual(layout.scrollShowing(start, [first]), start);
  assert.ok(
    [first, third].every((place) => shows(layout.scrollShowing(start, [first, third]), place)),
  );
  assert.ok(shows(layout.scrollShowing(start, [last, first]), last));
  assert.ok(shows(layout.scrollShowing(start, [first, last]), first));
});
