"""Hints, plans, reviews, grades, the dealer and puzzles. It knows nothing of HTTP."""

from simplesimon.coach.dealer import PackedDeal, daily_deal, pack, random_deal
from simplesimon.coach.exercises import daily_puzzle, puzzles, solves_puzzle
from simplesimon.coach.hints import Hint, hint
from simplesimon.coach.luck import fair_review
from simplesimon.coach.plans import plan
from simplesimon.coach.records import Record, read_game
from simplesimon.coach.reviews import Par, Review, TurningPoint, par, review, turning_point
from simplesimon.solver.coaching import Difficulty, Grade, Option, Wish, grade
from simplesimon.solver.fair import FairHint, FairOption, FairReview
from simplesimon.solver.teaching import Aim, Mistake, Puzzle

__all__ = [
    "Aim",
    "Difficulty",
    "FairHint",
    "FairOption",
    "FairReview",
    "Grade",
    "Hint",
    "Mistake",
    "Option",
    "PackedDeal",
    "Par",
    "Puzzle",
    "Record",
    "Review",
    "TurningPoint",
    "Wish",
    "daily_deal",
    "daily_puzzle",
    "fair_review",
    "grade",
    "hint",
    "pack",
    "par",
    "plan",
    "puzzles",
    "random_deal",
    "read_game",
    "review",
    "solves_puzzle",
    "turning_point",
]
