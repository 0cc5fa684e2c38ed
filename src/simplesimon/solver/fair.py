"""The core's fair player of Scorpion, which is given a view and nothing else."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from simplesimon import _core
from simplesimon.cards import Card
from simplesimon.errors import BusyError
from simplesimon.games import Move, Position, View
from simplesimon.solver.core import (
    Budgets,
    CoreBudgets,
    budgets_for,
    decoded_cards,
    decoded_moves,
    encoded,
    encoded_moves,
)

FairVerdict = Literal["winnable", "unwinnable", "open"]

FAIR_POSITIONS = _core.FAIR_POSITIONS

_Found = TypeVar("_Found")
# In the order of the core's enumeration.
_VERDICTS: tuple[FairVerdict, ...] = ("open", "winnable", "unwinnable")
_CERTAIN = 1e9  # The core counts a chance in billionths.


class FairOption(NamedTuple):
    """A legal move, and the chance after it. A `mistake` is clearly worse than the hint."""

    move: Move
    chance: float
    mistake: bool

    def to_dict(self) -> dict[str, object]:
        return self.move.to_dict() | {"chance": self.chance, "mistake": self.mistake}


class FairHint(NamedTuple):
    """`chance` is that following these hints wins. Only an "open" verdict is not proved."""

    verdict: FairVerdict
    move: Move | None
    reason: str
    chance: float
    cards: tuple[Card, ...] = ()  # In a lost game, those that the reason is about.
    options: tuple[FairOption, ...] | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `hint --fair --json`."""
        entry: dict[str, object] = {
            "fair": True,
            "verdict": self.verdict,
            "move": self.move and self.move.to_dict(),
            "reason": self.reason,
            "chance": self.chance,
        }
        if self.verdict == "unwinnable":
            entry["cards"] = [str(card) for card in self.cards]
        if self.options is not None:
            entry["options"] = [option.to_dict() for option in self.options]
        return entry


class Judged(NamedTuple):
    """A move that was played at some `chance`, what it `cost`, and the `luck` of what it showed."""

    move: Move
    chance: float
    cost: float
    luck: float
    mistake: bool
    best: Move | None
    why: str  # What a mistake used up, where that can be named.
    cards: tuple[Card, ...]

    def to_dict(self) -> dict[str, object]:
        moves = {"move": self.move.to_dict(), "best": self.best and self.best.to_dict()}
        return self._asdict() | moves | {"cards": [str(card) for card in self.cards]}


class FairReview(NamedTuple):
    """`verdict` and `chance` are those after the last move."""

    verdict: FairVerdict
    chance: float
    moves: tuple[Judged, ...]

    def to_dict(self) -> dict[str, object]:
        return self._asdict() | {"moves": [each.to_dict() for each in self.moves]}


def fair_move(view: View, budgets: Budgets) -> Move | None:
    """The move of `fair_hint`, in less time."""
    board = encoded(view.stand_in)
    return _move(_answered(_core.fair_move(view.game.name, board, _limits(budgets))))


def fair_hint(view: View, all: bool, budgets: Budgets) -> FairHint:
    found = _core.fair_hint(view.game.name, encoded(view.stand_in), all, _limits(budgets))
    verdict, chance, move, reason, cards, judged = _answered(found)
    options = tuple(
        FairOption(decoded_moves(code)[0], share / _CERTAIN, bad) for code, share, bad in judged
    )
    return FairHint(
        _VERDICTS[verdict],
        _move(move),
        reason,
        chance / _CERTAIN,
        decoded_cards(cards),
        options if all else None,
    )


def judge_game(start: Position, moves: Sequence[Move], budgets: Budgets) -> FairReview:
    """For legal moves."""
    line = encoded_moves(moves)
    found = _core.fair_review(start.game.name, encoded(start), line, _limits(budgets))
    verdict, last, judged = _answered(found)
    entries = []
    for move, (chance, cost, luck, bad, best, why, cards) in zip(moves, judged, strict=True):
        shares = chance / _CERTAIN, cost / _CERTAIN, luck / _CERTAIN
        entries.append(Judged(move, *shares, bad, _move(best), why, decoded_cards(cards)))
    return FairReview(_VERDICTS[verdict], last / _CERTAIN, tuple(entries))


def _limits(budgets: Budgets) -> CoreBudgets:
    is_default = budgets.get("max_positions") is None
    return budgets_for(**budgets | {"max_positions": FAIR_POSITIONS} if is_default else budgets)


def _move(codes: bytes) -> Move | None:
    return decoded_moves(codes)[0] if codes else None


def _answered(found: _Found | None) -> _Found:
    if found is None:
        raise BusyError(
            "the fair player was stopped before it had spent its positions: give it more time or "
            "memory, or fewer positions"
        )
    return found
