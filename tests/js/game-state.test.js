// A game's state: its turns, hints, record, identity, links and statistics.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as games from "../../js/library/simplesimon.js";
import { Game } from "../../js/page/game/game.js";
import { turnedUp } from "../../js/page/game/hidden-cards.js";
import { HintLines } from "../../js/page/game/hint-lines.js";
import { cardsIdFor, gameIdFor, resultIdFor } from "../../js/page/game/identity.js";
import { queryFor, readQuery } from "../../js/page/game/links.js";
import { gameOf, isNewer, recordOf } from "../../js/page/game/record.js";
import { isSoundResult } from "../../js/page/game/results.js";
import { statistics } from "../../js/page/game/statistics.js";
import { upgraded, VERSION } from "../../js/page/storage/migration.js";

const sample = (version) =>
  JSON.parse(readFileSync(new URL(`../web/storage-version-${version}.json`, import.meta.url)));

const released = () => upgraded("game.sample", sample(1)["game.sample"]).record;
const board = (text) => readQuery(`?board=${text}`).position;
const dealOf = (position) => ({ name: null, kind: "board", faceUp: false, position });
const stepsOf = (position, card, to) => position.choose({ card, to });

const SPADES = board("KSQSJSTS9S8S7S-6S5S4S3S2SAS--------");
const SCORPION = readQuery(
  "?game=scorpion&board=<JS> <KS> QS TS/9S 8S 7S 6S/5S 4S////|3S 2S AS",
).position;

test("every record of every frozen sample is sound, and its games replay", () => {
  for (let version = 1; version <= VERSION; version += 1) {
    for (const [name, stored] of Object.entries(sample(version))) {
      const { state, record } = upgraded(name, stored);
      assert.equal(state, "sound");
      if (name.startsWith("game.")) assert.deepEqual(recordOf(gameOf(record)), record);
      if (name.startsWith("result.")) assert.ok(isSoundResult(record));
    }
  }
});

test("a record of no known version, or of the wrong shape, is not sound", () => {
  assert.equal(upgraded("game.x", { version: VERSION + 1 }).state, "newer");
  for (const stored of [null, 7, "text", {}, { version: 0 }, { version: 1 }]) {
    assert.equal(upgraded("game.x", stored).state, "damaged");
  }
});

test("a damaged record gives no game, but a damaged hint costs only the hint", () => {
  const record = released();
  const { position } = record.deal;
  for (const damage of [
    { cursor: 3 },
    { elapsed: -1 },
    { turns: [[], []] },
    { turns: [[null], [null]] },
    { turns: [[{ card: "KD", from: 9, to: 1 }]] },
    { deal: { ...record.deal, kind: "toString" } },
    { deal: { ...record.deal, position: { ...position, columns: position.columns.slice(1) } } },
  ]) {
    assert.equal(gameOf({ ...record, ...damage }), null);
  }
  const hints = [{ position, moves: record.hints[0].moves.slice(0, 9) }, { moves: [] }];
  const game = gameOf({ ...record, hints });
  assert.deepEqual([game.turns.length, game.hints.lines], [2, []]);
});

test("a supermove stays one turn, and any other row of moves is taken apart", () => {
  const start = board("AH2H3H4H5H7S6H5S-AS2S3S4S6S8S-7H8H9HTHJHQHKH-9STSJSQSKS------");
  const game = new Game({ deal: dealOf(start) });
  game.play(stepsOf(start, "7S", 2));
  const { length } = game.turns[0];
  assert.ok(length > 1);
  assert.equal(gameOf(recordOf(game)).turns.length, 1);

  const more = stepsOf(game.position, "KH", 10);
  const joined = gameOf({ ...recordOf(game), turns: [[...game.turns[0], ...more]] });
  assert.deepEqual([joined.turns.length, joined.cursor], [length + 1, length + 1]);
});

test("a new move replaces what could be redone, and a restart keeps it and the time", () => {
  const game = gameOf(released());
  game.restart();
  assert.deepEqual([game.turns.length, game.clock.elapsed, game.totalTime], [2, 0, 725000]);
  game.play(stepsOf(game.position, "8H", 5));
  assert.deepEqual([game.turns.length, game.positions.length, game.moveCount], [1, 2, 1]);
});

test("play that is taken back and replaced is kept, once", () => {
  const game = new Game({ deal: dealOf(SPADES) });
  const playFrom = (cursor, card, to) => {
    game.cursor = cursor;
    game.play(stepsOf(game.position, card, to));
    return gameOf(recordOf(game)).branches.map(({ moves }) => moves);
  };
  playFrom(0, "AS", 3);
  playFrom(1, "2S", 10);
  assert.deepEqual(playFrom(0, "3S", 4), ["AS:2>3 2S:2>10"]);
  assert.deepEqual(playFrom(0, "AS", 3), ["AS:2>3 2S:2>10", "3S:2>4"]);
  assert.deepEqual(playFrom(1, "2S", 10), ["3S:2>4"]);
  assert.equal(SPADES.replay(game.branches[0].moves.split(" ")).position.columnOf("3S"), 4);
});

test("a restart after a win leaves the time and help of that win behind", () => {
  const game = new Game({ deal: dealOf(SPADES), elapsed: 5000, helped: true });
  game.play(SPADES.choices().finish);
  game.revise();
  const won = recordOf(game);
  game.cursor = 0;
  game.restart();
  game.absorb(won);
  assert.deepEqual([game.totalTime, game.helped, game.round], [0, false, 1]);
});

test("unknown members last, and so does an id that does not follow from the cards", () => {
  const record = { ...released(), id: "table", par: { moves: 51 } };
  record.deal = { ...record.deal, fair: true };
  record.branches = [{ moves: "8H:10>5", mistake: 1 }];
  assert.deepEqual(recordOf(gameOf(record)), record);
});

test("rules make another game, with another result, and links and saves keep them", () => {
  const position = new games.Position(SCORPION, { rules: "aisleriot,late-reserve" });
  const [standard, other] = [SCORPION, position].map(gameIdFor);
  assert.notEqual(resultIdFor(other), resultIdFor(standard));
  assert.equal(cardsIdFor(other), cardsIdFor(standard));
  assert.ok(readQuery(queryFor(dealOf(position))).position.equals(position));
  const record = JSON.parse(JSON.stringify(recordOf(new Game({ deal: dealOf(position) }))));
  assert.ok(gameOf(record).position.equals(position));
  assert.equal(readQuery("?rules=kpat&deal=1").rules, "suits-may-stay");
  assert.throws(() => readQuery("?rules=aisleriot&deal=1"), games.InputError);
});

test("only a change makes a state newer, however late the other was written", () => {
  const [game, stale] = [gameOf(released()), gameOf(released())];
  game.absorb({ ...recordOf(stale), helped: true, elapsed: 900000 });
  assert.equal(game.clock.elapsed, 900000);
  assert.ok(!isNewer(game, stale) && !isNewer(stale, game));
  game.revise();
  assert.ok(isNewer(game, { ...recordOf(stale), changedAt: Date.now() + 1e6 }));
});

test("hints keep to their line, and of an old save's lines to the earliest", () => {
  const aside = stepsOf(SPADES, "AS", 3);
  const apart = SPADES.play(aside[0]);
  const win = apart.choices().finish;
  const detour = {
    position: apart,
    steps: [...stepsOf(apart, "AS", 2), ...SPADES.choices().finish],
  };
  const hints = new HintLines([{ position: SPADES, steps: [...aside, ...win] }, detour]);
  assert.deepEqual(hints.from(apart), win);
  assert.equal(hints.follow(apart, detour.steps), false);
  const elsewhere = SPADES.play({ card: "3S", to: 4 });
  assert.ok(hints.follow(elsewhere, elsewhere.choices().finish));
  assert.deepEqual([hints.lines.length, hints.from(apart)], [1, undefined]);
});

test("the same cards face up are another game with the same result", () => {
  const [down, up] = [SCORPION, turnedUp(SCORPION)].map(gameIdFor);
  assert.notEqual(down, up);
  assert.equal(resultIdFor(down), resultIdFor(up));
  assert.notEqual(resultIdFor(down), resultIdFor(gameIdFor(SPADES)));
});

test("a link gives back what was put in, and shows no hidden card", () => {
  assert.equal(queryFor(dealOf(SPADES)), "?board=KSQSJSTS9S8S7S-6S5S4S3S2SAS--------");
  const query = queryFor(dealOf(SCORPION));
  assert.match(query, /^\?game=scorpion&sealed=[\w-]+$/);
  assert.deepEqual(readQuery(query).position, SCORPION);
  assert.deepEqual(readQuery(queryFor({ name: "ms7", faceUp: true, position: SCORPION })), {
    game: "scorpion",
    rules: "standard",
    faceUp: true,
    name: "ms7",
  });
  assert.equal(readQuery("?utm_source=mail"), null);
  for (const bad of [query.slice(0, -9), `${query}!`, "?game=spider", "?board=KSQ"]) {
    assert.throws(() => readQuery(bad), games.InputError);
  }
});

test("statistics count wins and losses in order, and best times without help", () => {
  const results = [
    { outcome: "won", endedAt: 5, time: 50 },
    { outcome: "won", endedAt: 1, time: 10, helped: true },
    { outcome: "unwinnable", endedAt: 2 },
    { outcome: "lost", endedAt: 4, time: 1 },
    { outcome: "won", endedAt: 3, time: 70, mistakes: 2 },
    { outcome: "won", endedAt: 7, time: 9, helped: true, autoPlayed: true, mistakes: 0 },
    { outcome: "left", endedAt: 6 },
  ];
  assert.deepEqual(statistics(results), {
    games: 4,
    wins: 3,
    ownWins: 2,
    helpedWins: 1,
    autoPlayed: 1,
    mistakes: [2],
    streak: 1,
    bestStreak: 2,
    bestTime: 50,
  });
});
