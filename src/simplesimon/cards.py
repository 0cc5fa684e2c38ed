"""Cards, ranks and suits."""

from typing import Self

from simplesimon.errors import InputError

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
ACE = 1
KING = 13
_CODES = ("no card",) * len(SUITS) + tuple(rank + suit for rank in RANKS for suit in SUITS)


class Card(int):
    """One of the 52 cards: `rank` runs from 1 (ace) to 13 (king), `suit` is one of "CDHS".

    A card is also the number 4 * rank + the suit's place in "CDHS", as the search core counts.

    >>> Card(10, "H")
    Card.parse('TH')
    """

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> Self:
        if rank not in range(ACE, KING + 1) or suit not in tuple(SUITS):
            raise InputError(f"no card has rank {rank!r} and suit {suit!r}")
        return super().__new__(cls, 4 * rank + SUITS.index(suit))

    def __reduce__(self) -> str | tuple[type[Self], tuple[int, str]]:
        return (type(self), (self.rank, self.suit)) if self else "NO_CARD"

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> str:
        return SUITS[self & 3]

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card as people write it: "TH", "10h" or "10♥"."""
        # Emoji keyboards follow a suit symbol with an invisible variation selector.
        card = _SPELLINGS.get(text.strip().rstrip("\ufe0e\ufe0f").upper())
        if card is None:
            raise InputError(f"{text[:20]!r} is not a card")
        return card

    def __str__(self) -> str:
        return _CODES[self]

    def __format__(self, spec: str) -> str:
        is_numeric = spec.startswith("0") or spec.endswith(tuple("bcdefgnoxX,"))
        return format(int(self) if is_numeric else str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')" if self else "NO_CARD"


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
NO_CARD = int.__new__(Card, 0)  # The card of a move that names none.

_OTHER_RANKS = {1: ("1",), 10: ("10",)}
_SUIT_SPELLINGS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡❤", "S": "S♠♤"}
_SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (RANKS[card.rank - 1], *_OTHER_RANKS.get(card.rank, ()))
    for suit in _SUIT_SPELLINGS[card.suit]
}
