"""Generated positions of both games, from the deal to the last move."""

import random
from functools import cache

from positions import after_careless_play, stacked_runs

from simplesimon import Position, deal, solve


def along_a_win(start, every):
    """Every so many positions of a win, and its last few."""
    line = [start]
    for move in solve(start).moves:
        line.append(line[-1].play(move))
    return line[:-4:every] + line[-4:]


def mixed_runs(seed):
    """Two suits in descending runs that change suit at random, with a few empty columns."""
    draws = random.Random(seed)
    pairs = [draws.sample([rank + "S", rank + "H"], 2) for rank in "KQJT98765432A"]
    columns = [[] for _ in range(10)]
    used = draws.sample(range(10), draws.randint(6, 10))
    for cards in zip(*pairs, strict=True):
        column = draws.choice(used)
        for card in cards:
            column = draws.choice(used) if draws.random() < 0.3 else column
            columns[column].append(card)
    return Position(columns)


def careless_line(position, seed):
    draws, moves = random.Random(seed), []
    while len(moves) < 30 and (legal := position.legal_moves()):
        moves.append(draws.choice(legal))
        position = position.play(moves[-1])
    return moves


def careless_scorpion(seed, rules=None):
    draws = random.Random(seed)
    position = deal(2_000_000 + seed, game="scorpion", rules=rules)
    for _ in range(draws.randrange(40)):
        if moves := position.legal_moves():
            position = position.play(draws.choice(moves))
    return position


@cache
def winnable_scorpions(count):
    deals = (deal(number, game="scorpion") for number in range(1, 1000))
    winnable = (each for each in deals if solve(each, quick=True).verdict == "winnable")
    return [next(winnable) for _ in range(count)]


def under_switches():
    staying = deal(116, rules="kpat")
    scorpions = (
        start.under(rules)
        for start in winnable_scorpions(4)[:2]
        for rules in ("suits-may-stay", "suits-stay", "late-reserve", "pysolfc,late-reserve")
    )
    return [
        *along_a_win(staying, 5),
        *(mixed_runs(seed).under("kpat") for seed in range(15)),
        *(careless_scorpion(seed, "suits-stay,late-reserve") for seed in range(8)),
        *(each for start in scorpions for each in along_a_win(start, 9)),
    ]


@cache
def positions():
    return [
        *along_a_win(deal(116), 5),
        *map(after_careless_play, range(15)),
        *(stacked_runs(seed, 1 + seed % 4, 2 + seed % 11) for seed in range(20)),
        *map(mixed_runs, range(50)),
        *map(careless_scorpion, range(20)),
        *(each for start in winnable_scorpions(4) for each in along_a_win(start, 4)),
        *under_switches(),
    ]
