"""The part of the coach that lives in the core, because the page needs it too."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple, Unpack, get_args

from simplesimon import _core
from simplesimon.games import Game, Move, Position
from simplesimon.solver.core import (
    QUICK,
    SHORT,
    SPENT,
    VERDICTS,
    Budgets,
    CoreBudgets,
    Spent,
    Verdict,
    budgets_of,
    decoded_cards,
    decoded_moves,
    encoded,
    encoded_moves,
)
from simplesimon.solver.reasons import Reason

# In the order of the core's enumerations.
Difficulty = Literal["easy", "medium", "hard"]
Wish = Literal[Difficulty, "winnable", "any"]

with_card_names = _core.with_card_names


class Grade(NamedTuple):
    """Only a winnable deal has a grade, and only once every opening has its verdict."""

    verdict: Verdict
    forgiveness: float | None = None
    difficulty: Difficulty | None = None


class Drawn(NamedTuple):
    """A seed stands for an endless list of deals. This is the one at `place` in it."""

    number: int
    place: int


class Option(NamedTuple):
    """A legal move and the verdict after it. `length` is that of a win which begins with it."""

    move: Move
    verdict: Verdict
    length: int | None = None

    def to_dict(self) -> dict[str, object]:
        length = {} if self.length is None else {"length": self.length}
        return self.move.to_dict() | {"verdict": self.verdict} | length


# With no Python in them, as a move is often judged in less time than a call takes.
_verdict_at = VERDICTS.__getitem__
_option_of = partial(tuple.__new__, Option)


def grade(position: Position, **budgets: Unpack[Budgets]) -> Grade:
    """How forgiving a deal is: the share of careless openings that leave it winnable.

    >>> grade(deal(116))
    Grade(verdict='winnable', forgiveness=0.9, difficulty='easy')
    """
    board, limits = encoded(position), budgets_of("grade", budgets)
    verdict, forgiveness, level = _core.grade(position.game.name, board, limits)
    difficulty = None if forgiveness is None else get_args(Difficulty)[level]
    return Grade(VERDICTS[verdict], forgiveness, difficulty)


def find_hint(
    position: Position, all: bool, quick: bool, budgets: CoreBudgets
) -> tuple[Verdict, Spent | None, tuple[Move, ...], tuple[Option, ...] | None]:
    """The verdict, the budget that ran out, the win to follow, and with `all` the options."""
    board, effort = encoded(position), QUICK if quick else SHORT
    found = _core.hint(position.game.name, board, all, effort, budgets)
    verdict, spent, line, moves, verdicts, lengths = found
    options = None
    if all:
        judged = zip(decoded_moves(moves), map(_verdict_at, verdicts), lengths, strict=True)
        options = tuple(map(_option_of, judged))
    return VERDICTS[verdict], SPENT[spent], decoded_moves(line), options


def reason_for_hint(
    position: Position, verdict: Verdict, spent: Spent | None, line: Sequence[Move]
) -> Reason:
    """What the line's first move achieves, or why there is none."""
    found = VERDICTS.index(verdict), SPENT.index(spent), encoded_moves(line)
    text, cards = _core.reason_for_hint(position.game.name, encoded(position), *found)
    return Reason(text, decoded_cards(cards))


def find_turning_point(
    start: Position, moves: Sequence[Move], budgets: CoreBudgets
) -> tuple[Verdict, int, bool]:
    """The verdict after legal moves, how many keep a win (-1: none), and if the next is proved."""
    board, line = encoded(start), encoded_moves(moves)
    verdict, moves_before, proved = _core.turning_point(start.game.name, board, line, budgets)
    return VERDICTS[verdict], moves_before, proved


def achievements(position: Position, moves: Sequence[Move]) -> list[str]:
    """What each move of a legal line achieves."""
    return _core.comment_on(position.game.name, encoded(position), encoded_moves(moves))


def comment_on_loss(position: Position) -> Reason:
    """Why a position is lost, in a player's words, and with no hidden card in them."""
    text, cards = _core.comment_on_loss(position.game.name, encoded(position))
    return Reason(text, decoded_cards(cards))


def draw_deal(
    game: Game,
    seed: str,
    place: int,
    wish: Wish,
    budgets: CoreBudgets,
    *,
    quick: bool = False,
    fair: bool = False,
) -> Drawn | None:
    found = _core.draw_deal(
        game.name, seed, place, get_args(Wish).index(wish), quick, fair, budgets
    )
    return found and Drawn(*found)


def draw_daily(game: Game, date: str, budgets: CoreBudgets) -> Drawn | None:
    found = _core.daily_deal(game.name, date, budgets)
    return found and Drawn(*found)
