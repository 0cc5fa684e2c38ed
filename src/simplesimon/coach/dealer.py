"""Finds deals: at random, at a difficulty, in packs, and the deal of the day."""

import datetime
from collections.abc import Iterator
from typing import Literal, NamedTuple, Unpack, get_args

from simplesimon.coach.seeds import day_text, seed_text
from simplesimon.deals import NamedDeal, named_deal
from simplesimon.errors import BusyError, InputError
from simplesimon.games import Game, Move, Position, game_named
from simplesimon.solver import solve
from simplesimon.solver.coaching import Difficulty, Drawn, Wish, draw_daily, draw_deal
from simplesimon.solver.core import Budgets, budgets_of

Packed = Literal[Difficulty, "winnable"]

# Well below the number of deals of the rarest grade, so that a pack can always be filled.
LARGEST_PACK = 100_000

_OUT_OF_TIME = "no deal was found in time: try again"


class PackedDeal(NamedTuple):
    name: str
    position: Position
    difficulty: Packed
    moves: tuple[Move, ...]

    def to_dict(self) -> dict[str, object]:
        """As in `deal --difficulty GRADE --format json`."""
        moves = [move.to_dict() for move in self.moves]
        board = self.position.to_dict()
        return {"deal": self.name, **board, "difficulty": self.difficulty, "moves": moves}


def random_deal(
    difficulty: Wish = "easy",
    *,
    fair: bool = False,
    game: str | Game = "simple-simon",
    rules: str | None = None,
    **budgets: Unpack[Budgets],
) -> NamedDeal:
    """A winnable deal of a difficulty, just a "winnable" one, or "any" deal at all.

    With `fair` it is one that following the fair hints wins.
    """
    _check_choice(difficulty, get_args(Wish))
    game = game_named(game, rules)
    drawn = draw_deal(
        game,
        seed_text("deal", None),
        0,
        difficulty,
        budgets_of("random_deal", budgets),
        quick=True,
        fair=fair,
    )
    return named_deal(_found(drawn).number, game)


def daily_deal(
    date: datetime.date,
    *,
    game: str | Game = "simple-simon",
    rules: str | None = None,
    **budgets: Unpack[Budgets],
) -> NamedDeal:
    """The winnable deal of a day, which is the same on every machine and in the page."""
    game = game_named(game, rules)
    drawn = draw_daily(game, day_text(date), budgets_of("daily_deal", budgets))
    return named_deal(_found(drawn).number, game)


def pack(
    difficulty: Packed,
    count: int,
    *,
    seed: int | None = None,
    fair: bool = False,
    game: str | Game = "simple-simon",
    rules: str | None = None,
    **budgets: Unpack[Budgets],
) -> Iterator[PackedDeal]:
    """`count` different winnable deals of a difficulty, each with a short win, found lazily.

    The same `seed` gives the same deals, and a larger `count` adds to them. The budgets hold for
    finding each deal, and again for its win. With `fair` they are deals that following the fair
    hints wins.
    """
    _check_choice(difficulty, get_args(Packed))
    if not isinstance(count, int) or not 1 <= count <= LARGEST_PACK:
        raise InputError(f"a pack has from 1 to {LARGEST_PACK:,} deals, not {count!r}")
    budgets_of("pack", budgets)  # Bad budgets are refused now, and not at the first deal.
    text = seed_text("pack", seed)
    return _packed(game_named(game, rules), text, difficulty, count, fair, budgets)


def _packed(
    game: Game, seed: str, difficulty: Packed, count: int, fair: bool, budgets: Budgets
) -> Iterator[PackedDeal]:
    packed: set[int] = set()
    place = -1
    while len(packed) < count:
        number, place = _found(
            draw_deal(game, seed, place + 1, difficulty, budgets_of("pack", budgets), fair=fair)
        )
        if number not in packed:
            packed.add(number)
            name, position = named_deal(number, game)
            win = solve(position, **budgets).moves
            if not win:
                raise BusyError(_OUT_OF_TIME)
            yield PackedDeal(name, position, difficulty, win)


def _check_choice(difficulty: str, choices: tuple[str, ...]) -> None:
    if difficulty not in choices:
        raise InputError(f"difficulty must be one of {', '.join(choices)}, not {difficulty!r}")


def _found(drawn: Drawn | None) -> Drawn:
    if drawn is None:
        raise BusyError(_OUT_OF_TIME)
    return drawn
