import json
import random
from itertools import pairwise
from unittest.mock import Mock

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from study.running import DEALS, figures, rows, study

import simplesimon
from simplesimon import Move
from simplesimon.deals import DealRange
from simplesimon.errors import EvidenceError, SimpleSimonError
from simplesimon.games import GAMES, game_named
from simplesimon.solver import explore
from simplesimon.study import work
from simplesimon.study.features import features_of
from simplesimon.study.folder import ChunkId
from simplesimon.study.manifest import VERSION, Run, StoredBudget, program_version
from simplesimon.study.new_rows import new_rows
from simplesimon.study.plan import ChunkDeals


def test_verdicts_are_the_known_ones(undisturbed, shared_data):
    lines = (shared_data / "pysol-unwinnable.tsv").read_text().splitlines()
    known = {name: int(size) for name, size, *_ in map(str.split, lines) if name.isdigit()}
    found = rows(undisturbed)
    assert sorted(int(row["deal"]) for row in found) == list(range(1, 301))
    for row in found:
        size = known.get(row["deal"])
        assert row["verdict"] == ("unwinnable" if size else "winnable")
        assert row["reachable"] == (size if size and size <= 10_000 else None)


def test_stored_solutions_win(undisturbed):
    wins = [row for row in rows(undisturbed) if row["verdict"] == "winnable"]
    assert len(wins) > 250
    for row in wins[:40]:
        position = simplesimon.deal(row["deal"])
        moves = row["solution"].split()
        for move in moves:
            position = position.play(Move.parse(move))
        assert position.is_won
        assert (row["moves"], row["checked"]) == (len(moves), True)


def test_the_manifest_says_what_was_run(undisturbed):
    manifest = json.loads((undisturbed / "_manifest.json").read_text())
    assert [manifest[key] for key in ("version", "game", "rules")] == [
        3,
        "simple-simon",
        "standard",
    ]
    assert manifest["deals"][0]["ranges"] == [DEALS]
    (run,) = manifest["runs"]
    assert run["program_version"] == program_version()
    assert run["budget"]["max_positions"] > 0


def test_other_tools_read_the_folder_as_the_docs_say(reported):
    pattern = f"{reported}/*.parquet"
    expected = list(map(str, range(1, 301)))
    assert list(pd.read_parquet(reported)["deal"]) == expected
    assert list(pd.read_parquet(reported, ignore_prefixes=["_", "report"])["deal"]) == expected
    assert list(pl.read_parquet(pattern).sort("number")["deal"]) == expected
    assert list(duckdb.sql(f"FROM '{pattern}' ORDER BY number").df()["deal"]) == expected


def test_a_range_has_the_rows_of_its_deals_one_by_one():
    game = game_named()
    ranges = [("", 31_998, 32_001), ("ms", 5, 6), ("", 10**19, 10**19), ("solvitaire:", 96, 98)]
    deals = ChunkDeals([DealRange(*ends) for ends in ranges], game)
    found = new_rows(deals, StoredBudget(10**7, None, 100)).to_pylist()
    numbers = [31_998, 31_999, 32_000, 32_001, 5, 6, None, 96, 97, 98]
    assert [row["number"] for row in found] == numbers
    for row in found:
        position = simplesimon.deal(row["deal"])
        result = simplesimon.solve(position, quick=True)
        assert simplesimon.parse_board(row["board"]) == position
        assert (row["verdict"], row["positions"]) == (result.verdict, result.positions)
        assert tuple(map(Move.parse, (row["solution"] or "").split())) == result.moves


def _defined(position):
    """Every feature of any game, the plain way."""
    columns = [column for column in position.columns if column]
    pairs = [pair for column in columns for pair in pairwise(column)]
    suited = [low.suit == high.suit for high, low in pairs if high.rank == low.rank + 1]
    covered = [(card, column[at + 1 :]) for column in columns for at, card in enumerate(column)]
    return {
        "links": suited.count(True),
        "off_suit_links": suited.count(False),
        "first_moves": len(position.legal_moves()),
        "kings_on_table": sum(column[0].rank == 13 for column in columns),
        "under_kings": sum(any(card.rank == 13 for card in cover) for _, cover in covered),
        "exposed_aces": sum(column[-1].rank == 1 for column in columns),
        "exposed_kings": sum(column[-1].rank == 13 for column in columns),
        "exposed_ranks": len({column[-1].rank for column in columns}),
        "face_down_links": sum(low + 4 == high in position.face_down for high, low in pairs),
        "face_down_aces": sum(card.rank == 1 for card in position.face_down),
        "reserve_aces": sum(card.rank == 1 for card in position.reserve),
    }


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_features_and_boards_match_their_definitions(game):
    chance, positions = random.Random(1), []
    for number in range(1, 25):
        position = simplesimon.deal(number, game=game)
        line = simplesimon.solve(position, quick=True, max_positions=2000).moves
        for step in range(len(line) or 10):
            positions += [position] * (step % 4 == 0)
            if moves := position.legal_moves():
                position = position.play(line[step] if line else chance.choice(moves))
        positions.append(position)
    assert any(position.is_won for position in positions)
    deals = ChunkDeals([f"name\t{position}" for position in positions], game)
    found = new_rows(deals, StoredBudget(1, None, 100)).to_pylist()
    for position, row in zip(positions, found, strict=True):
        defined = _defined(position)
        assert all(row[name] == defined[name] for name in features_of(game).columns), position
        assert row["board"] == str(position)


def test_dead_after_is_the_depth_of_a_plain_search(undisturbed):
    small = [row for row in rows(undisturbed) if (row["reachable"] or 1000) < 300]
    assert len(small) > 5
    for row in small:
        level, depth = [simplesimon.deal(row["deal"])], -1
        seen = {frozenset(level[0].columns)}
        while level:
            after = (position.play(move) for position in level for move in position.legal_moves())
            new = {key: one for one in after if (key := frozenset(one.columns)) not in seen}
            seen.update(new)
            level, depth = list(new.values()), depth + 1
        assert (row["reachable"], row["dead_after"]) == (len(seen), depth)


def test_exploring_stops_at_its_limit():
    position = simplesimon.deal("solvitaire:97")
    assert explore(position, 74).positions == 74
    assert explore(position, 73) is None


def test_losses_are_checked_by_sample_and_then_all(finished):
    def checked():
        return [row["checked"] for row in rows(finished) if row["verdict"] == "unwinnable"]

    assert not any(checked())
    assert study(finished, DEALS, "--check-losses", "40%") == 0
    assert any(checked())
    assert not all(checked())
    assert study(finished, DEALS, "--check-losses") == 0
    assert all(checked())


def test_wins_are_checked_by_sample_and_then_all(out, undisturbed):
    assert study(out, DEALS, "--check-wins", "0") == 0
    assert figures(out)["wins_checked"] == 0
    assert study(out, DEALS, "--check-wins", "50%") == 0
    assert 100 < figures(out)["wins_checked"] < 200
    assert study(out, DEALS) == 0
    assert rows(out) == rows(undisturbed)


def test_the_budgets_cover_the_check_of_a_loss(out, capsys, monkeypatch):
    assert study(out, "1065") == 0
    assert study(out, "1065", "--check-losses", "--timeout", "1e-9") == 0
    assert "too small to check 1 lost deal" in capsys.readouterr().out
    (row,) = rows(out)
    assert (row["verdict"], row["checked"]) == ("unwinnable", False)

    spy = Mock(wraps=work.check_loss)
    monkeypatch.setattr(work, "check_loss", spy)
    assert study(out, "1065", "--check-losses", "--memory", "50", "--max-positions", "1e8") == 0
    given = spy.call_args.kwargs
    assert (given["memory_mb"], given["max_positions"]) == (50, 10**8)
    assert given["after"].positions == row["positions"]
    assert rows(out) == [row | {"checked": True}]


def _task(version=None):
    run = Run(version or program_version(), StoredBudget(10**7, None, 100), check_losses=1)
    pieces = ["late\tKS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S/AS////////"]
    return work.ChunkTask(ChunkId(0, 0), pieces, "label", game_named(), VERSION, run)


@pytest.mark.parametrize(("verdict", "solution"), [("winnable", "AS:2>3"), ("unwinnable", None)])
def test_a_false_verdict_is_not_stored(verdict, solution, monkeypatch):
    def falsified(*arguments):
        true = new_rows(*arguments)
        false = true.to_pylist()[0] | {"verdict": verdict, "solution": solution}
        return pa.Table.from_pylist([false], true.schema)

    monkeypatch.setattr(work, "new_rows", falsified)
    with pytest.raises(EvidenceError, match="deal late is not stored"):
        work.make_chunk(_task())


def test_a_worker_of_another_version_refuses():
    with pytest.raises(SimpleSimonError, match="same version"):
        work.make_chunk(_task("0.1"))
