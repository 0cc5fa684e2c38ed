// Judging puzzles, the run's levels, and what is said of a deal of the day.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Position } from "../../js/library/simplesimon.js";
import { basicsOf } from "../../js/page/learn/basics.js";
import { shareText } from "../../js/page/learn/daily-words.js";
import { judged, movesOnTrack } from "../../js/page/learn/judging.js";
import { runAfter, runOf, Stock } from "../../js/page/learn/run.js";

const simon = await load();
const singly = (moves) => moves.map((move) => [move]);
const outcomeOf = async (task, turns) => (await judged(simon, task, turns, {})).outcome;

const IS_MET = {
  "empty-column": (end) => end.columns.some((column) => column.length === 0),
  "finish-suit": (end, { position }) => end.clearedSuits.length > position.clearedSuits.length,
  trap: (end, { card }) => [undefined, card].includes(end.columns[end.columnOf(card) - 1]?.at(-1)),
  win: (end) => end.isWon,
};

/** Every position that so many moves lead to, whatever the order of its columns. */
function reached(positions, moves) {
  if (moves === 0) return positions;
  const next = positions.flatMap((each) => each.legalMoves().map((move) => each.play(move)));
  const distinct = new Map(next.map((each) => [each.columns.map(String).sort().join("/"), each]));
  return reached([...distinct.values()], moves - 1);
}

for (const game of ["simple-simon", "scorpion"]) {
  test(`the first steps of ${game} are solved in the moves that they ask for`, async () => {
    for (const task of basicsOf(game)) {
      const { position, moves, goal, kind } = task;
      assert.match(goal, new RegExp(`in ${moves.length} moves`));
      assert.equal(await outcomeOf(task, singly(moves)), "solved", goal);
      // In the longest, four cards must each be joined, and no first move joins one.
      if (moves.length > 3) continue;
      assert.ok(
        !reached([position], moves.length - 1).some((end) => IS_MET[kind](end, task)),
        goal,
      );
    }
  });

  test(`each try at a puzzle of ${game} is told the truth`, async () => {
    const outcomes = new Set();
    for (const task of await simon.puzzles(8, { game, seed: 1 })) {
      assert.equal(await outcomeOf(task, singly(task.moves)), "solved");
      const start = task.moves.slice(0, -1);
      assert.equal(await outcomeOf(task, singly(start)), "open");
      const before = task.position.replay(start).position;
      for (const last of before.legalMoves().slice(0, 4)) {
        const end = before.play(last);
        const { outcome, why } = await judged(simon, task, singly([...start, last]), {});
        const isLost = (await simon.solve(end, { quick: true })).verdict === "unwinnable";
        const isMet = IS_MET[task.kind](end, task);
        assert.equal(outcome, isLost ? "lost" : isMet ? "solved" : "missed");
        if (outcome === "missed") assert.match(why, new RegExp(`first ${start.length} moves were`));
        if (outcome === "lost") assert.ok(why);
        outcomes.add(outcome);
      }
    }
    assert.ok(outcomes.has("solved") && outcomes.size > 1);
  });
}

test("another solution counts, and a supermove counts as its single moves", async () => {
  const [first, , , , swap] = basicsOf("simple-simon");
  const otherWay = [
    { card: "AS", to: 3 },
    { card: "2S", to: 1 },
  ];
  assert.equal(await outcomeOf(first, singly(otherWay)), "solved");
  assert.equal(movesOnTrack(first, otherWay), 0);

  const there = swap.position.choose({ card: "6H", to: 1 });
  const back = swap.position.replay(there).position.choose({ card: "6H", to: 3 });
  assert.equal(await outcomeOf(swap, [there]), "open");
  assert.match((await judged(simon, swap, [there, back], {})).why, /makes 6 moves.*only 5/);
});

test("where cards are hidden, a move is judged by the list and not by the solver", async () => {
  const position = new Position(await simon.numberedDeal("1", { game: "scorpion" }));
  const [good, bad] = position.legalMoves();
  const task = { kind: "safe", position, moves: [good], safe: [good] };
  assert.equal((await judged(null, task, [[good]])).outcome, "solved");
  assert.equal((await judged(null, task, [[bad]])).outcome, "missed");
});

test("a run rises after two in a row, falls after a miss, and keeps to its levels", () => {
  let run = runOf({ level: "high", solved: -1 });
  const levels = [..."-++-++++++++++-"].map((sign) => {
    run = runAfter(run, sign === "+");
    return run.level;
  });
  assert.equal(levels.join(""), "112112233445554");
  assert.equal(run.solved, 12);
});

test("the stock makes a puzzle once, and tries again after a failure", async () => {
  let made = 0;
  const stock = new Stock(async () => (++made === 1 ? Promise.reject(new Error("busy")) : made));
  await assert.rejects(stock.prepare("scorpion", 1));
  stock.prepare("scorpion", 1);
  assert.deepEqual([await stock.take("scorpion", 1), await stock.take("scorpion", 1)], [2, 3]);
});

test("a shared result is honest about help, and says only what is known", () => {
  const deal = { day: "2027-01-31", position: basicsOf("simple-simon")[0].position };
  const win = { outcome: "won", time: 372_000, moves: 90, mistakes: 1 };
  const line = (result, par) => shareText(deal, result, par, "link").split("\n")[1];
  assert.equal(line(win, { moves: 78 }), "★ Won alone: 90 moves, 1 mistake, time 6:12. Par 78.");
  assert.equal(line({ outcome: "won", time: 1000, helped: true }), "✓ Won with help: time 0:01.");
  assert.equal(line({ ...win, autoPlayed: true }), "▹ Finished by Auto Play.");
});
