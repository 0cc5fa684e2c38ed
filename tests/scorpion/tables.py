"""Positions of Scorpion for the tests."""

import random
from functools import cache

from simplesimon import Position, deal, solve
from simplesimon.cards import RANKS, SUITS
from simplesimon.solver import explore

# Lost from the start, lost whatever the reserve covers, and lost only by what it covers.
BLOCKED, TANGLED, RESERVE_LOSES = 13, 230, 59
# Each column begins with a card that waits for KS, or with a king whose suit does.
NO_ROOM = "<7C> <7D> <7H> <7S> KS..8S/6C..AC KH..8H/6D..AD/6H..AH/6S..AS/KC..8C/KD..8D"
SMALL = 400
SWITCHED = [
    "suits-may-stay",
    "suits-stay",
    "late-reserve",
    "suits-may-stay,late-reserve",
    "suits-stay,late-reserve",
]


def numbered(number):
    return deal(number, game="scorpion")


def table(text, rules="standard"):
    """Such as "<KS> QS..AS/2H|3H 4H 5H", in which ".." spans a run and columns may be left out."""
    columns, _, reserve = text.partition("|")
    piles = [_spelled_out(column) for column in columns.split("/")]
    return Position(
        piles + [[]] * (7 - len(piles)), game="scorpion", rules=rules, reserve=reserve.split()
    )


def _spelled_out(column):
    cards = []
    for word in column.split():
        if ".." in word:
            ranks = RANKS[RANKS.index(word[-2]) : RANKS.index(word[0]) + 1]
            cards += [rank + word[1] for rank in reversed(ranks)]
        else:
            cards.append(word)
    return cards


def scrambled(seed, rules="standard"):
    """Suits cut into a few runs and heaped at random, so that exhaustive search is quick."""
    rng = random.Random(seed)
    cards = [
        rank + suit
        for suit in rng.sample(SUITS, rng.choice([1, 2, 3, 4, 4, 4]))
        for rank in reversed(RANKS)
    ]
    reserve = rng.sample(cards, rng.choice([0, 3, 3]))
    cuts = rng.sample(cards, rng.randint(2, min(20, len(cards))))
    runs = [[]]
    for card in cards:
        if card in reserve or card in cuts or card[0] == "K":
            runs.append([])
        if card not in reserve:
            runs[-1].append(card)
    runs = [run for run in runs if run]
    rng.shuffle(runs)
    width = rng.choice([3, 6, 7, 7, 7])
    columns = [[] for _ in range(7)]
    for number, run in enumerate(runs):
        column = columns[number if number < width else rng.randrange(width)]
        column += run
    for column in columns:
        hidden = 0
        # Mostly not a card under its own child, which would lose most positions at a stroke.
        while hidden < len(column) - 1 and rng.random() < (
            0.02 if _is_run(column, hidden) else 0.6
        ):
            hidden += 1
        column[:hidden] = [f"<{card}>" for card in column[:hidden]]
    rng.shuffle(columns)
    return Position(columns, game="scorpion", rules=rules, reserve=reserve)


def _is_run(column, at):
    under, card = column[at : at + 2]
    return under[1] == card[1] and RANKS.index(under[0]) == RANKS.index(card[0]) + 1


def strayed(seed):
    """A winnable deal, after part of a win and then a few moves at random."""
    rng = random.Random(seed)
    line = ()
    while not line:
        position = numbered(rng.randrange(10**6, 2**31))
        line = solve(position, quick=True).moves
    for move in line[: rng.randrange(len(line) - 5)]:
        position = position.play(move)
    for _ in range(rng.randint(1, 8)):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return position


def _narrowed(position):
    """A loss that takes search, played on for as long as it does and has many positions."""
    for _ in range(40):
        if explore(position, SMALL):
            break
        position = next(filter(_takes_search, map(position.play, position.legal_moves())), position)
    return position


@cache
def small_positions(rules="standard"):
    """Positions that exhaustive search can decide, most of which make the solver turn back."""
    if rules != "standard":
        mixed = [scrambled(seed, rules) for seed in range(1200, 1750)]
        mixed += [each.under(rules) for each in small_positions() if each.reserve]
        return [position for position in mixed if explore(position, SMALL)]
    mixed = [*map(scrambled, range(1200)), *map(strayed, range(900))]
    chosen = [each for number, each in enumerate(mixed) if number % 8 == 0 or _takes_search(each)]
    deals = filter(_takes_search, map(numbered, range(1, 4001)))
    chosen += [_narrowed(each) for each in deals if not solve(each, quick=True).moves]
    return [position for position in chosen if explore(position, SMALL)]


def _takes_search(position):
    result = solve(position, quick=True)
    return result.positions > len(result.moves) + 8
