"""Finds where a lost game was lost and why, and measures a won one against par."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from simplesimon.coach.commentary import positions_along
from simplesimon.games import Move, Position
from simplesimon.solver import solve
from simplesimon.solver.coaching import comment_on_loss, find_turning_point
from simplesimon.solver.core import Budgets, Verdict, budgets_of
from simplesimon.solver.teaching import Mistake, find_mistake

# In positions, so that par is the same on every machine and in the page.
PAR_BUDGET = 400_000


class TurningPoint(NamedTuple):
    """`position`, after `moves_before` moves, is the last one proved winnable. Then came `move`.

    All three are None where there is no such position. `proved` says that the next position, or
    else the start, is proved lost. It may not be if a budget ran out.
    """

    moves_before: int | None
    position: Position | None
    move: Move | None
    proved: bool


class Par(NamedTuple):
    """The length of the shortest win that was found, and whether none is shorter."""

    moves: int
    proved: bool


class Review(NamedTuple):
    """`verdict` is on the last position. A lost game stays lost, so it has one mistake at most.

    `reason` is for a game that was lost from its start, and `par` for one that has been won.
    """

    verdict: Verdict
    mistakes: tuple[Mistake, ...]
    moves: int
    won: bool
    reason: str | None = None
    par: Par | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `review --json`."""
        entry = self._asdict() | {"mistakes": [each.to_dict() for each in self.mistakes]}
        entry["par"] = self.par and self.par._asdict()
        return {key: value for key, value in entry.items() if value is not None}


def review(start: Position, moves: Iterable[Move], **budgets: Unpack[Budgets]) -> Review:
    """What went wrong in a game, won or not. IllegalMoveError names a move that fails."""
    limits, played = budgets_of("review", budgets), list(moves)
    positions = positions_along(start, played)
    if positions[-1].is_won:
        found = par(start, **budgets)
        if found and len(played) < found.moves:
            found = Par(len(played), False)
        return Review("winnable", (), len(played), True, par=found)
    verdict, kept, proved = find_turning_point(start, played, limits)
    if verdict != "unwinnable" or not proved:
        return Review(verdict, (), len(played), False)
    if kept < 0:
        return Review(verdict, (), len(played), False, comment_on_loss(start).text)
    mistake = find_mistake(positions[kept], kept + 1, played[kept], limits)
    return Review(verdict, (mistake,) if mistake else (), len(played), False)


def par(position: Position, **budgets: Unpack[Budgets]) -> Par | None:
    """None unless a win is found."""
    budgets_of("par", budgets)
    first = solve(position, quick=True, **budgets)
    if first.verdict != "winnable" or position.rules == "solvitaire":
        return Par(len(first.moves), False) if first.moves else None
    more = budgets | Budgets(max_positions=first.positions + PAR_BUDGET)
    best = solve(position, shortest=True, **more)
    return Par(len(best.moves or first.moves), best.lower_bound == len(best.moves))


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
