"""Puzzles, against a plain search under the rules in Python."""

import datetime
from functools import cache

import pytest
from teaching.games import card_of, is_winnable

from simplesimon import BusyError, InputError, daily_puzzle, deal, puzzles, solve, solves_puzzle
from simplesimon.coach.commentary import positions_along


@cache
def mined(game):
    return list(puzzles(60 if game == "simple-simon" else 25, seed=1, game=game))


def meets(puzzle, position):
    """By the goal's words alone."""
    task = puzzle.goal.partition(" in ")[0]
    if task.startswith("Uncover"):
        card = card_of(task.removeprefix("Uncover the "))
        return all(card not in column[:-1] for column in position.columns)
    return {
        "Win": position.is_won,
        "Empty a column": () in position.columns,
        "Finish a suit": len(position.cleared_suits) > len(puzzle.position.cleared_suits),
    }[task]


def nearer(puzzle, most):
    """Every position that fewer moves than the solution's reach. None past `most`."""
    seen = layer = {frozenset(puzzle.position.columns): puzzle.position}
    for _ in puzzle.moves[1:]:
        later = (each.play(move) for each in layer.values() for move in each.legal_moves())
        layer = {key: each for each in later if (key := frozenset(each.columns)) not in seen}
        seen = seen | layer
        if len(seen) > most:
            return None
    return seen.values()


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_the_goal_is_reached_in_its_number_of_moves_and_no_fewer(game):
    searched = set()
    for puzzle in mined(game):
        last = positions_along(puzzle.position, puzzle.moves)[-1]
        assert meets(puzzle, last)
        assert is_winnable(last)
        assert f" in {len(puzzle.moves)} moves" in puzzle.goal
        assert not puzzle.position.face_down
        if (positions := nearer(puzzle, 300)) is not None:
            searched.add(puzzle.kind)
            early = [each for each in positions if meets(puzzle, each)]
            assert bool(early) == (puzzle.kind == "trap")
            assert not any(map(is_winnable, early))
        elif puzzle.kind == "win":
            assert solve(puzzle.position, shortest=True).lower_bound == len(puzzle.moves)
    assert len(searched) >= 3 - (game == "scorpion")


def test_a_puzzle_lies_along_the_win_of_its_deal():
    for puzzle in mined("simple-simon")[:10]:
        name, played = puzzle.name.split("+")
        line = positions_along(deal(name), solve(deal(name), quick=True).moves)
        assert line[int(played)] == puzzle.position


def test_only_an_answer_that_meets_the_goal_and_keeps_the_win_counts():
    for puzzle in mined("simple-simon"):
        assert solves_puzzle(puzzle, puzzle.moves)
        assert not solves_puzzle(puzzle, puzzle.moves[:-1])
        for move in puzzle.position.legal_moves():
            assert not solves_puzzle(puzzle, [move])


def test_a_seed_repeats_its_puzzles_and_a_level_picks_among_them():
    found = mined("simple-simon")
    assert list(puzzles(3, seed=1)) == found[:3]
    assert list(puzzles(2, seed=1, level=4)) == [each for each in found if each.level == 4][:2]
    assert {each.level for each in found} == {1, 2, 3, 4, 5}
    day = datetime.date(2027, 1, 1)
    assert daily_puzzle(day) == daily_puzzle(day) != daily_puzzle(day.replace(day=2))


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"level": 6}, "level"), ({"seed": "x"}, "seed"), ({"game": "solvitaire"}, "standard rules")],
)
def test_bad_arguments_are_refused_at_once(options, cause):
    with pytest.raises(InputError, match=cause):
        puzzles(1, **options)


def test_a_spent_budget_is_said():
    with pytest.raises(BusyError):
        next(puzzles(1, timeout=1e-9))
