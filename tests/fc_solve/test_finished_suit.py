"""PySolFC lets a finished suit stay and be split. We remove it, and that can lose a position."""

import re
from pathlib import Path

from simplesimon import Card, Move, Position, brute_force, solve, verify
from simplesimon.cli.fc_solve.main import main
from simplesimon.games.base import run_length
from simplesimon.games.simple_simon.rules import accepts

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "fc-solve.md").read_text(encoding="utf-8")
BOARD, LINE = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
COLUMNS = tuple(tuple(map(Card.parse, line.split())) for line in BOARD.splitlines())


def test_exhaustive_search_finds_no_win_once_the_suit_has_left():
    position = Position(COLUMNS)
    assert position.cleared_suits == "H"
    assert tuple(brute_force(position)) == ("unwinnable", 6)


def test_splitting_the_suit_wins():
    columns = COLUMNS
    for card, source, target in map(Move.parse, LINE.splitlines()):
        assert card in columns[source][-run_length(columns[source]) :]
        assert accepts(columns[target], card)
        cut, columns = columns[source].index(card), list(columns)
        columns[target] += columns[source][cut:]
        columns[source] = columns[source][:cut]
    position = Position(columns)
    assert position.columns == tuple(columns)
    assert verify(position, solve(position, quick=True)).verdict == "winnable"


def test_the_stand_in_says_so(tmp_path, capsys):
    (tmp_path / "board").write_text(BOARD)
    assert main(["-g", "simple_simon", str(tmp_path / "board")]) == 0
    output, errors = capsys.readouterr()
    assert output.startswith("I could not solve this game.")
    assert "Splitting it, as PySolFC allows, might win" in errors
