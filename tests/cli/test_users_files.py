"""A certificate takes the place of nothing but a certificate, and no output that of an input."""

import gzip
import shutil
from pathlib import Path

import pytest

from simplesimon import board_text, deal
from simplesimon.cli.fc_solve.main import main as stand_in

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "theirs", [board_text(deal(1)).encode(), gzip.compress(b"notes\n", mtime=0)]
)
def test_another_file_is_replaced_only_by_force(command, tmp_path, theirs):
    (file := tmp_path / "mine").write_bytes(theirs)
    run = command("solve", 1065, "--certificate", "mine")
    assert (run.returncode, run.stdout, file.read_bytes()) == (2, "", theirs)
    assert "--force" in run.stderr
    assert command("solve", 1065, "--certificate", "mine", "--force").returncode == 0
    assert command("verify", 1065, "mine").returncode == 0


@pytest.mark.parametrize("sample", ["release/samples/6.cert", "verify/samples/*101-version-1.cert"])
def test_an_earlier_certificate_is_replaced(command, tmp_path, sample):
    shutil.copyfile(*TESTS.glob(sample), tmp_path / "18")
    assert command("solve", 18, "--certificate", "18").returncode == 0
    assert command("verify", 18, "./18").returncode == 0


@pytest.mark.parametrize(
    ("word", "file"), [("list", "./list"), ("list:a", "list"), ("-", ".stdin")]
)
def test_the_input_is_kept_even_by_force(command, tmp_path, word, file):
    (tmp_path / "list").write_text(row := f"a\t{deal(6)}\n")
    run = command("solve", word, "--certificate", file, "--force", stdin=row)
    assert (run.returncode, (tmp_path / file).read_text()) == (2, row)
    assert "is an input" in run.stderr


def test_a_study_is_kept_even_by_force(command, tmp_path):
    manifest = shutil.copytree(TESTS / "release/samples/study", tmp_path / "res") / "_manifest.json"
    before = manifest.read_bytes()
    run = command("solve", "res:6", "--certificate", "res/_manifest.json", "--force")
    assert (run.returncode, manifest.read_bytes()) == (2, before)


def test_another_file_in_a_folder_costs_only_its_own_certificate(command, tmp_path):
    (file := tmp_path / "6.cert").write_text("mine")
    run = command("solve", "1-20", "--certificates", ".")
    assert (run.returncode, file.read_text()) == (2, "mine")
    assert "'6.cert' exists" in run.stderr
    assert command("verify", 18, "18.cert").returncode == 0
    assert command("solve", "1-20", "--certificates", ".", "--force").returncode == 0
    assert command("verify", 6, "6.cert").returncode == 0


def test_the_stand_in_keeps_its_board(tmp_path, capsys):
    (file := tmp_path / "mine").write_text(board := board_text(deal(1)))
    assert stand_in(["-g", "simple_simon", "-o", str(file), str(file)]) == 255
    assert file.read_text() == board
    assert "is an input" in capsys.readouterr().err
