"""The next move and why, and the verdict on every other move."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from time import perf_counter
from typing import Unpack, overload

from simplesimon.cards import Card
from simplesimon.games import Move, Position, View
from simplesimon.solver.coaching import Option, find_hint, reason_for_hint
from simplesimon.solver.core import (
    Budgets,
    Cancel,
    CoreBudgets,
    Spent,
    Verdict,
    budgets_for,
    budgets_of,
)
from simplesimon.solver.fair import FairHint, fair_hint
from simplesimon.solver.many import side_by_side
from simplesimon.solver.other_rules import IF_SUITS_STAY, winnable_under
from simplesimon.solver.reasons import Reason
from simplesimon.solver.teaching import Aim, find_plan


@dataclass(frozen=True)
class Hint:
    """`line` wins, and begins with `move`. In a lost game, `reason` is about `cards`."""

    position: Position = field(repr=False)
    verdict: Verdict
    spent: Spent | None = None
    line: tuple[Move, ...] = ()
    options: tuple[Option, ...] | None = None
    winnable_under: str | None = None

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None

    @property
    def reason(self) -> str:
        return self._reason.text + f" {IF_SUITS_STAY}" * bool(self.winnable_under)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._reason.cards

    @cached_property
    def plan(self) -> tuple[Aim, ...]:
        """The whole `line`, told as a few aims."""
        return find_plan(self.position, self.line)

    @cached_property
    def _reason(self) -> Reason:
        """Worded only when it is read: for a loss that takes far longer than the verdict."""
        return reason_for_hint(self.position, self.verdict, self.spent, self.line)

    def to_dict(self) -> dict[str, object]:
        """As in `hint --json`."""
        entry: dict[str, object] = {
            "verdict": self.verdict,
            "move": self.move and self.move.to_dict(),
            "reason": self.reason,
        }
        if self.verdict == "winnable":
            entry["length"] = len(self.line)
            entry["plan"] = [aim.to_dict() for aim in self.plan]
        if self.verdict == "unwinnable":
            entry["cards"] = [str(card) for card in self.cards]
        if self.winnable_under:
            entry["winnable_under"] = self.winnable_under
        if self.options is not None:
            entry["options"] = [option.to_dict() for option in self.options]
        return entry


class _Peeking(Budgets, total=False):
    all: bool
    quick: bool


class _Asked(_Peeking, total=False):
    fair: bool


@overload
def hint(position: View, **asked: Unpack[_Asked]) -> FairHint: ...
@overload
def hint(position: Position, **asked: Unpack[_Peeking]) -> Hint: ...
@overload
def hint(position: Position, **asked: Unpack[_Asked]) -> Hint | FairHint: ...
@overload
def hint(
    position: Iterable[Position | View], *, jobs: int | None = None, **asked: Unpack[_Asked]
) -> Generator[Hint | FairHint, None, None]: ...
def hint(
    position: Position | View | Iterable[Position | View],
    *,
    all: bool = False,
    quick: bool = False,
    fair: bool = False,
    jobs: int | None = None,
    **budgets: Unpack[Budgets],
) -> Hint | FairHint | Generator[Hint | FairHint, None, None]:
    """The first move of a short win, and what it achieves; or why there is no win.

    `all` adds `options`: every legal move with its verdict, the shortest wins first. With `quick`
    no win is shortened. Either way, playing the move and asking again ends in a win.

    With `fair`, or for a `View`, a hint in Scorpion uses only what a player sees, and is a
    `FairHint`. It depends on `max_positions` alone, and any other budget that runs out raises
    BusyError.

    Many positions give their hints in order, from `jobs` threads, as in `solve_many`.
    """
    limits = budgets_of("hint", budgets)
    if isinstance(position, (Position, str, bytes)) or not isinstance(position, Iterable):
        return _hint(position, all, quick, fair, budgets, limits)

    def answer(one: Position | View, stop: Cancel) -> Hint | FairHint:
        stoppable = budgets | {"cancel": stop}
        return _hint(one, all, quick, fair, stoppable, budgets_for(**stoppable))

    return side_by_side(answer, position, jobs, budgets.get("cancel"))


def _hint(
    position: Position | View,
    all: bool,
    quick: bool,
    fair: bool,
    asked: Budgets,
    budgets: CoreBudgets,
) -> Hint | FairHint:
    if isinstance(position, View):
        position, fair = position.stand_in, True
    if fair and isinstance(position, Position) and position.game.hides_cards:
        return fair_hint(position.view(), all, asked)
    began = perf_counter()
    found = find_hint(position, all, quick, budgets)
    if quick or found[0] != "unwinnable":
        return Hint(position, *found)
    return Hint(position, *found, winnable_under(position, budgets, (0, perf_counter() - began)))
