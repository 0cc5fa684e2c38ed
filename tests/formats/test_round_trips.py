"""Whatever the commands print, they read."""

import json
import re

import pytest
from cli.conftest import command  # noqa: F401
from formats.examples import STAIRS

from simplesimon import board_text, deal, parse_board

# ruff: noqa: F811

PRINTERS = [
    *(f"deal --format {form}" for form in ("fc-solve", "tsv", "json", "picture")),
    "solve --moves --quick",
]


def listed(command, text, *flags):
    done = command("deal", "-", "--format", "tsv", *flags, stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    return [row.split("\t") for row in done.stdout.splitlines()]


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
@pytest.mark.parametrize("printer", PRINTERS)
def test_several_deals_come_back_with_their_names_and_one_comes_back(command, printer, game):
    expected = [[str(number), str(deal(number, game=game))] for number in (5, 6, 7)]
    printed = command(*printer.split(), "5-7", "--game", game).stdout
    assert listed(command, printed, "--game", game) == expected
    printed = command(*printer.split(), "6", "--game", game).stdout
    assert [board for _, board in listed(command, printed, "--game", game)] == [expected[1][1]]


@pytest.mark.parametrize("printer", ["deal --format solvitaire", "solve --format fc-solve --quick"])
def test_formats_without_names_are_named_by_their_lines(command, printer):
    rows = listed(command, command(*printer.split(), "1-3").stdout)
    assert [board for _, board in rows] == [str(deal(number)) for number in (1, 2, 3)]
    assert all(name.startswith("standard input:") for name, _ in rows)


def test_a_pack(command):
    printed = command("deal", "--difficulty", "easy", "--seed", 1, "--format", "json").stdout
    name = json.loads(printed)["deal"]
    assert listed(command, printed) == [[name, str(deal(name))]]


def test_a_board_as_the_argument_is_shown_and_reads_back(command):
    done = command("solve", str(deal(6)))
    assert parse_board(done.stdout) == deal(6)


def test_a_name_like_a_comment_is_not_dropped(command, tmp_path):
    (tmp_path / "#x.board").write_text(board_text(deal(1)))
    printed = command("deal", "#x.board", 6, 7, "--format", "tsv").stdout
    results = command("solve", "-", "--json", "--quick", stdin=printed).stdout.splitlines()
    assert [json.loads(line)["deal"] for line in results] == ["#x.board", "6", "7"]


def test_a_doubt_is_a_refusal_and_the_layout_ends_it(command):
    text = STAIRS.replace("/", "\n")
    done = command("deal", "-", "--format", "tsv", stdin=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert "give --layout columns" in done.stderr
    assert listed(command, text, "--layout", "columns") == [["-", STAIRS]]


def test_digits_that_could_be_a_list_are_refused(command):
    done = command("solve", "101,124")
    assert (done.returncode, done.stdout) == (2, "")
    assert "write one deal as 101124" in done.stderr


def test_one_flag_says_what_lies_face_down_in_a_whole_list(command):
    deals = [str(deal(number, game="scorpion")) for number in (1, 2)]
    text = re.sub("[<>]", "", "\n".join(deals))
    done = command("solve", "-", "--game", "scorpion", stdin=text)
    assert (done.returncode, done.stdout, done.stderr.count("--face-down usual")) == (2, "", 1)
    rows = listed(command, text, "--game", "scorpion", "--face-down", "usual")
    assert [board for _, board in rows] == deals


def test_the_help_shows_a_board(command):
    text = command("solve", "--help").stdout
    board = text[text.index("    AD QS") :].split("\n\n")[0]
    assert parse_board(board) == deal(116)
    assert text.index("--face-down {usual,none}\n") < text.index("    AD QS")
    assert "from 32000 up is PySolFC's" in text


def test_a_name_in_a_study_gives_its_board(command, tmp_path):
    (tmp_path / "list").write_text(f"5\t{deal(1)}\n{deal(2)}\n")
    assert command("study", "list", 7, "--out", "s", "--jobs", 1).returncode == 0
    done = command("deal", "s:5", "s:list:2", "s:7", "s:8", "--format", "tsv")
    assert done.stdout == f"5\t{deal(1)}\nlist:2\t{deal(2)}\n7\t{deal(7)}\n"
    assert "has no deal '8'" in done.stderr
    assert "give --game simple-simon" in command("hint", "s:5", "--game", "scorpion").stderr
