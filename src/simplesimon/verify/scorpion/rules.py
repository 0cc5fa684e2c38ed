"""The checker's own rules of Scorpion.

A column is bytes, buried card first, with FACE_DOWN added to each card that lies face down. So a
search for a card finds it only face up.
"""

from collections.abc import Iterator

from simplesimon.cards import KING
from simplesimon.games import Position
from simplesimon.verify.terms import FINISHED_SUITS

COLUMNS = 7
RESERVE_CARDS = 3
FACE_DOWN = 64
TABLE = 0
KINGS = range(4 * KING, 4 * KING + 4)


def home_of(card: int) -> int:
    """The only thing that a card may move onto."""
    return TABLE if card in KINGS else card + 4


_HOMES = [home_of(card) for card in range(FACE_DOWN)]


def piles_of(position: Position) -> tuple[list[bytes], bytes]:
    """The columns and the reserve."""
    hidden = position.face_down
    columns = [bytes([c + FACE_DOWN if c in hidden else c for c in cs]) for cs in position.columns]
    return columns, bytes(position.reserve)


def key_of(columns: list[bytes], reserve: bytes) -> bytes:
    """Only the columns that the reserve is still to fall on keep their order."""
    return b"\0".join([*columns[: len(reserve)], *sorted(columns[len(reserve) :]), reserve])


def unpacked(key: bytes) -> tuple[list[bytes], bytes]:
    *columns, reserve = key.split(b"\0")
    return columns, reserve


class Rules:
    def __init__(self, switches: list[str]) -> None:
        self.suits_may_stay = "suits-may-stay" in switches
        self.suits_stay = "suits-stay" in switches
        self.has_late_reserve = "late-reserve" in switches
        self._leaving = () if self.suits_may_stay or self.suits_stay else FINISHED_SUITS

    def is_won(self, columns: list[bytes], reserve: bytes) -> bool:
        allowed = FINISHED_SUITS if self.suits_stay else ()
        return not reserve and all(column in allowed for column in columns if column)

    def carry(self, columns: list[bytes], card: int, source: int, target: int) -> None:
        cut = columns[source].index(card)
        columns[target] = self._settled(columns[target] + columns[source][cut:])
        columns[source] = self._settled(columns[source][:cut])

    def take_off(self, columns: list[bytes], source: int) -> None:
        columns[source] = self._settled(columns[source][:-KING])

    def deal(self, columns: list[bytes], reserve: bytes) -> None:
        for index, card in enumerate(reserve):
            columns[index] = self._settled(columns[index] + bytes([card]))

    def finished(self, columns: list[bytes]) -> list[int]:
        """The columns from which a move can take off a suit."""
        suits = FINISHED_SUITS if self.suits_may_stay else ()
        return [source for source, column in enumerate(columns) if column.endswith(suits)]

    def may_deal(self, columns: list[bytes]) -> bool:
        return not self.has_late_reserve or (
            not self.finished(columns)
            and all(
                card in KINGS and columns[source][0] == card
                for card, source, _ in carryings(columns)
            )
        )

    def card_moves(self, columns: list[bytes]) -> Iterator[list[bytes]]:
        """The columns after each legal move but the deal."""
        for carrying in carryings(columns):
            after = columns.copy()
            self.carry(after, *carrying)
            yield after
        for source in self.finished(columns):
            after = columns.copy()
            self.take_off(after, source)
            yield after

    def successors(self, key: bytes) -> Iterator[bytes]:
        columns, reserve = unpacked(key)
        for after in self.card_moves(columns):
            yield key_of(after, reserve)
        if reserve and self.may_deal(columns):
            self.deal(columns, reserve)
            yield key_of(columns, b"")

    def _settled(self, column: bytes) -> bytes:
        """Turn up the last card, and let suits leave, for as long as there is either to do."""
        while True:
            if column and column[-1] > FACE_DOWN:
                column = column[:-1] + bytes([column[-1] - FACE_DOWN])
            if not column.endswith(self._leaving):
                return column
            column = column[:-KING]


def carryings(columns: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """Each legal move of a card: the card, its column and its target."""
    for target, pile in enumerate(columns):
        for card in [pile[-1] - 4] if pile else KINGS:
            for source, column in enumerate(columns):
                if card in column and source != target:
                    yield card, source, target


def loose_cards(columns: list[bytes], reserve: bytes) -> int:
    """The cards that are not home, as bits.

    A face-down card under its own child is among them wherever it lies: nothing can uncover it.
    """
    loose = sum(1 << card for card in reserve)
    for column in columns:
        under, is_hidden = TABLE, False
        for written in column:
            card = written % FACE_DOWN
            if under != _HOMES[card]:
                loose |= 1 << card
            elif is_hidden:
                loose |= 1 << under
            under, is_hidden = card, written != card
    return loose
