import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DECK, GAMES, SUITS } from "../../js/library/simplesimon.js";
import * as drafts from "../../js/page/editor/draft.js";
import { outcomeOf } from "../../js/page/editor/progress.js";

const placed = (draft, cards) => cards.reduce(drafts.placeCard, draft);
const at = (draft, pile, row) => drafts.moveCursor(draft, { pile, row });
const begun = (game) => drafts.emptyDraft(game, false);

test("52 cards in a row make a fresh deal, which can be edited again", () => {
  for (const { name } of GAMES) {
    const { position } = outcomeOf(placed(drafts.emptyDraft(name), DECK));
    assert.ok(position.isFresh);
    assert.deepEqual([...position.columns.flat(), ...position.reserve], DECK);
    assert.equal(position.faceDown.length, name === "scorpion" ? 12 : 0);
    assert.deepEqual(outcomeOf(drafts.draftOf(position)).position, position);
  }
});

test("a card that was left out is inserted, and one too many deleted", () => {
  let draft = placed(drafts.emptyDraft("simple-simon"), ["AS", "3S", "KD", "4S"]);
  draft = drafts.placeCard(drafts.insertGap(at(draft, 0, 1)), "2S");
  assert.deepEqual(draft.cursor, { pile: 0, row: 5 });
  draft = drafts.erase(at(draft, 0, 3));
  assert.deepEqual(draft.piles[0], ["AS", "2S", "3S", "4S", null, null, null, null]);
});

test("deleting goes back over the end of a column", () => {
  const draft = drafts.erase(placed(drafts.emptyDraft("simple-simon"), DECK.slice(0, 8)));
  assert.deepEqual(draft.cursor, { pile: 0, row: 7 });
  assert.equal(drafts.unplaced(draft).length, 45);
});

test("a card placed twice leaves a gap, and no position until that is mended", () => {
  let draft = placed(begun("simple-simon"), [...DECK.slice(0, 13), "2S"]);
  draft = SUITS.slice(1).reduce(drafts.toggleFinished, draft);
  assert.equal(outcomeOf(draft).problem, "There is a gap in column 1.");
  assert.equal(outcomeOf(drafts.erase(at(draft, 0, 1))).position.columns[0].length, 13);
});

test("face-down cards stay so when others are put in or taken out", () => {
  let draft = placed(begun("scorpion"), ["AS", "2H", "3S", "4S"]);
  draft = drafts.turnOver(at(draft, 0, 2));
  draft = drafts.placeCard(drafts.insertGap(draft), "KC");
  assert.deepEqual(drafts.cardsOf(draft).faceDown, ["AS", "2H", "KC", "3S"]);
  draft = drafts.toggleFinished(drafts.erase(at(draft, 0, 0)), "H");
  assert.deepEqual(drafts.cardsOf(draft).faceDown, ["KC", "3S"]);
  assert.deepEqual(drafts.cardsOf(drafts.turnOver(at(draft, 0, 1))).faceDown, ["KC"]);
});

test("a part of a reserve and an empty table are refused with the reason", () => {
  const short = drafts.placeCard(
    drafts.goToPile(placed(begun("scorpion"), DECK.slice(1)), 7),
    "AS",
  );
  assert.equal(outcomeOf(short).problem, "The reserve has 3 cards or none, not 1.");
  const bare = SUITS.reduce(drafts.toggleFinished, begun("simple-simon"));
  assert.equal(outcomeOf(bare).problem, "This position is already won.");
});

test("whatever is pressed, no card is doubled and the draft survives being stored", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const edits = [
    ...Array(8).fill((draft) => drafts.placeCard(draft, DECK[below(52)])),
    (draft) => at(draft, below(12) - 1, below(9)),
    (draft) => drafts.goToPile(draft, below(12) - 1),
    (draft) => drafts.setFresh(draft, below(2) === 0),
    (draft) => (below(9) ? draft : drafts.toggleFinished(draft, SUITS[below(4)])),
    drafts.erase,
    drafts.insertGap,
    drafts.turnOver,
  ];
  for (const { name } of GAMES) {
    let draft = drafts.emptyDraft(name);
    for (let count = 0; count < 1500; count++) {
      draft = edits[below(edits.length)](draft);
      const cards = [...draft.piles.flat().filter(Boolean), ...drafts.unplaced(draft)];
      assert.equal(cards.length, 52 - 13 * draft.finished.length);
      assert.ok(draft.cursor.row < drafts.placeCount(draft, draft.cursor.pile));
      assert.deepEqual(drafts.restored(name, JSON.parse(JSON.stringify(draft))), draft);
    }
  }
});

test("a stored draft of version 1 opens whole, and a damaged one as empty", () => {
  const sample = new URL("editor-version-1.json", import.meta.url);
  const stored = JSON.parse(readFileSync(sample)).drafts.scorpion;
  assert.deepEqual(drafts.restored("scorpion", stored), stored);
  for (const damage of [{ piles: 3 }, { piles: [["<b>"]] }, { cursor: null }, { finished: [1] }]) {
    assert.ok(drafts.isEmpty(drafts.restored("scorpion", { ...stored, ...damage })));
  }
});
