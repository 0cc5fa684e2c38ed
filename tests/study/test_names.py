"""A board counts once, its name is kept and can be found, and no path is published."""

import io
import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from study.running import chunk_files, contents, deal_list, figures, find_deal, names, study

from simplesimon import InputError, deal, read_study, run_study
from simplesimon.cli.main import main
from simplesimon.deals import parse_range
from simplesimon.games import game_named
from simplesimon.study.numbered import Numbers

ODD_NAMES = ["a\xa0b", "山\u3000田", "می\u200cرو", "👩\u200d💻"]


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def old(out):
    """Made by 1.1 of 1-6, kpat:5-8, and private/lists/l.txt under two paths.

    That has deals 46, 101 and 3 with no names. odd.tsv has deals 201 to 204, under ODD_NAMES.
    """
    return shutil.copytree(Path(__file__).parent / "samples" / "version-2-repeats", out)


def boards(path, *numbers):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{deal(number)}\n" for number in numbers))
    return path


def test_a_list_counts_once_under_any_path(out, tmp_path, capsys):
    boards(tmp_path / "l.txt", 1, 2, 3, 2)
    for path in ("l.txt", "./l.txt", tmp_path / "l.txt", shutil.copy("l.txt", "copy.txt")):
        assert study(out, path) == 0
    assert names(out) == ["l.txt:1", "l.txt:2", "l.txt:3"]
    assert "not added again: 1 deal." in capsys.readouterr().err


def test_a_deal_counts_once_in_any_numbering(out):
    assert study(out, "1-5", "kpat:4-7", "31999-32000") == 0
    assert study(out, "legacy:1-8", "ms31999-32001", "legacy:32000-32001") == 0
    assert set(names(out)) == {
        *("1", "2", "3", "4", "5", "ms6", "ms7", "legacy:8"),
        *("31999", "32000", "ms32000", "ms32001", "legacy:32001"),
    }
    assert find_deal(out, "kpat:2").position == deal(2)


def test_numbers_are_the_same_exactly_where_boards_are():
    deals = [
        f"{p}{n}" for p in ("", "ms", "legacy:", "solvitaire:") for n in (1, 31999, 32000, 32001)
    ]
    for one in deals:
        held = Numbers(game_named(), [parse_range(one)])
        assert [each for each in deals if held.find(each)] == [
            each for each in deals if deal(each) == deal(one)
        ]


def test_listed_and_numbered_deals_count_once(out, tmp_path):
    first = deal_list(tmp_path / "first.tsv", **{"2": 2, "5": 5, "third": 3, "mine": 9})
    second = deal_list(tmp_path / "second.tsv", **{"mine": 9, "6": 6, "yours": 9, "one": 1})
    assert study(out, first, "1-3", first) == 0
    first.unlink()
    chunk_files(out)[0].unlink()
    for _ in range(2):
        assert study(out, "ms4-10", second) == 0
        assert names(out) == ["1", "2", "3", "5", "mine", "ms10", "ms4", "ms6", "ms7", "ms8"]


def test_a_list_is_not_compared_with_an_endless_range(out, tmp_path, capsys):
    assert study(out, f"1-{10**15}", deal_list(tmp_path / "list.tsv", mine=9)) == 2
    assert "a study of its own" in capsys.readouterr().err


def test_files_of_one_name_keep_their_boards(out, tmp_path):
    files = [boards(tmp_path / "a" / "l.txt", 1, 2), boards(tmp_path / "b" / "l.txt", 3, 2)]
    assert study(out, *files, boards(tmp_path / "a" / "7", 8), "7") == 0
    assert names(out) == ["./7:1", "7", "l.txt:1", "l.txt:1 (2)", "l.txt:2"]
    assert find_deal(out, "l.txt:1 (2)").position == deal(3)


@pytest.mark.usefixtures("no_plots")
def test_no_path_is_stored_or_reported(out, tmp_path, capsys):
    listed = boards(tmp_path / "private" / "l.txt", 46, 2)
    named = deal_list(tmp_path / "private" / "named.tsv", **{"a/b": 5})
    assert (
        study(out, listed, f"{named}:a/b", boards(listed.with_name("one.board"), 3), deal(4)) == 0
    )
    assert main(["report", str(out), "--csv", str(out / "_rows.csv")]) == 0
    assert figures(out)["source"] == ["l.txt", "named.tsv:a/b", "one.board", str(deal(4))]
    assert set(names(out)) == {"l.txt:1", "l.txt:2", "a/b", "one.board:1", str(deal(4))}
    assert not any(b"private" in data for data in contents(out).values())
    assert "private" not in capsys.readouterr().out


def test_odd_names_are_kept_and_found(out, tmp_path):
    lines = (f"{name}\t{deal(n)}\n" for n, name in enumerate(ODD_NAMES, 1))
    (tmp_path / "odd.tsv").write_text("".join(lines), encoding="utf-8")
    run_study("odd.tsv", out, jobs=1)
    assert read_study(out)["deal"].to_pylist() == ODD_NAMES
    for number, name in enumerate(ODD_NAMES, 1):
        assert find_deal(out, name) == (name, deal(number))


@pytest.mark.usefixtures("no_plots")
def test_an_old_study_counts_a_board_once_and_reports_no_path(old, capsys):
    assert len(read_study(old)) == 20
    assert main(["report", str(old), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    keys = ("deals", "planned", "repeats", "listed_deals", "finished", "no_first_move_examples")
    assert [found[key] for key in keys] == [14, 14, 6, 6, True, ["l.txt:1"]]
    assert not any(b"private" in data for data in contents(old / "_report").values())
    assert main(["report", str(old), "--csv"]) == 0
    exported = pd.read_csv(io.StringIO(capsys.readouterr().out))
    assert list(exported.deal)[6:] == ["ms7", "ms8", "l.txt:1", "l.txt:2", *ODD_NAMES]


def test_an_old_study_finds_its_names_and_goes_on(old):
    for name in (ODD_NAMES[1], r"山\u3000田"):
        assert find_deal(old, name).position == deal(202)
    for name in ("l.txt:1", "private/lists/l.txt:1"):
        assert find_deal(old, name).position == deal(46)
    with pytest.raises(InputError, match="names two different boards"):
        run_study({ODD_NAMES[0]: deal(9)}, old, jobs=1)
    chunk_files(old)[-1].unlink()
    counts = run_study({ODD_NAMES[0]: deal(201), "new": deal(9)}, old, jobs=1)
    assert counts.stored == counts.planned == figures(old)["deals"] == 15


def test_a_study_is_a_source_of_deals(out, tmp_path, capsys):
    assert study(out, "5-6", deal_list(tmp_path / "list.tsv", mine=46)) == 0
    assert study(tmp_path / "again", out, "--rules", "solvitaire") == 0
    assert names(tmp_path / "again") == ["5", "6", "mine"]
    assert figures(tmp_path / "again")["listed_deals"] == 1
    assert find_deal(tmp_path / "again", "mine").position == deal(46, rules="solvitaire")
    capsys.readouterr()
    assert main(["solve", str(out), "--json"]) == 0
    solved = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(each["deal"], each["verdict"]) for each in solved] == [
        (row["deal"], row["verdict"]) for row in read_study(out).to_pylist()
    ]
    assert study(tmp_path / "other", tmp_path / "again") == 2
    assert "give --rules solvitaire" in capsys.readouterr().err
    assert study(tmp_path / "other", out, "--game", "scorpion") == 2
    assert "give --game simple-simon" in capsys.readouterr().err
