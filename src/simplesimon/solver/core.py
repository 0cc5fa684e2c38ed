"""The terms in which the compiled core takes its questions and gives its answers."""

import math
from collections.abc import Iterable
from typing import Literal, TypedDict

from simplesimon import _core
from simplesimon.cards import DECK, Card
from simplesimon.errors import InputError
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS, Move, Position, View

Verdict = Literal["winnable", "unwinnable", "unknown"]
Spent = Literal["positions", "time", "memory", "cancelled"]

DEFAULT_MAX_POSITIONS = 1_000_000_000
DEFAULT_MEMORY_MB = 1024

# In the order of the core's enumerations.
VERDICTS: tuple[Verdict, ...] = ("unknown", "winnable", "unwinnable")
SPENT: tuple[Spent | None, ...] = (None, "positions", "time", "memory", "cancelled")
QUICK, SHORT, SHORTEST, SHORTEST_UNBOUNDED = range(4)
_DEFAULT_BUDGETS = DEFAULT_MAX_POSITIONS, math.inf, DEFAULT_MEMORY_MB << 20, None
_BOUNDLESS = 2**62
_FOUNDATIONS_CODE = 15
_RESERVE_CODE = 14


class Cancel:
    """Stops, from any thread, every solve that was given it."""

    def __init__(self, parent: "Cancel | None" = None) -> None:
        """Cancelling the `parent` cancels this too."""
        self._flag: _core.Flag = _core.Flag(None if parent is None else parent._flag)

    def cancel(self) -> None:
        self._flag.set()

    @property
    def cancelled(self) -> bool:
        return self._flag.is_set()


class Budgets(TypedDict, total=False):
    """Those of `solve`, for a question that takes several verdicts.

    The time is for the whole question, and the others are for each verdict.
    """

    max_positions: int | None
    timeout: float | None
    memory_mb: int | None
    cancel: Cancel | None


CoreBudgets = tuple[int, float, int, _core.Flag | None]


def _move_of(code: int) -> Move:
    card, source, target = code >> 8, code >> 4 & 15, code & 15
    if source == _RESERVE_CODE:
        return DEAL_RESERVE
    return Move(
        DECK[card - DECK[0]], source, FOUNDATIONS if target == _FOUNDATIONS_CODE else target
    )


# Building a win's moves anew would take longer than finding them.
_MOVES: list[Move | None] = [None] * (DECK[-1] + 1 << 8)


def decoded_moves(codes: bytes) -> tuple[Move, ...]:
    return _core.look_up_moves(codes, _MOVES, _move_of)


def encoded_moves(moves: Iterable[Move]) -> bytes:
    """The core has the foundations and the reserve in four bits."""
    return bytes(
        part for card, source, target in moves for part in (card, source & 15, target & 15)
    )


def decoded_cards(bits: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if bits >> card & 1) if bits else ()


def encoded(position: Position) -> bytes:
    """The position as the core takes it."""
    if not isinstance(position, Position):
        advice = ": only `hint` can do without the hidden cards" * isinstance(position, View)
        raise InputError(f"expected a Position, not {type(position).__name__}{advice}")
    return _core.encode(*position.table)


def budgets_for(
    max_positions: int | None = None,
    timeout: float | None = None,
    memory_mb: int | None = None,
    cancel: Cancel | None = None,
) -> CoreBudgets:
    if max_positions is None and timeout is None and memory_mb is None and cancel is None:
        return _DEFAULT_BUDGETS
    positions = DEFAULT_MAX_POSITIONS if max_positions is None else max_positions
    megabytes = DEFAULT_MEMORY_MB if memory_mb is None else memory_mb
    check_count("max_positions", positions)
    check_count("memory_mb", megabytes)
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"timeout must be a number of seconds above 0, not {timeout!r}")
    return (
        min(positions, _BOUNDLESS),
        math.inf if timeout is None else float(min(timeout, _BOUNDLESS)),
        min(megabytes << 20, _BOUNDLESS),
        None if cancel is None else cancel._flag,
    )


def budgets_of(function: str, budgets: Budgets) -> CoreBudgets:
    """As `budgets_for`, from the last keywords of a public function."""
    if not budgets:
        return _DEFAULT_BUDGETS
    if strange := budgets.keys() - Budgets.__optional_keys__:
        raise TypeError(f"{function}() got an unexpected keyword argument {min(strange)!r}")
    return budgets_for(**budgets)


def check_count(name: str, count: int) -> None:
    if not isinstance(count, int) or count < 1:
        raise InputError(f"{name} must be a whole number above 0, not {count!r}")
