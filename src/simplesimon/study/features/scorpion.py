"""The features of a deal of Scorpion."""

from simplesimon.cards import ACE
from simplesimon.study.features import common
from simplesimon.study.features.boards import Boards
from simplesimon.study.features.common import Counts, Feature, Features, count


def _face_down_links(boards: Boards) -> Counts:
    """Such a card is already in its one place, so what it lies on is never turned up."""
    return count(boards.links[..., 1:] & boards.face_down[..., :-1])


def _face_down_aces(boards: Boards) -> Counts:
    return count(boards.face_down & (boards.ranks == ACE))


def _reserve_aces(boards: Boards) -> Counts:
    return count(boards.reserve >> 2 == ACE)


FEATURES = Features(
    columns={
        "links": common.LINKS,
        "face_down_links": Feature("links on a face-down card", _face_down_links),
        "first_moves": common.FIRST_MOVES,
        "kings_on_table": common.KINGS_ON_TABLE,
        "exposed_aces": common.EXPOSED_ACES,
        "face_down_aces": Feature("aces that lie face down", _face_down_aces),
        "reserve_aces": Feature("aces in the reserve", _reserve_aces),
        "exposed_kings": common.EXPOSED_KINGS,
    },
    most_reachable=1000,
    rules="There are seven columns. A face-up card moves, with all that covers it, "
    "onto the next higher card of its suit. Only a king fills an empty column.",
)
