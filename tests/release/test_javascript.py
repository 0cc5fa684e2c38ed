"""The package that `site` writes, as javascript.md shows it."""

import json

from js.node import node

from simplesimon import Move, deal, verify, write_site

PROGRAM = """
import { load } from "./solver/simplesimon.js";

const simon = await load();
const columns = simon.deal("116");
const scorpion = simon.deal("5", { game: "scorpion" });
const budgets = { maxPositions: 1e8, timeout: 60, memoryMb: 256 };
const signal = AbortSignal.abort("enough");
console.log(JSON.stringify({
  columns,
  scorpion,
  quick: await simon.solve(columns, { quick: true, ...budgets }),
  shortest: await simon.solve(columns, { shortest: true, maxPositions: 20000 }),
  explained: await simon.solve(scorpion, { game: "scorpion", explain: true }),
  lost: await simon.solve({ deal: "6", columns: simon.deal("6") }),
  spent: await simon.solve(columns, { maxPositions: 1 }),
  grade: await simon.grade(columns, budgets),
  aborted: await simon.solve(columns, { signal }).catch((reason) => reason),
}));
"""


def test_the_package(tmp_path):
    write_site(tmp_path)
    (tmp_path / "program.mjs").write_text(PROGRAM)
    got = json.loads(node(tmp_path / "program.mjs"))
    start, scorpion = deal(116), deal(5, game="scorpion")
    assert got["columns"] == start.to_dict()["columns"]
    assert got["scorpion"] == [*scorpion.to_dict()["columns"], scorpion.to_dict()["reserve"]]
    for position, result in ((start, got["quick"]), (scorpion, got["explained"])):
        assert verify(position, map(Move.parse, result["moves"])).verdict == result["verdict"]
    assert all(move["why"] for move in got["explained"]["moves"])
    assert got["shortest"]["lower_bound"] > 0
    assert got["lost"].keys() >= {"verdict", "moves", "positions", "reason", "cards"}
    assert (got["spent"]["verdict"], got["spent"]["spent"]) == ("unknown", "positions")
    assert got["grade"].items() >= {"forgiveness": 0.9, "difficulty": "easy"}.items()
    assert got["aborted"] == "enough"
    package = json.loads((tmp_path / "solver/package.json").read_text())
    assert package["name"] == "simplesimon-solver"
    for name in ("simplesimon.d.ts", "simplesimon.wasm"):
        assert (tmp_path / "solver" / name).is_file()
