// The page's coach without the page: aims, hindsight and its words, over the real solver.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Position } from "../../js/library/simplesimon.js";
import { cardName } from "../../js/page/base/words.js";
import { isMet } from "../../js/page/coach/aims.js";
import { Hindsight, parOf } from "../../js/page/coach/hindsight.js";
import * as words from "../../js/page/coach/review-words.js";
import { chanceWords, percent } from "../../js/page/coach/sayings.js";
import { weigh } from "../../js/page/engine/fair.js";
import { explained } from "../../js/page/engine/oracle.js";
import { ask } from "../../js/page/engine/solver.js";
import { Game } from "../../js/page/game/game.js";

// The page looks for its solver in a folder beside it.
const site = mkdtempSync(join(tmpdir(), "simplesimon-"));
symlinkSync(fileURLToPath(new URL("../../js/library", import.meta.url)), join(site, "solver"));
process.chdir(site);
after(() => rmSync(site, { recursive: true }));

const simon = await ask((loaded) => loaded);
const thinking = { signal: new AbortController().signal };
const dealt = (number, options) => simon.numberedDeal(number, options).position;
const gameOn = (position) => new Game({ deal: { name: null, kind: "any", position } });
const canBeWon = async (board) =>
  (await simon.solve(board, { quick: true })).verdict === "winnable";

function play(game, moves) {
  for (const step of game.position.replay(moves).steps) game.play([step]);
}

/** Plays legal moves that look random, for as long as `goesOn`. */
async function wander(game, seed, goesOn) {
  for (let state = seed; game.position.legalMoves().length > 0 && (await goesOn(game)); ) {
    const moves = game.position.legalMoves();
    state = (state * 48271) % 2147483647;
    play(game, [moves[state % moves.length]]);
  }
}

async function judged(game) {
  const hindsight = new Hindsight(game);
  await hindsight.judge(thinking);
  return hindsight;
}

const allWords = (game, hindsight) => [
  words.playText(game, hindsight),
  ...hindsight.mistakes.map((mistake) => words.mistakeText(mistake)),
  ...game.positions.map((_, index) => words.positionText(game, hindsight, index, {})),
];

test("each aim of a plan is met by its moves, and not before", async () => {
  const kinds = new Set();
  const games = [{}, { rules: "pysolfc" }, { game: "scorpion" }];
  for (const options of [...games, { game: "scorpion", rules: "aisleriot" }]) {
    for (let number = 1; number <= (options.game ? 60 : 8); number += 1) {
      let position = dealt(number, options);
      const { moves } = await simon.solve(position, { quick: true });
      for (const aim of moves.length > 0 ? simon.plan(position, moves) : []) {
        const end = position.replay(aim.moves).position;
        const met = [position, end].map((now) => isMet(aim.aim, position, now));
        assert.deepEqual(met, [false, true], `${aim.aim} in ${position}`);
        kinds.add(aim.aim.split(" ")[0]);
        position = end;
      }
    }
  }
  assert.ok(kinds.size >= 7, [...kinds].join());
});

test("the aim of a hint stays the same until it is reached", async () => {
  const { line, plan } = await simon.hint(dealt(116));
  const { steps, positions } = dealt(116).replay(line);
  const told = [];
  for (const index of steps.keys()) {
    const { aim, left } = await explained(positions[index], steps.slice(index), thinking);
    if (left === 1) told.push(aim);
  }
  assert.deepEqual(
    told,
    plan.map(({ aim }) => aim),
  );
});

test("mistakes that were taken back stay, once each, and a win is summed up", async () => {
  const game = gameOn(dealt(116));
  const fatal = [];
  for (const seed of [1, 2]) {
    await wander(game, seed, ({ position }) => canBeWon(position));
    const lostAt = game.cursor;
    fatal.push(game.positions[lostAt - 1]);
    for (const other of [3, 4]) {
      await wander(game, other, ({ cursor }) => cursor < lostAt + 2);
      game.cursor = lostAt;
    }
    const { mistakes } = await judged(game);
    assert.equal(mistakes.filter(({ takenBack }) => !takenBack).length, 1);
    game.cursor = 0;
  }
  play(game, (await simon.solve(game.position)).moves);
  const hindsight = await judged(game);
  const found = hindsight.mistakes.map(({ position }) => `${position}`);
  assert.deepEqual(found.sort(), fatal.map(String).sort());
  for (const { position, better, index } of hindsight.mistakes) {
    assert.ok(await canBeWon(position.play(better)));
    assert.ok(index < game.cursor);
  }
  assert.match(words.mistakeText(hindsight.mistakes[0]), /taken back: .* possible moves, .* safe/);
  const summary = words.winText(game, hindsight, game, await parOf(game, thinking));
  assert.match(
    summary,
    /^2 mistakes, both taken back\. No help\. Won in \d+ moves\. Par is \d+: .*proved/,
  );
});

test("a mistake on a small chance says what share of it was lost", () => {
  const position = dealt(5, { game: "scorpion" });
  const mistake = { position, move: position.legalMoves()[0], number: 1, fair: true };
  const text = (chance, cost) => words.mistakeText({ ...mistake, chance, cost });
  assert.match(text(0.072, 0.0162), /chance was 7%, and it gave away 2[23]% of that/);
  assert.match(text(0.6, 0.2), /from 60% to 40%/);
});

test("a move that is no better than the mistake is not among the good ones", async () => {
  const game = gameOn(dealt(5, { game: "scorpion" }));
  for (const card of ["9H", "KD"]) {
    play(game, [game.position.legalMoves().find((move) => move.card === card)]);
  }
  const { safe, chance, cost } = (await judged(game)).mistakes.at(-1);
  assert.ok(safe.length > 0);
  for (const option of safe) assert.ok(option.chance > chance - cost);
});

test("cards that take all of a small chance do not change little", () => {
  const position = dealt(5, { game: "scorpion" });
  const game = { positions: [position, position.play({ reserve: true })] };
  const text = (luck) => words.luckText(game, 0, { chance: 0.04, cost: 0, luck, best: {} }, {});
  assert.match(text(-0.04), /^Unlucky/);
  assert.match(text(0.002), /changed little/);
});

test("following fair hints is never a mistake, even where it loses a winnable deal", async () => {
  for (let number = 1; ; number += 1) {
    const game = gameOn(dealt(number, { game: "scorpion" }));
    if (!(await canBeWon(game.position))) continue;
    for (;;) {
      const { move } = await weigh(game.position.view(), thinking);
      if (!move) break;
      play(game, [move]);
    }
    if (game.won) continue;
    const hindsight = await judged(game);
    return assert.equal(
      words.playText(game, hindsight),
      "No clear mistakes. It was lost by bad luck.",
    );
  }
});

test("a review says the same wherever the unseen cards lie, and names none", async () => {
  let mistakes = 0;
  for (let number = 1; mistakes === 0; number += 1) {
    const game = gameOn(dealt(number, { game: "scorpion" }));
    if (!(await canBeWon(game.position))) continue;
    await wander(game, number, ({ cursor }) => cursor < 6);
    const unseen = [...game.position.faceDown, ...game.position.reserve];
    const swap = (pile) =>
      pile.map((card) => (unseen.includes(card) ? unseen.at(unseen.indexOf(card) - 1) : card));
    const { columns, reserve, faceDown } = game.deal.position;
    const table = { columns: columns.map(swap), reserve: swap(reserve), faceDown: swap(faceDown) };
    const twin = gameOn(new Position(table, { game: "scorpion" }));
    play(twin, game.turns.flat());
    const hindsight = await judged(game);
    const said = allWords(game, hindsight);
    assert.deepEqual(allWords(twin, await judged(twin)), said);
    for (const card of unseen) assert.ok(!said.join().includes(cardName(card)), said.join("\n"));
    mistakes += hindsight.mistakes.length;
  }
});

test("a chance is never bare in a deal that was picked, nor certain if it is an estimate", () => {
  assert.match(chanceWords({ deal: { kind: "daily" }, cursor: 3 }, 0.09).detail, /picked/);
  assert.doesNotMatch(chanceWords({ deal: { kind: "any" } }, 0.09).detail, /picked/);
  assert.deepEqual([0, 0.09, 0.999, 1].map(percent), ["under 1%", "9%", "over 99%", "100%"]);
});
