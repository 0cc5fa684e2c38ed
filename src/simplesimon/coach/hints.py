"""The next move and why, and the verdict on every other move."""

from typing import NamedTuple, Unpack

from simplesimon.cards import Card
from simplesimon.games import Move, Position
from simplesimon.solver.coaching import Option, find_hint
from simplesimon.solver.core import Budgets, Verdict, budgets_of


class Hint(NamedTuple):
    """`line` wins, and begins with `move`. In a lost game, `reason` is about `cards`."""

    verdict: Verdict
    move: Move | None
    reason: str
    cards: tuple[Card, ...] = ()
    line: tuple[Move, ...] = ()
    options: tuple[Option, ...] | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `hint --json`."""
        entry: dict[str, object] = {
            "verdict": self.verdict,
            "move": self.move and self.move.to_dict(),
            "reason": self.reason,
        }
        if self.verdict == "winnable":
            entry["length"] = len(self.line)
        if self.verdict == "unwinnable":
            entry["cards"] = [str(card) for card in self.cards]
        if self.options is not None:
            entry["options"] = [option.to_dict() for option in self.options]
        return entry


def hint(
    position: Position, *, all: bool = False, quick: bool = False, **budgets: Unpack[Budgets]
) -> Hint:
    """The first move of a short win, and what it achieves; or why there is no win.

    `all` adds `options`: every legal move with its verdict, the shortest wins first. With `quick`
    no win is shortened. Either way, playing the move and asking again ends in a win.
    """
    verdict, line, reason, options = find_hint(position, all, quick, budgets_of("hint", budgets))
    return Hint(verdict, line[0] if line else None, *reason, line, options if all else None)
