import assert from "node:assert/strict";
import test from "node:test";
import { boardText, DECK, GAMES, Position } from "../../js/library/simplesimon.js";
import { readingsOf } from "../../js/page/dialogs/readings.js";

const [SIMON, SCORPION] = GAMES.map((game) => {
  const pack = DECK.map((_, index) => DECK[(index * 5) % 52]);
  const columns = game.fresh.heights.map((height) => pack.splice(0, height));
  const faceDown = columns.flatMap((cards, pile) => cards.slice(0, game.fresh.faceDown[pile]));
  return new Position({ game, columns, reserve: pack, faceDown });
});
const BOARD = boardText(SIMON);
const LINK = "https://example.org/a/?x=1&deal=116";
const FORUM = "https://example.org/index.php?board=12.0";

function read(text) {
  const { links, boards, doubt } = readingsOf(text, "simple-simon");
  return [links.map(({ name }) => name), boards.map(({ position }) => position), doubt];
}

test("a board with ?? is of a real table, and a question is not", () => {
  const { standIn, unseen } = SCORPION.view();
  const text = unseen.reduce((rest, card) => rest.replace(card, "??"), boardText(SCORPION));
  const [board, ...others] = readingsOf(`Any idea??\n${text}`, "simple-simon").boards;
  assert.deepEqual([board.position, board.realTable, others], [standIn, true, []]);
  const [known] = readingsOf(`Any idea??\n${boardText(SCORPION)}`, "scorpion").boards;
  assert.deepEqual([known.position, known.realTable], [SCORPION, undefined]);
  const short = text.replace(/Reserve.*/, "");
  assert.throws(() => readingsOf(short, "simple-simon"), /an undealt reserve/);
});

test("a link is found in a sentence", () => {
  assert.deepEqual(read(`Try <${LINK}>, it is hard`), [["116"], [], undefined]);
  assert.deepEqual(read("(http://example.org/?deal=legacy%3A40000).")[0], ["legacy:40000"]);
  assert.deepEqual(read("?deal=7")[0], ["7"]);
});

test("a post gives its link and its board, wherever the link stands", () => {
  const posts = [
    `Stuck in ${LINK}\n${BOARD}`,
    `Hello all,\n\nI am stuck in this deal:\n${LINK}\n\n${BOARD}\nAny idea? Thanks.`,
    `${BOARD}${LINK}\r\n${LINK}`,
    `${SIMON} ${LINK}`,
  ];
  for (const post of posts) assert.deepEqual(read(post), [["116"], [SIMON], undefined], post);
});

test("a board takes the rules of the link beside it", () => {
  assert.equal(read(`${LINK}&rules=kpat\n${BOARD}`)[1][0].rules, "suits-may-stay");
});

test("a board that cannot be read is not dropped in silence for a link", () => {
  const [links, boards, doubt] = read(`${LINK}\n${BOARD.replace("AS", "KS")}`);
  assert.deepEqual([links, boards], [["116"], []]);
  assert.match(doubt, /board cannot be read.*KS/);
});

test("an unrelated address is passed over, and a broken link alone is explained", () => {
  assert.deepEqual(read(`From ${FORUM}\n${BOARD}`), [[], [SIMON], undefined]);
  assert.throws(() => read(`${FORUM}\n${BOARD.replace("AS", "KS")}`), /KS/);
  assert.throws(() => read("https://example.org/?sealed=*"), /garbled/);
});

test("a board of the other game is read as that", () => {
  assert.deepEqual(read(boardText(SCORPION))[1], [SCORPION]);
});
