"""The list of the checkers."""

from collections.abc import Callable
from functools import cache

from simplesimon.errors import InputError
from simplesimon.games import Game, Position
from simplesimon.verify.base import Checker
from simplesimon.verify.scorpion import ScorpionChecker
from simplesimon.verify.simple_simon import SimpleSimonChecker

_CHECKERS: dict[str, Callable[[list[str]], Checker]] = {
    "simple-simon": SimpleSimonChecker,
    "scorpion": ScorpionChecker,
}


def checker_of(position: Position) -> Checker:
    if not isinstance(position, Position):
        raise InputError(f"expected a Position, not {type(position).__name__}")
    return _checker(position.game)


@cache
def _checker(game: Game) -> Checker:
    """It is told only the names of the rules, and has its own idea of what they mean."""
    return _CHECKERS[game.family](game.rules.split(","))
