"""Finds where a lost game was lost."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from simplesimon.coach.commentary import positions_along
from simplesimon.games import Move, Position
from simplesimon.solver.coaching import find_turning_point
from simplesimon.solver.core import Budgets, budgets_of


class TurningPoint(NamedTuple):
    """`position`, after `moves_before` moves, is the last one proved winnable. Then came `move`.

    All three are None where there is no such position. `proved` says that the next position, or
    else the start, is proved lost. It may not be if a budget ran out.
    """

    moves_before: int | None
    position: Position | None
    move: Move | None
    proved: bool


def turning_point(
    start: Position, moves: Iterable[Move], **budgets: Unpack[Budgets]
) -> TurningPoint | None:
    """The move that threw a game away. None unless the game is proved lost after all the moves."""
    limits, played = budgets_of("turning_point", budgets), list(moves)
    positions = positions_along(start, played)
    verdict, winnable, proved = find_turning_point(start, played, limits)
    if verdict != "unwinnable":
        return None
    if winnable < 0:
        return TurningPoint(None, None, None, proved)
    return TurningPoint(winnable, positions[winnable], played[winnable], proved)
