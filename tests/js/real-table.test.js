// A game whose hidden cards the player names as they appear.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DECK, gameNamed, Position } from "../../js/library/simplesimon.js";
import { Game } from "../../js/page/game/game.js";
import { cardsShown } from "../../js/page/game/hidden-cards.js";
import { queryFor, readQuery } from "../../js/page/game/links.js";
import { mergedSave } from "../../js/page/game/merging.js";
import { corrected, layOut, prepare } from "../../js/page/game/real-table.js";
import { gameOf, isOnDeal, recordOf } from "../../js/page/game/record.js";

const SAMPLE = JSON.parse(readFileSync(new URL("real-table-version-3.json", import.meta.url)));
const stored = (game) => JSON.parse(JSON.stringify(recordOf(game)));
const seen = (position) => `${position.view()}`;

let seed = 24;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function realDeal(rules, hidden) {
  const game = gameNamed("scorpion", rules);
  const pack = [...DECK];
  const draw = (length) => Array.from({ length }, () => pack.splice(below(pack.length), 1)[0]);
  const columns = game.fresh.heights.map(draw);
  const faceDown = columns.flatMap((cards, pile) => cards.slice(0, pile < 4 ? hidden : 0));
  return new Position({ game, columns, reserve: pack, faceDown });
}

const gameAt = (real) =>
  new Game({ deal: { name: null, kind: "board", realTable: true, position: real.view().standIn } });

/** Plays on both tables. Returns the real positions. */
function playAlong(game, real, count) {
  const reals = [real];
  while (reals.length <= count) {
    const moves = reals.at(-1).legalMoves();
    if (moves.length === 0) break;
    const move = moves[below(moves.length)];
    reals.push(reals.at(-1).play(move));
    game.play(prepare(game, move, cardsShown(...reals.slice(-2))));
  }
  return reals;
}

test("its save and its link hold what was seen and no other card, through undo and redo", () => {
  for (let round = 0; round < 12; round++) {
    const real = realDeal(["standard", "suits-stay", "late-reserve"][round % 3], round % 4);
    const game = gameAt(real);
    const first = playAlong(game, real, 20);
    game.cursor = below(first.length);
    const reals = [...first.slice(0, game.cursor), ...playAlong(game, first[game.cursor], 20)];
    game.cursor = below(reals.length);
    const record = stored(game);
    for (const card of reals.at(-1).view().unseen) {
      assert.ok(!JSON.stringify(record).includes(`"${card}"`), card);
    }
    const loaded = gameOf(record);
    assert.deepEqual([loaded.positions.map(seen), loaded.cursor], [reals.map(seen), game.cursor]);
    assert.deepEqual([loaded.branches, loaded.position.rules], [[], real.rules]);
    const link = readQuery(queryFor(game.deal));
    assert.deepEqual([link.position, link.realTable], [real.view().standIn, true]);
    const typed = new URLSearchParams({ game: "scorpion", rules: real.rules, board: seen(real) });
    assert.deepEqual(readQuery(`?${typed}`), link);
    assert.ok(isOnDeal(link)(record) && !isOnDeal({ position: link.position })(record));
  }
});

test("a wrong card is put right, and only moves that relied on it go", () => {
  let cut = 0;
  for (let round = 0; round < 30; round++) {
    const real = realDeal("standard", 3);
    const game = gameAt(real);
    const reals = playAlong(game, real, 8);
    const inSight = game.position.view().columns.flat().filter(Boolean);
    const wrong = inSight[below(inSight.length)];
    const right = DECK.filter((card) => card !== wrong)[below(51)];
    const swapped = (text) =>
      text.replace(/\w\w/g, (card) => ({ [wrong]: right, [right]: wrong })[card] ?? card);
    layOut(game, corrected(game, wrong, right));
    game.cursor = game.turns.length;
    const kept = reals.slice(0, game.cursor + 1);
    assert.deepEqual(gameOf(stored(game)).positions.map(seen), kept.map(seen).map(swapped));
    if (kept.length === reals.length) continue;
    cut += 1;
    const [before, after] = reals.slice(game.cursor);
    const moved = before.legalMoves().find((move) => before.play(move).equals(after));
    const cards = [moved.card, before.columns[moved.to - 1].at(-1)];
    assert.ok(cards.includes(wrong) || cards.includes(right));
  }
  assert.ok(cut > 0 && cut < 30);
});

test("a correction does not put the wrong card where an undone move found the right one", () => {
  const game = gameOf(SAMPLE);
  const index = SAMPLE.turns.findIndex(([{ shows }]) => shows);
  game.cursor = 0;
  const { moves } = corrected(game, game.position.columns[4][1], SAMPLE.turns[index][0].shows[0]);
  assert.ok(moves.length <= index);
});

test("a save of version 3 opens whole, and one whose cards cannot be is damaged", () => {
  const { version, ...record } = SAMPLE;
  assert.deepEqual(stored(gameOf(record)), record);
  const showing = (shows) => record.turns.map(([move]) => [move.shows ? { ...move, shows } : move]);
  for (const turns of [showing([]), showing(["??"]), showing(7), [[null]], [[7]]]) {
    assert.equal(gameOf({ ...record, turns, cursor: 0 }), null);
  }
  for (const position of [null, { game: "scorpion" }, { game: "scorpion", columns: [["??"]] }]) {
    assert.equal(gameOf({ ...record, deal: { ...record.deal, position } }), null);
  }
});

test("an import keeps both of two games that differ only in a card that was named", () => {
  const real = realDeal("standard", 3);
  const [one, other] = [0, 1].map((from) => {
    const game = gameAt(real);
    game.play(prepare(game, { reserve: true }, real.view().unseen.slice(from, from + 3)));
    return stored(game);
  });
  assert.equal(mergedSave(one, [other]).fate, "beside");
  assert.equal(mergedSave(one, [stored(gameAt(real))]).fate, "further");
});
