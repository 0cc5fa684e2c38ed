import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DECK, GAMES, Position } from "../../js/library/simplesimon.js";
import * as drafts from "../../js/page/editor/draft.js";
import { History } from "../../js/page/editor/history.js";
import { lossBetween, outcomeOf } from "../../js/page/editor/progress.js";

const placed = (draft, cards) => cards.reduce(drafts.placeCard, draft);
const at = (draft, pile, row) => drafts.moveCursor(draft, { pile, row });
const fresh = (game) => drafts.answered(drafts.emptyDraft(game, false), { origin: "here" });
const begun = (game, counts) => drafts.answered(fresh(game), { fresh: false, counts });
const sample = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url)));
const SPADES = DECK.filter((card) => card[1] === "S").reverse();

function storageWith(records = {}) {
  return {
    records,
    load: (name) => structuredClone(records[name]),
    save: (name, record) => (records[name] = JSON.parse(JSON.stringify(record))),
  };
}

function seeded(start) {
  let seed = start;
  return (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
}

/** What the editor draws: a face-down card is marked, and a gap is null. */
const shown = (draft) =>
  draft.piles.map((_, pile) =>
    Array.from({ length: drafts.placeCount(draft, pile) }, (_, row) => {
      const card = drafts.cardAt(draft, { pile, row });
      return card && row < drafts.faceDownCounts(draft)[pile] ? `<${card}>` : card;
    }).filter((card) => card !== undefined),
  );

function assertSolvesWhatIsShown(draft) {
  const { position } = outcomeOf(draft);
  if (!position) return;
  const reserve = position.game.reserveSize > 0 ? [position.reserve] : [];
  assert.deepEqual([...position.writtenColumns(), ...reserve], shown(draft));
}

test("52 cards in a row make a fresh deal, which can be edited again", () => {
  for (const { name } of GAMES) {
    const cards = DECK.map((_, index) => DECK[(index * 5) % 52]);
    const { position } = outcomeOf(placed(fresh(name), cards));
    assert.ok(position.isFresh);
    assert.deepEqual([...position.columns.flat(), ...position.reserve], cards);
    assert.equal(position.faceDown.length, name === "scorpion" ? 12 : 0);
    assert.deepEqual(outcomeOf(drafts.draftOf(position, "here")).position, position);
  }
});

test("a card left out of a fresh deal is one Insert, even if it was tapped last", () => {
  for (const last of [[], [DECK[5]]]) {
    const slipped = placed(fresh("simple-simon"), [...DECK.toSpliced(5, 1), ...last]);
    const mended = drafts.placeCard(drafts.insertGap(at(slipped, 0, 5)), DECK[5]);
    assert.deepEqual(mended.piles, placed(fresh("simple-simon"), DECK).piles);
  }
});

test("Delete leaves a gap, then closes it, and takes nothing from another column", () => {
  const draft = placed(fresh("simple-simon"), DECK.slice(0, 10));
  const holed = drafts.erase(at(draft, 0, 3));
  assert.deepEqual(holed.piles.flat(), DECK.slice(0, 10).with(3, null));
  assert.match(lossBetween(draft, holed), /^Took out the 4 of/);
  assert.deepEqual(drafts.erase(holed).piles.flat(), DECK.slice(0, 10).toSpliced(3, 1));
  assert.deepEqual(drafts.erase(draft).piles.flat(), DECK.slice(0, 9));
  for (const each of [draft, drafts.answered(draft, { fresh: false })]) {
    const inEmptyColumn = drafts.goToPile(each, 2);
    assert.equal(drafts.erase(inEmptyColumn), inEmptyColumn);
  }
});

test("a card placed twice leaves a gap, and no position until that is mended", () => {
  const draft = placed(begun("simple-simon"), [...SPADES, "QS"]);
  assert.equal(outcomeOf(draft).words, "There is a gap in column 1.");
  assert.match(outcomeOf(drafts.erase(at(draft, 0, 1))).words, /if .* have left the table/);
});

test("a game of Scorpion in play needs its face-down cards, and keeps them through the modes", () => {
  assert.ok(drafts.isAnswered(fresh("scorpion")) && drafts.isAnswered(begun("simple-simon")));
  assert.ok(!drafts.isAnswered(begun("scorpion")));
  const draft = placed(begun("scorpion", [2, 0, 0, 1, 0, 0, 0]), SPADES);
  const there = drafts.answered(draft, { fresh: true });
  assert.deepEqual(drafts.faceDownCounts(there), [3, 3, 3, 3, 0, 0, 0]);
  assert.deepEqual(shown(drafts.answered(there, { fresh: false })), shown(draft));
  assert.match(outcomeOf(draft).advice, /1 card face down/);
  assert.ok(!drafts.isAnswered(drafts.cleared(draft)));
});

test("a finished suit on the table stays there, and one that must stay cannot be left out", () => {
  const { position, words } = outcomeOf(placed(begun("simple-simon"), SPADES));
  assert.equal(position.rules, "suits-may-stay");
  assert.match(words, /finished suit lies on this table/);
  const staying = drafts.answered(begun("scorpion", Array(7).fill(0)), { rules: "suits-stay" });
  assert.equal(outcomeOf(placed(staying, SPADES)).words, "39 cards to place.");
});

test("a part of a reserve is refused with the reason", () => {
  const table = placed(begun("scorpion", Array(7).fill(0)), DECK.slice(1));
  const short = drafts.placeCard(drafts.goToPile(table, 7), DECK[0]);
  assert.equal(outcomeOf(short).words, "The reserve has 3 cards or none, not 1.");
});

/** A deal, or a position some moves into one. */
function someTable(game, below) {
  const pack = [...DECK];
  const cards = DECK.map(() => pack.splice(below(pack.length), 1)[0]);
  let { position } = outcomeOf(placed(fresh(game), cards));
  for (let count = below(2) * 12; count > 0; count--) {
    const moves = position.legalMoves();
    if (moves.length > 0) position = position.play(moves[below(moves.length)]);
  }
  return position;
}

test("the face-up cards of Scorpion are enough, and the hidden ones may be left out later", () => {
  const below = seeded(24);
  for (let round = 0; round < 40; round++) {
    const meant = someTable("scorpion", below);
    const whole = drafts.draftOf(meant, "here");
    const answers = { fresh: whole.fresh, counts: drafts.faceDownCounts(whole), origin: "here" };
    const dealt = { dealt: meant.reserve.length === 0 };
    let draft = drafts.answered(drafts.emptyDraft("scorpion"), answers);
    assert.equal(drafts.isAnswered(draft), draft.fresh);
    draft = drafts.answered(draft, dealt);
    meant.view().columns.forEach((cards, pile) => {
      draft = placed(draft.fresh ? draft : drafts.goToPile(draft, pile), cards.filter(Boolean));
    });
    const { position, realTable } = outcomeOf(draft);
    assert.deepEqual([position, realTable], [meant.view().standIn, true]);
    assert.deepEqual(drafts.answered(whole, { unknown: true, ...dealt }).piles, draft.piles);
    assert.equal(outcomeOf(drafts.erase(at(draft, 6, 0))).words, "1 card to place.");
    const hidden = meant.view().unseen.length;
    const known = drafts.answered(draft, { unknown: false });
    assert.equal(drafts.unplaced(known).length, hidden);
    const storage = storageWith();
    new History("scorpion", storage).edit(draft);
    assert.deepEqual(new History("scorpion", storage).draft, draft);
  }
});

test("a finished suit on an unknown card stays, and a card too many is told", () => {
  const answers = { fresh: false, dealt: true, counts: [1, 0, 0, 0, 0, 0, 0] };
  const hearts = DECK.filter((card) => card[1] === "H");
  const spades = placed(drafts.answered(drafts.emptyDraft("scorpion"), answers), SPADES);
  const draft = placed(drafts.goToPile(spades, 1), hearts.slice(1));
  const { position } = outcomeOf(draft);
  assert.deepEqual([position.rules, position.faceDown], ["suits-may-stay", [hearts[0]]]);
  const waiting = drafts.answered(draft, { dealt: false, rules: "suits-stay" });
  const full = placed(
    waiting,
    DECK.filter((card) => "CD".includes(card[1])),
  );
  assert.equal(
    outcomeOf(full).words,
    "That is 3 cards too many, with the 4 that you said are hidden.",
  );
});

/** Taps the piles in, but leaves cards out, takes others for them, or adds some. */
function enteredWithSlips(start, piles, below) {
  let [draft, slips] = [start, 0];
  piles.forEach((cards, pile) => {
    if (!draft.fresh) draft = drafts.goToPile(draft, pile);
    for (const card of cards) {
      const other = DECK[below(52)];
      const slip = [[], [other], [other, card]][below(90)];
      slips += slip ? 1 : 0;
      draft = placed(draft, slip ?? [card]);
      assertSolvesWhatIsShown(draft);
    }
  });
  return { draft, slips };
}

/** Mends the first place that is wrong, as the docs say. Null if none is. */
function repaired(draft, piles) {
  const placesOf = (lengthOf) =>
    piles.flatMap((_, pile) => Array.from({ length: lengthOf(pile) }, (_, row) => ({ pile, row })));
  const places = placesOf((pile) => Math.max(piles[pile].length, draft.piles[pile].length));
  const has = (place) => (place && draft.piles[place.pile][place.row]) ?? null;
  const wants = (place) => (place && piles[place.pile][place.row]) ?? null;
  const index = places.findIndex((place) => !wants(place) || has(place) !== wants(place));
  if (index < 0) return null;
  const [place, ...later] = places.slice(index, index + 4);
  const near = later.filter(({ pile }) => draft.fresh || pile === place.pile);
  const there = drafts.moveCursor(draft, place);
  if (!wants(place) || near.some((next) => has(next) === wants(place))) return drafts.erase(there);
  const isLeftOut = has(place) && near.some((next) => wants(next) === has(place));
  return drafts.placeCard(isLeftOut ? drafts.insertGap(there) : there, wants(place));
}

test("after seeded slips, a few repairs each give the board that was meant", () => {
  const below = seeded(21);
  let [allSlips, allRepairs] = [0, 0];
  for (let round = 0; round < 120; round++) {
    const meant = someTable(GAMES[round % 2].name, below);
    const whole = drafts.draftOf(meant, "here");
    const start = at({ ...whole, piles: whole.piles.map(() => []) }, 0, 0);
    let { draft, slips } = enteredWithSlips(start, whole.piles, below);
    for (let next = draft, count = 0; next; next = repaired(draft, whole.piles)) {
      assert.ok(count++ <= 8 * slips, `round ${round}: ${count} repairs for ${slips} slips`);
      draft = next;
      allRepairs += 1;
      assertSolvesWhatIsShown(draft);
    }
    assert.deepEqual(outcomeOf(draft).position, new Position(meant));
    allSlips += slips;
  }
  assert.ok(allSlips > 150 && allRepairs < 3 * allSlips, `${allRepairs} for ${allSlips}`);
});

test("whatever is pressed, at most one card goes, and another tab has the same draft and Undo", () => {
  const below = seeded(1);
  const edits = [
    ...Array(6).fill((draft) => drafts.placeCard(draft, DECK[below(52)])),
    (draft) => at(draft, below(12) - 1, below(9)),
    (draft) => drafts.goToPile(draft, below(12) - 1),
    (draft) => drafts.answered(draft, { fresh: below(2) === 0 }),
    drafts.erase,
    drafts.insertGap,
  ];
  for (const { name } of GAMES) {
    let draft = drafts.answered(begun(name, fresh(name).faceDown.fresh), { fresh: true });
    for (let count = 0; count < 600; count++) {
      const storage = storageWith();
      const history = new History(name, storage);
      const before = draft;
      history.draft = before;
      draft = edits[below(edits.length)](draft);
      history.edit(draft);
      assert.doesNotMatch(lossBetween(before, draft), /cards/);
      assertSolvesWhatIsShown(draft);
      const other = new History(name, storage);
      assert.deepEqual(other.draft, draft);
      other.undo();
      assert.ok(history.catchUp());
      assert.deepEqual(history.draft, before);
    }
  }
});

test("a draft of version 1 opens whole, and its rules are asked for", () => {
  const editor = sample("editor-version-1.json");
  const opened = (change) => {
    const scorpion = { ...editor.drafts.scorpion, ...change };
    return new History("scorpion", storageWith({ editor: { drafts: { scorpion } } })).draft;
  };
  const draft = opened({});
  assert.deepEqual(shown(draft), [["<KS>", null, "JS"], [], ["AH"], [], [], [], [], ["2H"]]);
  assert.deepEqual([draft.cursor, draft.origin], [{ pile: 2, row: 1 }, null]);
  assert.ok(drafts.faceDownCounts(opened({ faceDown: Array(7).fill(0) })).includes(null));
  for (const damage of [{ piles: 3 }, { piles: [["<b>"]] }, { cursor: null }, { rules: "x" }]) {
    assert.ok(drafts.isEmpty(opened(damage)));
  }
});

test("a draft of version 3 opens whole, with the cards that were cleared before it", () => {
  const record = sample("editor-version-3.json");
  const history = new History("scorpion", storageWith({ "editor.scorpion": record }));
  const known = { unknown: false, dealt: null };
  assert.deepEqual(history.draft, { ...record.draft, ...known });
  assert.deepEqual(history.lastWithCards, { ...record.earlier[0], ...known });
});
