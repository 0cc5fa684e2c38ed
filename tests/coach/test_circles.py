"""Hints remember nothing, and still never go round in a circle."""

import pytest
from js.tables import winnable_scorpions

from simplesimon import deal, hint, solve


def is_won_by(next_move, position):
    seen = set()
    while not position.is_won and position not in seen and len(seen) < 500:
        seen.add(position)
        position = position.play(next_move(position))
    return position.is_won


def test_hints_win_where_the_first_moves_of_wins_go_in_circles():
    deals = [each for each in map(deal, range(1, 61)) if solve(each, quick=True).moves]
    circling = [d for d in deals if not is_won_by(lambda p: solve(p, quick=True).moves[0], d)]
    assert len(circling) > 5
    assert all(is_won_by(lambda p: hint(p, quick=True).move, each) for each in circling)
    assert all(is_won_by(lambda p: hint(p, all=True, quick=True).move, d) for d in circling)


@pytest.mark.parametrize("rules", ["standard", "suits-may-stay", "suits-stay,late-reserve"])
def test_hints_win_in_scorpion(rules):
    starts = [each.under(rules) for each in winnable_scorpions(12)]
    starts = [each for each in starts if solve(each, quick=True).moves]
    assert starts
    assert all(is_won_by(lambda p: hint(p, quick=True).move, each) for each in starts)
