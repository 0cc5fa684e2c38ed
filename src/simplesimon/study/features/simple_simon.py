"""The features of a deal of Simple Simon."""

import numpy as np

from simplesimon.cards import ACE, DECK, KING
from simplesimon.games.simple_simon.rules import accepts
from simplesimon.study.features import common
from simplesimon.study.features.boards import Boards
from simplesimon.study.features.common import Counts, Feature, Features, count

# By the last card of a column, or 0 for an empty one, and then by the card that would go there.
_ACCEPTS = np.zeros((DECK[-1] + 1,) * 2, np.bool_)
_ACCEPTS[np.ix_([0, *DECK], DECK)] = [
    [accepts(column, card) for card in DECK] for column in [(), *zip(DECK)]
]


def _first_moves(boards: Boards) -> Counts:
    """As `common.FIRST_MOVES`, which would cost more than solving the deal."""
    lasts, moves = boards.last_cards, np.zeros(len(boards.cards), np.int64)
    deal, column = np.nonzero(lasts)
    height = np.count_nonzero(boards.cards[deal, column], axis=1) - 1
    carried = 1
    while len(deal):
        places = count(_ACCEPTS[lasts[deal], boards.cards[deal, column, height][:, None]])
        np.add.at(moves, deal, places + (carried == KING))  # A finished suit can be taken off.
        carried += 1
        run_goes_on = boards.links[deal, column, height]
        deal, column, height = deal[run_goes_on], column[run_goes_on], height[run_goes_on] - 1
    return moves


def _off_suit_links(boards: Boards) -> Counts:
    return count((boards.under >> 2 == boards.ranks + 1) & ~boards.links)


def _under_kings(boards: Boards) -> Counts:
    heights = np.arange(boards.cards.shape[2], dtype=np.uint8)
    return np.asarray(((boards.ranks == KING) * heights).max(axis=2).sum(axis=1), np.int64)


def _exposed_ranks(boards: Boards) -> Counts:
    return count((boards.last_cards[..., None] >> 2 == np.arange(ACE, KING + 1)).any(axis=1))


STANDARD = Features(
    columns={
        "links": common.LINKS,
        "off_suit_links": Feature("off-suit links", _off_suit_links),
        "first_moves": common.FIRST_MOVES._replace(measure=_first_moves),
        "kings_on_table": common.KINGS_ON_TABLE,
        "under_kings": Feature("cards buried under kings", _under_kings),
        "exposed_aces": common.EXPOSED_ACES,
        "exposed_ranks": Feature("different ranks that end a column", _exposed_ranks),
        "exposed_kings": common.EXPOSED_KINGS,
    },
    most_reachable=10_000,
    rules="All 52 cards lie face up in ten columns. A run of one suit moves onto a card one rank "
    "higher, of any suit, or to an empty column.",
)

SOLVITAIRE = STANDARD._replace(
    columns={**STANDARD.columns, "first_moves": common.FIRST_MOVES},
    rules="As Simple Simon, except that single cards also go to the foundations, from the ace up, "
    "and that a run of two or more cards lands only on its own suit or in an empty column.",
)
