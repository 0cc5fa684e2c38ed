"""Knots: sets of positions in which none of some loose cards can be the first to go home.

docs/scorpion.md has the argument. Sets of cards are bits, and all that is said here is said of the
positions that one start leads to.
"""

from collections.abc import Iterator
from typing import NamedTuple

from simplesimon.cards import ACE, KING
from simplesimon.verify.scorpion.rules import COLUMNS, FACE_DOWN, KINGS, TABLE, loose_cards

_BELOW_KING = [sum(1 << 4 * rank + suit for rank in range(ACE, KING)) for suit in range(4)]


class Pattern(NamedTuple):
    """The positions with these cards loose, these no longer, and the reserve dealt onto these."""

    loose: int
    home: int
    landings: dict[int, int]

    def covers(self, other: "Pattern") -> bool:
        return not (self.loose & ~other.loose or self.home & ~other.home) and (
            self.landings.items() <= other.landings.items()
        )


def members(cards: int) -> Iterator[int]:
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        yield card


class Start:
    """Where each card lies at the start, which is where it lies for as long as it is loose."""

    def __init__(self, columns: list[bytes], reserve: bytes, suits_stay: bool = False) -> None:
        self.loose = loose_cards(columns, reserve)
        self.reserve = reserve
        cards_in_play = (card % FACE_DOWN for pile in (*columns, reserve) for card in pile)
        self._staying = {card for card in cards_in_play if card in KINGS} if suits_stay else ()
        self._under: dict[int, int] = {}
        self._face_down = {c - FACE_DOWN for column in columns for c in column if c > FACE_DOWN}
        for column in columns:
            cards = [card % FACE_DOWN for card in column]
            self._under.update(zip(cards, [TABLE, *cards], strict=False))
        self._cover = {under: card for card, under in self._under.items() if under != TABLE}
        self._needs: dict[int, int] = {}
        self._needing: dict[int, int] = {}

    def needs(self, card: int) -> int:
        """The cards that have to leave their places before a loose card can go home."""
        if card not in self._needs:
            found, waiting = 0, [card]
            while waiting:
                for other in self._in_the_way(waiting.pop()):
                    if not found >> other & 1:
                        found |= 1 << other
                        waiting.append(other)
            self._needs[card] = found
        return self._needs[card]

    def needing(self, card: int) -> int:
        """The card itself, and the loose cards that need it."""
        if card not in self._needing:
            others = (each for each in members(self.loose) if self.needs(each) >> card & 1)
            self._needing[card] = 1 << card | sum(1 << each for each in others)
        return self._needing[card]

    def after(self, pattern: Pattern, card: int) -> Pattern:
        """What is known just after `card` has been the first of the loose cards to go home."""
        landings = {other: under for other, under in pattern.landings.items() if other != card}
        home = pattern.home | self.needs(card) | 1 << card
        return Pattern(pattern.loose & ~(1 << card), home, landings)

    def is_blocked(self, pattern: Pattern, card: int) -> bool:
        """Whether `card` is unable to go home while all the pattern's loose cards are loose."""
        if self.needs(card) & pattern.loose:
            return True
        home = pattern.home | self.needs(card) | ~self.loose
        if card in KINGS:
            return self._cannot_leave(pattern, card) and self._is_full(pattern, home)
        return card + 4 in pattern.landings.values() or self._carries_parent(pattern, home, card)

    def _in_the_way(self, card: int) -> Iterator[int]:
        if card + 4 in self._cover:
            yield self._cover[card + 4]
        if card in self._face_down:
            # Its own child will never move off it, which is to say that it waits for itself.
            yield card if self._cover[card] == card - 4 else self._cover[card]

    def _lies_on(self, pattern: Pattern, card: int) -> int | None:
        """For a loose card of the pattern. None if it is not known."""
        return self._under.get(card, pattern.landings.get(card))

    def _cannot_leave(self, pattern: Pattern, king: int) -> bool:
        """Whether the rules keep it, or a loose card is of its suit or covers the ace of it."""
        if king in self._staying:
            return True
        ace = 4 * ACE + king % 4
        return bool(pattern.loose & _BELOW_KING[king % 4]) or any(
            self._lies_on(pattern, card) == ace for card in members(pattern.loose)
        )

    def _is_full(self, pattern: Pattern, home: int) -> bool:
        """Whether a card is known to begin each column."""
        loose = sum(self._lies_on(pattern, card) == TABLE for card in members(pattern.loose))
        kings = sum(self._cannot_leave(pattern, king) for king in KINGS if home >> king & 1)
        return loose + kings >= COLUMNS

    def _carries_parent(self, pattern: Pattern, home: int, card: int) -> bool:
        """Whether the cards beneath the parent lead to the card, or in a circle, as none can."""
        passed = {card}
        at: int | None = card + 4
        while at and at not in passed:
            passed.add(at)
            if pattern.loose >> at & 1:
                at = self._lies_on(pattern, at)
            else:
                at = at + 4 if home >> at & 1 and at not in KINGS else None
        return at in passed
