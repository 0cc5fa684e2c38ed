"""Puzzles: short positions from real deals, with a goal and its proved number of moves."""

import datetime
from collections.abc import Iterable, Iterator
from typing import Unpack

from simplesimon.coach.commentary import positions_along
from simplesimon.coach.seeds import day_text, seed_text
from simplesimon.errors import BusyError, InputError
from simplesimon.games import Game, Move, Position, game_named
from simplesimon.solver import solve
from simplesimon.solver.core import Budgets, CoreBudgets, budgets_of
from simplesimon.solver.teaching import Puzzle, find_puzzle

LEVELS = range(1, 6)
MOST_PUZZLES = 100_000
DAILY_LEVEL = 3


def puzzles(
    count: int,
    *,
    seed: int | None = None,
    level: int | None = None,
    game: str | Game = "simple-simon",
    **budgets: Unpack[Budgets],
) -> Iterator[Puzzle]:
    """`count` different puzzles, of one level or of any, found lazily.

    The same `seed` gives the same puzzles, and a larger `count` adds to them. The budgets hold for
    each puzzle.
    """
    if not isinstance(count, int) or not 1 <= count <= MOST_PUZZLES:
        raise InputError(f"count must be from 1 to {MOST_PUZZLES:,}, not {count!r}")
    if level is not None and not (isinstance(level, int) and level in LEVELS):
        raise InputError(f"level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level!r}")
    text = seed_text("puzzles", seed)
    return _mined(_standard(game), text, level, count, budgets_of("puzzles", budgets))


def daily_puzzle(
    date: datetime.date, *, game: str | Game = "simple-simon", **budgets: Unpack[Budgets]
) -> Puzzle:
    """The puzzle of a day, which is the same on every machine and in the page."""
    seed, limits = f"puzzle {day_text(date)}", budgets_of("daily_puzzle", budgets)
    return next(_mined(_standard(game), seed, DAILY_LEVEL, 1, limits))


def solves_puzzle(puzzle: Puzzle, moves: Iterable[Move]) -> bool:
    """Whether the moves meet the goal, are few enough, and leave the game winnable."""
    *earlier, last = positions_along(puzzle.position, moves)
    return (
        len(earlier) <= len(puzzle.moves)
        and _meets_goal(puzzle, last)
        and solve(last, quick=True).verdict == "winnable"
    )


def _meets_goal(puzzle: Puzzle, position: Position) -> bool:
    match puzzle.kind:
        case "empty-column":
            return () in position.columns
        case "finish-suit":
            return position.cleared_suits != puzzle.position.cleared_suits
        case "trap":
            return not any(puzzle.card in column[:-1] for column in position.columns)
        case "win":
            return position.is_won


def _standard(game: str | Game) -> Game:
    found = game_named(game)
    if found.rules != "standard":
        raise InputError("puzzles are played by the standard rules")
    return found


def _mined(
    game: Game, seed: str, level: int | None, count: int, budgets: CoreBudgets
) -> Iterator[Puzzle]:
    names: set[str] = set()
    place = -1
    while len(names) < count:
        found = find_puzzle(game, seed, place + 1, level, budgets)
        if found is None:
            raise BusyError("no puzzle was found within the budgets: try again")
        place, puzzle = found
        if puzzle.name not in names:
            names.add(puzzle.name)
            yield puzzle
