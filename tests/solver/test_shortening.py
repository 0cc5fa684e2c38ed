from statistics import median

import pytest
from hypothesis import assume, given, settings
from positions import any_position, breadth_first, replay, stacked_runs, unordered

from simplesimon import deal, solve


@given(any_position)
@settings(max_examples=150)
def test_a_shortened_win_is_no_longer_and_repeats_no_position(position):
    first = solve(position, quick=True)
    assume(first.verdict == "winnable")
    moves = solve(position).moves
    line = replay(position, moves)
    assert len(moves) <= len(first.moves)
    assert len(set(map(unordered, line))) == len(line)


def test_shortening_takes_many_moves_off_fresh_deals():
    results = [solve(deal(number)) for number in range(1, 101)]
    assert median(len(result.moves) for result in results if result.moves) <= 63


@pytest.mark.parametrize(("rules", "seeds"), [("standard", 120), ("suits-may-stay", 30)])
def test_the_bound_and_the_optimum_match_breadth_first_search(rules, seeds):
    compared = 0
    for seed in range(seeds):
        position = stacked_runs(seed, 1 + seed % 2, 4 - 2 * (seed % 2), rules)
        if plain := breadth_first(position, 2500):
            fewest = plain[0]
            result = solve(position, shortest=True)
            assert len(result.moves) == result.lower_bound == fewest, position
            # A budget that ends early leaves the bound as first worked out.
            hurried = solve(position, shortest=True, max_positions=result.work.search + 1)
            assert hurried.lower_bound <= fewest <= len(hurried.moves), position
            compared += 1
    assert compared > seeds // 6


def test_every_ending_of_a_shortest_win_is_shortest():
    for number in (3, 116):
        result = solve(deal(number), shortest=True)
        assert result.lower_bound == len(result.moves)
        line = replay(deal(number), result.moves)
        for played in range(12, len(line), 3):
            ending = solve(line[played], shortest=True)
            assert ending.lower_bound == len(ending.moves) == len(result.moves) - played


def test_a_budget_that_ends_while_shortening_keeps_the_win():
    first = solve(deal(116), quick=True)
    for more in (0, 1, 100, 3000, 20_000):
        result = solve(deal(116), shortest=True, max_positions=first.positions + more)
        replay(deal(116), result.moves)
        assert (result.verdict, result.spent) == ("winnable", None)
        assert result.positions <= first.positions + more
        assert 40 < result.lower_bound <= len(result.moves) <= len(first.moves)
