"""Positions listed one by one, with clearing optional, and certificates made from such lists.

A table is a sorted tuple of ten columns, each as bytes.
"""

import random
from collections import defaultdict
from functools import cache
from itertools import count, pairwise

from simplesimon import Card, Position
from simplesimon.cards import DECK, SUITS
from simplesimon.games.base import run_length
from simplesimon.solver import explore


def position_of(text):
    """A position from columns joined by "/". "KS-2S" is a run, and empty columns are added."""
    columns = [[c for word in column.split() for c in _run(word)] for column in text.split("/")]
    return Position(columns + [[]] * (10 - len(columns)), rules="standard")


def _run(word):
    first, last = Card.parse(word[:2]), Card.parse(word[-2:])
    return [Card(rank, first.suit) for rank in range(first.rank, last.rank - 1, -1)]


def table_of(position):
    return tuple(sorted(map(bytes, position.columns)))


def accepts(pile, card):
    return not pile or pile[-1] >> 2 == (card >> 2) + 1


def shifted(table, source, cut, target):
    after = list(table)
    after[source] = table[source][:cut]
    if target is not None:
        after[target] += table[source][cut:]
    return tuple(sorted(after))


@cache
def successors(table):
    found = set()
    for source, column in enumerate(table):
        length = run_length(column)
        if length == 13:
            found.add(shifted(table, source, len(column) - 13, None))
        for cut in range(len(column) - length, len(column)):
            for target, pile in enumerate(table):
                if target != source and accepts(pile, column[cut]):
                    found.add(shifted(table, source, cut, target))
    return found


def closure(table, limit):
    """All that can be reached, or None if that is more than `limit` positions."""
    seen = {tuple(sorted(table))}
    waiting = list(seen)
    while waiting and len(seen) <= limit:
        fresh = successors(waiting.pop()) - seen
        seen |= fresh
        waiting += fresh
    return seen if len(seen) <= limit else None


def proves_loss(position, tables):
    return (
        table_of(position) in tables
        and all(map(any, tables))
        and all(successors(table) <= tables for table in tables)
    )


def breaks_of(table):
    return {
        card for column in table for below, card in pairwise(column) if not accepts([below], card)
    }


@cache
def letters_of(table):
    places = dict.fromkeys(range(4, 56), "-")
    for column in filter(None, table):
        places[column[0]] = "t"
        for below, card in pairwise(column):
            places[card] = SUITS[below & 3] if accepts([below], card) else "b"
    return "".join(places.values())


def by_stage(tables):
    stages = defaultdict(set)
    for table in sorted(tables):
        stages[letters_of(table).translate(str.maketrans("CDHSt", "....."))].add(table)
    return list(stages.values())


def framed(position, *body):
    head = ["simplesimon certificate 2", f"game {position.game}", f"start {position}"]
    return "\n".join([*head, *body, "end\n"]).encode()


def certificate_of(position, tables, kind="diagrams"):
    """Written from docs/certificates.md, without the package's writer."""
    lines = {}

    def node(paths):
        if paths == [""]:
            return 0
        branches = defaultdict(list)
        for path in paths:
            branches[path[-4:]].append(path[:-4])
        line = " ".join(f"{value} {node(rest)}" for value, rest in sorted(branches.items()))
        return lines.setdefault(line, len(lines) + 1)

    for stage in by_stage(tables):
        node(sorted(map(letters_of, stage)))
    return framed(position, kind, *lines)


def small_losses(most, fewest=4):
    """Endless lost positions, each with all that it reaches. The core only picks the candidates."""
    for seed in count():
        position = awkward_position(seed)
        extent = explore(position, most)
        tables = extent and extent.positions >= fewest and closure(table_of(position), most)
        if tables and all(map(any, tables)):
            yield position, tables


def awkward_position(seed):
    """One suit is in two pieces, finished or gone, a column is nearly or quite empty, and little
    else can move."""
    chance = random.Random(seed)
    suit = chance.choice(SUITS)
    run = [Card(rank, suit) for rank in range(13, 0, -1)] * (seed % 3 > 0)
    cut = chance.choice([0, chance.randrange(13), chance.randrange(13)])
    pieces = [[card] for card in DECK if card.suit != suit]
    # Odd ranks go on top, where they cannot take each other.
    pieces.sort(key=lambda piece: piece[0].rank % 2 + 1.2 * chance.random())
    for piece in filter(None, (run[:cut], run[cut:])):
        pieces.insert(len(pieces) - chance.randrange(12), piece)
    short = [pieces.pop(chance.randrange(len(pieces))) for _ in range(chance.choice([0, 1, 1]))]
    columns = [short, *(pieces[index::9] for index in range(9))]
    piles = ([card for piece in column for card in piece] for column in columns)
    return Position(piles, rules="standard")
