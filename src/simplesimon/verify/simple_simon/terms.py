"""What the checks of Simple Simon share."""

from collections.abc import Iterator
from typing import NamedTuple

from simplesimon.cards import ACE, DECK, KING
from simplesimon.verify.terms import CARDS

COLUMNS = 10

# Sets of cards, with the bit `1 << card` for each.
SUIT_BITS = tuple(sum(1 << card for card in DECK[suit::4]) for suit in range(4))
DECK_BITS = sum(SUIT_BITS)

NO_SINGLE_CARDS = "a single card never goes to the foundations, only a finished suit does"


class Rules(NamedTuple):
    solvitaire: bool = False
    suits_may_stay: bool = False


def why_not_on(card: int, parent: int) -> str:
    """The rule that keeps a card off another that is not one rank higher."""
    if card >> 2 == KING:
        rule = "a king moves only to an empty column"
    elif parent >> 2 == ACE:
        rule = "nothing goes on an ace"
    else:
        rule = "a card goes on a card one rank higher"
    return f"{CARDS[card]} cannot go on {CARDS[parent]}: {rule}"


def cards_in(bits: int) -> Iterator[int]:
    while bits:
        card = bits.bit_length() - 1
        bits ^= 1 << card
        yield card
