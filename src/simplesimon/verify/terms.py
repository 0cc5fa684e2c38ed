"""What the checks of all the games share: card arithmetic and wording.

A card is the number 4 * rank + suit, so `card >> 2` is its rank and `card + 4` is the next higher
card of its suit.
"""

from simplesimon.cards import DECK, Card
from simplesimon.errors import EvidenceError
from simplesimon.games import Move

CARDS: dict[int, Card] = {card: card for card in DECK}
FINISHED_SUITS = tuple(bytes(reversed(DECK[suit::4])) for suit in range(4))


class StopsShortError(EvidenceError):
    """The moves are all legal, but do not win."""


def illegal(number: int, move: Move, rule: object) -> EvidenceError:
    return EvidenceError(f"move {number} ({move}) is illegal: {rule}")


def stops_short(cards_left: int, moves_made: int) -> EvidenceError:
    return StopsShortError(
        f"the solution stops short of the win: {cards_left} cards are left after move {moves_made}"
    )
