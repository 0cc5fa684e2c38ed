"""The files in samples/ were written by version 1.0.0, and must never be altered."""

import pickle
import shutil
from pathlib import Path

import pytest

from simplesimon import Card, Move, deal, parse_board
from simplesimon.cli.main import main
from simplesimon.verify import EvidenceError, check_certificate, check_win

SAMPLES = Path(__file__).with_name("samples")


def run(*words):
    return main([str(word) for word in words])


@pytest.mark.parametrize("name", ["116.board", "116.json", "116.tsv"])
def test_a_board_reads(name):
    assert parse_board((SAMPLES / name).read_bytes()) == deal(116)


@pytest.mark.parametrize("form", ["json", "text", "fc-solve"])
def test_a_solution_holds_for_its_deal_alone(form):
    assert run("verify", 116, SAMPLES / f"116-solution.{form}") == 0
    assert run("verify", 1, SAMPLES / f"116-solution.{form}") != 0


def test_a_solution_under_solvitaires_rules_holds():
    assert run("verify", 1, SAMPLES / "1-solvitaire.json", "--rules", "solvitaire") == 0


def test_a_certificate_holds_for_its_deal_alone():
    assert run("verify", 6, SAMPLES / "6.cert") == 0
    assert check_certificate(deal(6), (SAMPLES / "6.cert").read_bytes()) > 1
    with pytest.raises(EvidenceError):
        check_certificate(deal(116), (SAMPLES / "6.cert").read_bytes())


def test_a_study_grows_and_keeps_its_rows(tmp_path):
    import pyarrow.parquet

    def rows(folder, columns=None):
        files = sorted(folder.glob("part-*.parquet"))
        return [
            row for f in files for row in pyarrow.parquet.read_table(f, columns=columns).to_pylist()
        ]

    before = rows(SAMPLES / "study")
    folder = shutil.copytree(SAMPLES / "study", tmp_path / "study")
    assert run("study", "1-25", "--out", folder, "--jobs", 1) == 0
    after = rows(folder, list(before[0]))
    assert sorted(int(row["deal"]) for row in after) == list(range(1, 26))
    assert all(row in after for row in before)


def test_pickles_load():
    card, move, position, result = pickle.loads((SAMPLES / "116.pickle").read_bytes())
    assert (card, move, position) == (Card(11, "C"), Move(Card(11, "C"), 7, 1), deal(116))
    assert (result.verdict, result.spent) == ("winnable", None)
    assert repr(result).startswith("Result(verdict='winnable'")
    check_win(position, result.moves)
