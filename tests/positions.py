"""Positions for property tests, and plain searches to judge the engines by."""

import random
from collections import deque

from hypothesis import strategies as st

from simplesimon import Card, Position, deal
from simplesimon.cards import SUITS


def after_careless_play(seed):
    draws = random.Random(seed)
    position = deal(2_000_000 + seed)
    for _ in range(draws.randrange(5, 60)):
        if moves := position.legal_moves():
            position = position.play(draws.choice(moves))
    return position


def stacked_runs(seed, suits, cuts, rules="standard"):
    """Whole suits cut into runs and stacked at random, often in few columns."""
    draws = random.Random(seed)
    runs = []
    for suit in draws.sample(SUITS, suits):
        ends = [13, *sorted(draws.sample(range(1, 13), draws.randint(0, cuts)), reverse=True), 0]
        runs += [
            [Card(rank, suit) for rank in range(high, low, -1)]
            for high, low in zip(ends, ends[1:], strict=False)  # noqa: RUF007
        ]
    draws.shuffle(runs)
    columns = [[] for _ in range(10)]
    used = draws.choice([2, 5, 10, 10, 10])
    for number, run in enumerate(runs):
        columns[number if number < used else draws.randrange(used)] += run
    return Position(columns, rules=rules)


seeds = st.integers(0, 10**6)
mid_game = st.builds(after_careless_play, seeds)
small = st.builds(stacked_runs, seeds, st.integers(1, 2), st.just(3))
any_position = mid_game | st.builds(stacked_runs, seeds, st.integers(1, 4), st.integers(2, 12))


def unordered(position):
    return frozenset(position.columns) - {()}


def successors(position):
    empty = [index for index, column in enumerate(position.columns) if not column]
    return [position.play(move) for move in position.legal_moves() if move.target not in empty[1:]]


def breadth_first(start, most):
    """The fewest moves that win (None if none do) and the positions seen; None past `most`."""
    seen = {unordered(start)}
    waiting = deque([(start, 0)])
    while waiting:
        position, depth = waiting.popleft()
        if position.is_won:
            return depth, len(seen)
        for after in successors(position):
            if (key := unordered(after)) not in seen:
                seen.add(key)
                waiting.append((after, depth + 1))
        if len(seen) > most:
            return None
    return None, len(seen)


def exhaustive_verdict(start, most):
    """Depth first, tidiest successor first but none left out. None past `most` positions."""

    def tidiness(position):
        return -sum(
            1 + (under != card + 4) + (under.rank != card.rank + 1)
            for column in position.columns
            for under, card in zip(column, column[1:], strict=False)  # noqa: RUF007
            if under != card + 4
        ) - sum(map(bool, position.columns))

    seen = {unordered(start)}
    waiting = [start]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        if position.is_won:
            return "winnable"
        fresh = [after for after in successors(position) if unordered(after) not in seen]
        seen.update(map(unordered, fresh))
        waiting += sorted(fresh, key=tidiness)
    return None if waiting else "unwinnable"


def replay(position, moves):
    """Every position of a line, which must end in the win."""
    line = [position]
    for move in moves:
        line.append(line[-1].play(move))
    assert line[-1].is_won
    return line
