"""Finds where a lost game was lost and why, and measures a won one against par."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import NamedTuple, Unpack

from simplesimon.coach.commentary import positions_along
from simplesimon.coach.records import Record
from simplesimon.errors import InputError
from simplesimon.games import Move, Position
from simplesimon.games.simple_simon.solvitaire import SOLVITAIRE
from simplesimon.solver import solve
from simplesimon.solver.coaching import comment_on_loss, find_turning_point
from simplesimon.solver.core import Budgets, Verdict, budgets_for, budgets_of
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

    `reason` is for a game that was lost from its start, and `par` for one that has been won. Par
    counts `single_moves`, which are given if they differ from the `moves` of a file.
    """

    verdict: Verdict
    mistakes: tuple[Mistake, ...]
    moves: int
    won: bool
    reason: str | None = None
    par: Par | None = None
    single_moves: int | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `review --json`."""
        entry = self._asdict() | {"mistakes": [each.to_dict() for each in self.mistakes]}
        entry["par"] = self.par and self.par._asdict()
        return {key: value for key, value in entry.items() if value is not None}


def review(
    start: Position | Record, moves: Iterable[Move] | None = None, **budgets: Unpack[Budgets]
) -> Review:
    """What went wrong in a game, won or not: a start and its moves, or what `read_game` gives.

    IllegalMoveError names a move that fails.
    """
    budgets_of("review", budgets)
    left = _countdown(budgets)
    if isinstance(start, Record) and moves is None:
        record = start
    elif isinstance(start, Position) and moves is not None:
        record = Record.of(start, moves)
    else:
        raise InputError("review takes a position and its moves, or what read_game gives")
    played = record.single_moves()
    if record.position.is_won:
        found = par(record.start, **left())
        if found and len(played) < found.moves:
            found = Par(len(played), False)
        singles = len(played) if len(played) != record.played else None
        return Review("winnable", (), record.played, True, None, found, singles)

    line = [step for turn in record.turns for step in turn.steps]
    verdict, kept, proved = find_turning_point(record.start, line, budgets_for(**left()))
    if verdict != "unwinnable" or not proved:
        if verdict != "winnable" and len(played) < len(line):
            verdict = solve(record.position, quick=True, **left()).verdict
        return Review(verdict, (), record.played, False)
    if kept < 0:
        return Review(verdict, (), record.played, False, comment_on_loss(record.start).text)
    turn = [turn for turn in record.turns for _ in turn.steps][kept]
    taken_back = turn.number > record.played
    mistake = find_mistake(turn.before, turn.number, turn.move, budgets_for(**left()))
    mistakes = (mistake._replace(written=turn.written, taken_back=taken_back),) if mistake else ()
    return Review("winnable" if taken_back else verdict, mistakes, record.played, False)


def par(position: Position, **budgets: Unpack[Budgets]) -> Par | None:
    """None unless a win is found."""
    budgets_of("par", budgets)
    left = _countdown(budgets)
    first = solve(position, quick=True, **budgets)
    if first.verdict != "winnable" or position.game is SOLVITAIRE:
        return Par(len(first.moves), False) if first.moves else None
    more = left() | Budgets(max_positions=first.positions + PAR_BUDGET)
    best = solve(position, shortest=True, **more)
    return Par(len(best.moves or first.moves), best.lower_bound == len(best.moves))


def _countdown(budgets: Budgets) -> Callable[[], Budgets]:
    """Gives the budgets with what is left of their timeout, which is for a whole answer."""
    if (timeout := budgets.get("timeout")) is None:
        return lambda: budgets
    end = perf_counter() + timeout
    return lambda: budgets | Budgets(timeout=max(end - perf_counter(), 1e-6))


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
