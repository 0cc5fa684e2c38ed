"""Tells mistakes from luck in a game of Scorpion."""

from collections.abc import Iterable
from typing import Unpack

from simplesimon.coach.commentary import positions_along
from simplesimon.errors import InputError
from simplesimon.games import Move, Position
from simplesimon.solver.core import Budgets, budgets_of
from simplesimon.solver.fair import FairReview, judge_game


def fair_review(start: Position, moves: Iterable[Move], **budgets: Unpack[Budgets]) -> FairReview:
    """Judges each move by what could be seen before it. The budgets are those of a fair hint."""
    budgets_of("fair_review", budgets)
    played = list(moves)
    positions_along(start, played)
    if not start.game.hides_cards:
        raise InputError(f"{start.game.title} hides no card, so it has no luck to review")
    return judge_game(start, played, budgets)
