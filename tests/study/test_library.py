"""Studies from Python, of every game, and the folders that earlier versions stored."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from study.running import deal_list, find_deal, rows, study

from simplesimon import InputError, Move, deal, parse_board
from simplesimon.cli.main import main
from simplesimon.study.reading import read_study
from simplesimon.study.running import run_study
from simplesimon.study.statistics import wilson

SAMPLES = Path(__file__).parent / "samples"


def test_running_and_reading(out, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deal_list(tmp_path / "7", mine=46, yours=20)
    seen = []
    counts = run_study(
        [range(8, 12), 116, "ms2-3", Path("7")],
        out,
        jobs=1,
        on_progress=lambda p: seen.append(p.done),
    )
    assert (counts.stored, counts.planned, seen) == (9, 9, [0, 9])
    table = read_study(str(out))
    names = ["8", "9", "10", "11", "116", "ms2", "ms3", "mine", "yours"]
    assert table["deal"].to_pylist() == names
    assert table["number"].to_pylist() == [8, 9, 10, 11, 116, 2, 3, None, None]
    assert table["verdict"].to_pylist().count("winnable") == counts.winnable
    assert parse_board(table["board"][7].as_py()) == deal(46)
    assert read_study(out, ["verdict", "deal"]) == table.select(["verdict", "deal"])
    assert find_deal(out, "mine").position == deal(46)
    assert find_deal(out, "#010") == ("#010", deal(10))
    for name in ("12", "8-9", "min", "0"):
        with pytest.raises(InputError, match="has no deal"):
            find_deal(out, name)


def test_positions_by_name(out):
    late = deal(116).play(Move("8H", 9, 4))
    run_study({"late": late, 5: deal(5)}, out, jobs=1, rules="solvitaire")
    assert read_study(out, "deal")["deal"].to_pylist() == ["late", "5"]
    assert find_deal(out, "late").position == late.under("solvitaire")


@pytest.mark.parametrize(
    ("deals", "options", "message"),
    [
        ([], {}, "at least one deal"),
        ([deal(1)], {}, "a dict of positions by name"),
        ({"mine": deal(1, game="scorpion")}, {}, "not a position of Simple Simon"),
        ({"mine": deal(1, rules="solvitaire")}, {}, "give --rules solvitaire"),
        (1, {"jobs": 0}, "jobs must be"),
        (1, {"timeout": -1}, "timeout must be"),
        (1, {"check_wins": 50}, "check_wins must be a share"),
        (1, {"game": "spider"}, "game must be"),
    ],
)
def test_a_wrong_call_names_its_fault(out, deals, options, message):
    with pytest.raises(InputError, match=message):
        run_study(deals, out, **options)
    assert not (out / "_manifest.json").exists()


def test_reading_names_its_faults(undisturbed, out):
    with pytest.raises(InputError, match="no such folder"):
        read_study(out)
    with pytest.raises(InputError, match="columns must be among deal, verdict"):
        read_study(undisturbed, ["cards"])


def test_a_study_with_no_rows_yet_has_its_columns(finished):
    schema = read_study(finished).schema
    for file in finished.glob("*.parquet"):
        file.unlink()
    assert read_study(finished, partial=True) == schema.empty_table()


def test_a_deleted_chunk_is_noticed(finished):
    min(finished.glob("*.parquet")).unlink()
    with pytest.raises(InputError, match=r"part-0000-000000.parquet is missing"):
        read_study(finished)


@pytest.mark.usefixtures("no_plots")
@pytest.mark.parametrize(
    ("version", "game", "rules", "counts"),
    [
        (1, "simple-simon", "standard", [62, 37, 14, 4, 19]),
        (2, "scorpion", "standard", [62, 37, 2, 33, 2]),
        (3, "simple-simon", "solvitaire", [62, 37, 12, 1, 24]),
    ],
)
def test_a_stored_study_opens_whole_and_goes_on(out, version, game, rules, counts, capsys):
    shutil.copytree(SAMPLES / f"version-{version}", out)
    assert main(["report", str(out), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    keys = ("planned", "deals", "winnable", "unwinnable", "unknown")
    assert [found[key] for key in keys] == counts
    assert found["damaged_chunks"] == []
    assert found["winnable_interval"] == list(wilson(counts[2], counts[1], counts[4]))
    assert "unknown may add" in (out / "_report" / "report.html").read_text(encoding="utf-8")
    assert sum(rate["deals"] for rate in found["win_rate_by"]["exposed_kings"]) == counts[1]
    for row in read_study(out).to_pylist():
        position = find_deal(out, row["deal"], game).position
        assert row["board"] == str(position)
        assert row["exposed_kings"] == sum(column[-1].rank == 13 for column in position.columns)
        assert row["number"] == (int(row["deal"]) if row["deal"].isdigit() else None)
    before = rows(out)
    assert study(out, "1-70", "--game", game, "--rules", rules) == 0
    after = rows(out)
    assert len({row["deal"] for row in after if row["verdict"] != "unknown"}) == len(after) == 72
    assert all(
        row | {"checked": row["checked"] or row["verdict"] == "winnable"} in after
        for row in before
        if row["verdict"] != "unknown"
    )
    assert {tuple(pd.read_parquet(file)) for file in out.glob("*.parquet")} == {
        tuple(pd.read_parquet(SAMPLES / f"version-{version}" / "part-0000-000000.parquet"))
    }
