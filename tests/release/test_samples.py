"""What earlier releases stored. No sample may ever be altered.

Those in samples/ are from version 1.0, unless their names say otherwise. The browser's are
tests/web/storage-version-*.json, which the page's tests open.
"""

import pickle
import shutil
from pathlib import Path

import pytest

from simplesimon import DEAL_RESERVE, Card, Move, deal, parse_board, read_study
from simplesimon.cli.main import main
from simplesimon.verify import EvidenceError, check_certificate, check_win

SAMPLES = Path(__file__).with_name("samples")
TESTS = SAMPLES.parents[1]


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


@pytest.mark.parametrize(
    ("call", "sample"),
    [
        ("1065", "1065"),
        ("1789", "1789"),
        ("18 --rules solvitaire", "18.solvitaire"),
        ("2 --game scorpion", "2.scorpion"),
    ],
)
def test_a_certificate_of_version_2_holds(call, sample):
    assert run("verify", *call.split(), TESTS / f"verify/samples/deal-{sample}-version-2.cert") == 0


def test_a_study_of_version_2_is_read():
    rows = read_study(TESTS / "study/samples/version-2").to_pylist()
    assert len(rows) == 37
    assert all(row["board"] and row["verdict"] for row in rows)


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
    check_win(position, result.moves)
    assert pickle.loads((SAMPLES / "version-1.1.pickle").read_bytes()) == [
        deal(116),
        deal(116, rules="solvitaire"),
        deal(5, game="scorpion"),
        DEAL_RESERVE,
    ]
