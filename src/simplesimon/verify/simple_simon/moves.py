"""The moves, for a search. A key is the columns in sorted order, with a zero between them."""

from collections.abc import Iterator
from itertools import pairwise

from simplesimon.cards import KING
from simplesimon.games import Position
from simplesimon.verify.simple_simon.terms import Rules
from simplesimon.verify.terms import FINISHED_SUITS


def key_of(position: Position) -> bytes:
    return b"\0".join(sorted(map(bytes, position.columns)))


def successors(key: bytes, rules: Rules) -> Iterator[bytes]:
    solvitaire, suits_may_stay = rules
    leaving = () if suits_may_stay else FINISHED_SUITS
    columns = key.split(b"\0")
    # The columns that take each rank. Empty ones are all alike, and sort first.
    targets: dict[int, list[int]] = {}
    for target, pile in enumerate(columns):
        if pile:
            targets.setdefault((pile[-1] >> 2) - 1, []).append(target)
    empty = [] if columns[0] else [0]
    for source, column in enumerate(columns):
        if solvitaire and column and column[-1] - 4 not in key.replace(b"\0", b""):
            yield _changed(columns, source, column[:-1], source, column[:-1], leaving)
        if suits_may_stay and column.endswith(FINISHED_SUITS):
            yield _changed(columns, source, column[:-KING], source, column[:-KING], leaving)
        for cut in range(len(column) - 1, -1, -1):
            card = column[cut]
            for target in targets.get(card >> 2, []) + empty:
                pile = columns[target]
                if not solvitaire or card == column[-1] or not pile or pile[-1] == card + 4:
                    yield _changed(
                        columns, source, column[:cut], target, pile + column[cut:], leaving
                    )
            if column[cut - 1] != card + 4:
                break


def disorder(key: bytes) -> int:
    columns = key.split(b"\0")
    return sum(map(bool, columns)) + sum(
        0 if below == card + 4 else 2 if below >> 2 == (card >> 2) + 1 else 4
        for column in columns
        for below, card in pairwise(column)
    )


def _changed(
    columns: list[bytes],
    source: int,
    left: bytes,
    target: int,
    pile: bytes,
    leaving: tuple[bytes, ...],
) -> bytes:
    after = columns.copy()
    while left.endswith(leaving):
        left = left[:-KING]
    while pile.endswith(leaving):
        pile = pile[:-KING]
    after[source], after[target] = left, pile
    after.sort()
    return b"\0".join(after)
