"""The measures that the games share. Each gives a number for each board."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simplesimon.cards import ACE, KING
from simplesimon.study.features.boards import Boards

Counts = NDArray[np.int64]

# A fresh deal of either game has 42 cards that lie on another. Of the 52 * 51 ordered pairs of
# cards, 48 are links.
EXPECTED_LINKS = 42 * 48 / (52 * 51)


class Feature(NamedTuple):
    title: str
    measure: Callable[[Boards], Counts]


class Features(NamedTuple):
    columns: Mapping[str, Feature]  # Each is stored under its name, and reported.
    most_reachable: int  # A lost deal is mapped if it has at most so many positions.
    rules: str  # In a sentence or two, for a report, but for what the switches change.


def count(marks: NDArray[np.bool_]) -> Counts:
    return np.asarray(np.count_nonzero(marks.reshape(len(marks), -1), axis=1), np.int64)


def _legal_moves(boards: Boards) -> Counts:
    return np.array([len(position.legal_moves()) for position in boards.positions()], np.int64)


def _exposed(rank: int) -> Callable[[Boards], Counts]:
    return lambda boards: count(boards.last_cards >> 2 == rank)


LINKS = Feature("same-suit links", lambda boards: count(boards.links))
FIRST_MOVES = Feature("legal first moves", _legal_moves)
KINGS_ON_TABLE = Feature(
    "kings that begin a column", lambda boards: count(boards.ranks[..., 0] == KING)
)
EXPOSED_ACES = Feature("aces that end a column", _exposed(ACE))
EXPOSED_KINGS = Feature("kings that end a column", _exposed(KING))
