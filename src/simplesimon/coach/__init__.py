"""Hints, their reasons, grades, the dealer and the turning point. It knows nothing of HTTP."""

from simplesimon.coach.dealer import PackedDeal, daily_deal, pack, random_deal
from simplesimon.coach.hints import Hint, hint
from simplesimon.coach.review import TurningPoint, turning_point
from simplesimon.solver.coaching import Difficulty, Grade, Option, Wish, grade

__all__ = [
    "Difficulty",
    "Grade",
    "Hint",
    "Option",
    "PackedDeal",
    "TurningPoint",
    "Wish",
    "daily_deal",
    "grade",
    "hint",
    "pack",
    "random_deal",
    "turning_point",
]
