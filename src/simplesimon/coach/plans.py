"""Tells a win as a few aims."""

from collections.abc import Iterable

from simplesimon.coach.commentary import positions_along
from simplesimon.games import Move, Position
from simplesimon.solver.teaching import Aim, find_plan


def plan(start: Position, moves: Iterable[Move]) -> tuple[Aim, ...]:
    """The moves of a win, grouped by what they aim at. IllegalMoveError names a move that fails."""
    line = list(moves)
    positions_along(start, line)
    return find_plan(start, line)
