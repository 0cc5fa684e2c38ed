"""Solving one position."""

from dataclasses import dataclass, fields, make_dataclass
from itertools import zip_longest
from time import perf_counter
from typing import NamedTuple

from simplesimon import _core
from simplesimon.errors import InputError
from simplesimon.games import Move, Position
from simplesimon.games.simple_simon.solvitaire import SOLVITAIRE
from simplesimon.solver.core import (
    QUICK,
    SHORT,
    SHORTEST,
    SHORTEST_UNBOUNDED,
    SPENT,
    VERDICTS,
    Cancel,
    Spent,
    Verdict,
    budgets_for,
    check_count,
    decoded_moves,
    encoded,
)
from simplesimon.solver.other_rules import winnable_under


class Work(NamedTuple):
    """How the positions of a result divide among the engines."""

    search: int = 0
    prover: int = 0
    shortening: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict. `moves` win where it is "winnable"; `spent` says why it is "unknown".

    `winnable_under` is "suits-may-stay" for a loss that those rules would turn into a win.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    spent: Spent | None = None
    lower_bound: int | None = None
    work: Work = Work()  # noqa: RUF009
    winnable_under: str | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `solve --json`, without the deal's name."""
        optional = {
            "spent": self.spent,
            "lower_bound": self.lower_bound,
            "winnable_under": self.winnable_under,
        }
        return {
            "verdict": self.verdict,
            "moves": [move.to_dict() for move in self.moves],
            "positions": self.positions,
            "seconds": self.seconds,
        } | {key: value for key, value in optional.items() if value is not None}

    def _repr_html_(self) -> str:
        from simplesimon.formats.solutions import verdict_text
        from simplesimon.games.drawing import line_html

        return line_html(verdict_text(self).capitalize(), self.moves)


def _unpickle(result: Result, state: list[object]) -> None:
    """Version 1.1 pickled one member fewer."""
    for member, value in zip_longest(fields(result), state):
        object.__setattr__(result, member.name, value)


# Not in the class, where some versions of `dataclass` would replace it.
Result.__setstate__ = _unpickle  # type: ignore[attr-defined]

# A frozen class is slow to fill in: that would be a quarter of a call with little to search.
_Draft = make_dataclass("_Draft", Result.__match_args__, slots=True, eq=False, repr=False)


def solve(
    position: Position,
    *,
    quick: bool = False,
    shortest: bool = False,
    max_positions: int | None = None,
    timeout: float | None = None,
    memory_mb: int | None = None,
    cancel: Cancel | None = None,
    jobs: int = 1,
    rules: str | None = None,
) -> Result:
    """Decide a position, and find a short way to win it.

    `quick` returns the first win found. `shortest` goes on improving it, and proves a
    `lower_bound`. A budget that ends before the verdict gives "unknown"; one that ends while a win
    is being shortened gives the best win so far. With `jobs` above 1 a hard position uses a second
    core, and the result is the same. `rules` overrides those of the position's game.
    """
    began = perf_counter()
    if quick and shortest:
        raise InputError("quick and shortest exclude each other")
    check_count("jobs", jobs)
    budgets = budgets_for(max_positions, timeout, memory_mb, cancel)
    effort = QUICK if quick else SHORT
    if shortest:
        effort = SHORTEST if max_positions is None and timeout is None else SHORTEST_UNBOUNDED
    board = encoded(position)
    if rules is not None:
        position = position.under(rules)
        board = encoded(position)
    if shortest and position.game is SOLVITAIRE:
        raise InputError("shortest solutions are not sought under Solvitaire's rules")
    outcome = _core.solve(position.game.name, board, budgets, effort, jobs > 1)
    verdict, spent, codes, bound, positions, work = outcome
    other = None
    # A loss that is seen at a glance does not depend on what becomes of a suit.
    if VERDICTS[verdict] == "unwinnable" and positions > 1:
        other = winnable_under(position, budgets, (positions, perf_counter() - began), quick=quick)
    result: Result = _Draft(
        VERDICTS[verdict],
        decoded_moves(codes) if codes else (),
        positions,
        perf_counter() - began,
        SPENT[spent],
        bound if shortest and VERDICTS[verdict] == "winnable" else None,
        tuple.__new__(Work, work),
        other,
    )
    result.__class__ = Result
    return result


class Extent(NamedTuple):
    """How many positions can be reached, and how many moves away the farthest is."""

    positions: int
    depth: int


def explore(position: Position, most: int) -> Extent | None:
    """Map a position breadth first. None if it leads to more than `most`, which should be few."""
    found = _core.explore(position.game.name, encoded(position), most)
    return Extent(*found) if found else None
