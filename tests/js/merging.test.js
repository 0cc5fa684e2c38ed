// What an import makes of two browsers' games and results.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { passesThrough, spelled } from "../../js/page/game/branches.js";
import { Game } from "../../js/page/game/game.js";
import { resultIdFor } from "../../js/page/game/identity.js";
import { mergedResult, mergedSave } from "../../js/page/game/merging.js";
import { gameOf, recordOf } from "../../js/page/game/record.js";
import { upgraded } from "../../js/page/storage/migration.js";

const sample = JSON.parse(readFileSync(new URL("../web/storage-version-1.json", import.meta.url)));
const { deal } = gameOf(upgraded("game.sample", sample["game.sample"]).record);

/** Plays the choices with those indexes. */
function saveAfter(indexes, more = {}) {
  const game = new Game({ deal });
  for (const index of indexes) game.play(game.position.choices().moves[index].steps);
  return { ...recordOf(game), ...more };
}

test("the game that went further stays, however many changes the other has seen", () => {
  const short = saveAfter([0, 0], { cursor: 1, revision: 99, helped: true, par: 51 });
  const long = saveAfter([0, 0, 0]);
  for (const [incoming, here, fate] of [
    [short, long, "behind"],
    [long, short, "further"],
  ]) {
    const { save, ...rest } = mergedSave(incoming, [here]);
    assert.deepEqual([rest.fate, save.cursor, save.helped, save.par], [fate, 3, true, 51]);
    assert.ok(save.revision > here.revision);
  }
});

test("no import loses a move, and a second import changes nothing", () => {
  const all = [[0], [1], [0, 0], [0, 1], [0, 0, 0]].flatMap((indexes) =>
    [0, indexes.length].map((cursor) => saveAfter(indexes, { cursor })),
  );
  for (const incoming of all) {
    for (const here of all) {
      const { save } = mergedSave(incoming, [here]);
      const saves = save.id === here.id ? [save] : [here, save];
      for (const { turns, cursor } of [incoming, here]) {
        const holds = (each) => passesThrough(spelled(each.turns), spelled(turns));
        assert.ok(saves.some((each) => holds(each) && each.cursor >= cursor));
      }
      assert.equal(resultIdFor(save.id), resultIdFor(here.id));
      assert.ok(saves.includes(mergedSave(incoming, saves).save));
    }
  }
});

test("a game given up elsewhere, or an old win, does not end one that goes on here", () => {
  const givenUp = saveAfter([0, 0], { givenUp: true });
  assert.equal(mergedSave(givenUp, [saveAfter([0])]).save.givenUp, false);
  assert.equal(mergedSave(saveAfter([0, 0]), [saveAfter([0], { round: 1 })]).fate, "beside");
});

test("of two results the better stays, in either browser", () => {
  const fromBestToWorst = [
    { outcome: "won", helped: false, time: 50 },
    { outcome: "won", helped: false, time: 60 },
    { outcome: "won", helped: true, time: 40 },
    { outcome: "won", helped: true, peeked: true, time: 30 },
    { outcome: "won", helped: true, autoPlayed: true, time: 20, mistakes: 3 },
    { outcome: "lost", time: 1 },
    { outcome: "left", time: 1 },
  ].map((result, endedAt) => ({ ...result, endedAt }));
  for (const [place, better] of fromBestToWorst.entries()) {
    for (const worse of fromBestToWorst.slice(place + 1)) {
      assert.deepEqual(
        [mergedResult(better, worse), mergedResult(worse, better)],
        [better, better],
      );
    }
  }
  const [best, next] = fromBestToWorst;
  assert.equal(mergedResult(best, { ...next, kind: "daily", day: "2027-01-31" }).day, "2027-01-31");
  assert.equal(mergedResult({ ...best, par: 51 }, best).par, 51);
});
