import assert from "node:assert/strict";
import { test } from "node:test";
import * as games from "../../js/library/simplesimon.js";

function table(game, text, more = {}) {
  const columns = text.split("/").map((column) => column.split(" ").filter(Boolean));
  while (columns.length < games.gameNamed(game).width) columns.push([]);
  return { game, columns, ...more };
}

const refused = (work, message) =>
  assert.throws(
    work,
    (error) => error instanceof games.SimpleSimonError && message.test(error.message),
  );

const SPADES = "KS QS JS TS 9S 8S 7S/6S 5S 4S 3S 2S AS";

test("cards that are no position are refused with the cause", () => {
  const cases = [
    [null, /a list of cards/],
    [{ game: "klondike" }, /simple-simon or scorpion/],
    [{ columns: [[]] }, /10 columns, not 1/],
    [{ columns: Array(10).fill("KS") }, /a list of cards/],
    [table("simple-simon", `${SPADES} XX`), /"XX" is not a card/],
    [table("simple-simon", `${SPADES} 9S`), /doubled: 9S/],
    [table("simple-simon", SPADES.slice(3)), /missing: KS/],
    [table("simple-simon", SPADES, { faceDown: ["KS"] }), /no face-down/],
    [table("scorpion", SPADES.slice(3), { reserve: ["KS"] }), /3 cards or none/],
    [table("scorpion", SPADES, { faceDown: ["QS"] }), /QS is face down, but lies on KS/],
    [table("scorpion", SPADES, { faceDown: ["QH"] }), /only the cards of the columns/],
  ];
  for (const [cards, message] of cases) refused(() => new games.Position(cards), message);
});

test("a position is settled and frozen, and its source is left alone", () => {
  const cards = table("scorpion", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S/AS", { faceDown: ["AS"] });
  const position = new games.Position(cards);
  assert.deepEqual(position.faceDown, []);
  assert.throws(() => position.columns[0].pop(), TypeError);
  assert.ok(!Object.isFrozen(cards.columns[0]));
  const finished = table("scorpion", SPADES.replace("/", " "));
  assert.ok(new games.Position(finished, { rules: "standard" }).isWon);
  assert.equal(new games.Position(finished).rules, "suits-may-stay");
});

test("a suit stays while its king is face down", () => {
  const position = new games.Position(table("scorpion", SPADES, { faceDown: ["KS"] }));
  const after = position.replay(position.choose({ card: "6S" }));
  assert.deepEqual(after.steps, [{ card: "6S", from: 2, to: 1, clears: [] }]);
  assert.equal(after.position.isWon, false);
});

test("the reserve is dealt once, onto empty columns too, and can finish a suit", () => {
  const hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H";
  const cards = table("scorpion", `${SPADES.replace("/", " ").slice(0, -3)}///${hearts}`);
  const position = new games.Position({ ...cards, reserve: ["AS", "AH", "2H"] });
  assert.deepEqual(position.clearedSuits, "CD");
  const { steps, position: after } = position.replay([{ reserve: true }]);
  assert.deepEqual(steps, [{ reserve: true, clears: ["S"] }]);
  assert.deepEqual(after.columns.slice(0, 3), [[], ["AH"], ["2H"]]);
  assert.equal(position.landedColumns(steps[0])[0].length, 13);
  refused(() => after.play({ reserve: true }), /has been dealt/);
});

test("a replay trusts nothing", () => {
  const start = new games.Position(table("simple-simon", SPADES));
  const cases = [
    ["6S", /must be a list/],
    [[null], /^move 1: a move is .* not null/],
    [[{ card: "6S", from: 2 }], /^move 1: a move needs the column/],
    [[{ card: "6S", to: "1" }], /"to" is a column's number, not "1"/],
    [[{ card: "6S", from: 3, to: 1 }], /^move 1: the 6 of spades is not in column 3/],
    [[{ card: "6S", from: 2, to: 11 }], /^move 1: there is no column 11/],
    [[{ reserve: true }], /^move 1: there is no reserve/],
  ];
  for (const [moves, message] of cases) refused(() => start.replay(moves), message);
  const { steps, position } = start.replay([{ card: "6S", from: 2, to: 1, clears: ["H"] }]);
  assert.deepEqual([steps[0].clears, position.isWon], [["S"], true]);
});

test("the head of a mixed run can be lifted, but is not free", () => {
  const cards = table("simple-simon", "KS QS JS TS 9H 8S/KH QH JH TH 9S 8H/7S 6S 5S 4S 3S 2S AS");
  cards.columns[3] = "7H 6H 5H 4H 3H 2H AH".split(" ");
  const { free, liftable } = new games.Position(cards).choices();
  assert.deepEqual([free.includes("9H"), liftable.includes("9H")], [false, true]);
});
