"""Says why a game is lost."""

from typing import NamedTuple

from simplesimon import _core
from simplesimon.cards import Card
from simplesimon.games import Position
from simplesimon.solver.core import decoded_cards, encoded


class Reason(NamedTuple):
    """A few true sentences, which write cards as codes such as 7H, and the cards to light."""

    text: str
    cards: tuple[Card, ...]


def why_lost(position: Position) -> Reason:
    """For a position that is known to be lost. It needs no budget: it takes a millisecond or so."""
    board = encoded(position)
    text, cards = _core.why_lost(position.game.name, board)
    return Reason(text, decoded_cards(cards))
