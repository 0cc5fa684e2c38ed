"""What all the games share: tables, and what a game must know."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import cache, partial
from types import MappingProxyType
from typing import NamedTuple

from simplesimon.cards import DECK, KING, Card
from simplesimon.errors import IllegalMoveError, InputError
from simplesimon.games.moves import FOUNDATIONS, Move

Column = tuple[Card, ...]

_FINISHED = [DECK[-1 - suit :: -4] for suit in range(4)]


class Table(NamedTuple):
    """Where the cards lie: columns with the buried card first, and a reserve in dealing order."""

    columns: tuple[Column, ...]
    reserve: Column = ()
    face_down: frozenset[Card] = frozenset()  # Of the cards in the columns.


# From all three parts, in half the time that `Table` takes.
table_of = partial(tuple.__new__, Table)


class Game(ABC):
    """A game with its rules. A position carries one, and code asks it and compares no names.

    `game_named` makes them.
    """

    family: str  # As in --game.
    family_title: str
    width: int  # How many columns there are.
    has_reserve = False
    hides_cards = False  # Then a verdict is on the thoughtful game, with all cards known.
    has_supermoves = False
    switches_offered: tuple[str, ...] = ()
    programs: Mapping[str, str] = MappingProxyType({})  # Each is short for a switch.

    def __init__(self, switches: tuple[str, ...] = ()) -> None:
        self.rules = ",".join(switches) or "standard"  # As in --rules.
        # As the core and certificates know it.
        self.name = f"{self.family} {self.rules}" if switches else self.family
        self.title = self.family_title + f" under the rules {self.rules}" * bool(switches)
        self.suits_may_stay = "suits-may-stay" in switches
        self.suits_stay = "suits-stay" in switches
        self.suits_leave = not (self.suits_may_stay or self.suits_stay)
        self.has_late_reserve = "late-reserve" in switches

    @abstractmethod
    def lay_out(self, deck: Sequence[Card]) -> Table:
        """Deal a shuffled deck from its end, as PySolFC does."""

    @abstractmethod
    def legal_moves(self, table: Table) -> list[Move]:
        """Every legal move, to each empty column and with each way to split a run."""

    @abstractmethod
    def play(self, table: Table, move: Move) -> Table:
        """The table after a move. Raises IllegalMoveError, naming the rule, if it is illegal."""

    def is_won(self, table: Table) -> bool:
        return not any(table.columns) and not table.reserve

    def checked(self, table: Table) -> Table:
        """The table after all that happens by itself. Raises InputError if it is no position."""
        if len(table.columns) != self.width:
            raise InputError(f"a position has {self.width} columns, not {len(table.columns)}")
        cards = Counter(card for column in (*table.columns, table.reserve) for card in column)
        if doubled := [card for card, count in cards.items() if count > 1]:
            raise InputError(f"doubled: {' '.join(map(str, doubled))}")
        if missing := self.missing(set(cards)):
            raise InputError(f"missing: {' '.join(map(str, missing))}")
        return self.settled(table)

    def missing(self, cards: set[Card]) -> list[Card]:
        """The absent cards that cannot have left by play."""
        suits = {card.suit for card in cards}
        return [card for card in DECK if card.suit in suits and card not in cards]

    def settled(self, table: Table) -> Table:
        """The table after all that happens by itself. By default no card is hidden."""
        if table.reserve or table.face_down:
            raise InputError(f"{self.title} has no reserve and no face-down cards")
        return (
            Table(tuple(map(without_finished_suits, table.columns))) if self.suits_leave else table
        )

    def takings_off(self, table: Table) -> list[Move]:
        """The moves that take off a finished suit, where that is a move."""
        return [
            Move(column[-KING], source, FOUNDATIONS)
            for source, column in enumerate(table.columns)
            if self.suits_may_stay and ends_in_finished_suit(column, table.face_down)
        ]

    def taken_off(self, table: Table, move: Move) -> Table:
        """The table after a move to the foundations. IllegalMoveError says why it is none."""
        card, source, _ = move
        if not self.suits_may_stay:
            fate = "stays on the table" if self.suits_stay else "leaves by itself"
            raise IllegalMoveError(f"no card is moved to the foundations: a finished suit {fate}")
        if move not in self.takings_off(table):
            raise IllegalMoveError(
                f"{card} is not the king of a finished suit at the end of column {source + 1}"
            )
        columns = list(table.columns)
        columns[source] = columns[source][:-KING]
        return self.settled(table._replace(columns=tuple(columns)))

    def __reduce__(self) -> tuple[object, ...]:
        from simplesimon.games.known import game_named

        return game_named, (self.family, self.rules)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


@cache
def moves_of(card: Card, source: int, width: int) -> tuple[Move, ...]:
    """The card's move to each column. Making a move takes longer than finding it legal."""
    return tuple(Move(card, source, target) for target in range(width))


def run_length(column: Column) -> int:
    """How many cards at the end of a column descend in one suit."""
    length = min(1, len(column))
    while length < len(column) and column[-length - 1] == column[-length] + 4:
        length += 1
    return length


def ends_in_finished_suit(column: Column, face_down: Container[Card] = ()) -> bool:
    return column[-KING:] in _FINISHED and column[-KING] not in face_down


def without_finished_suits(column: Column) -> Column:
    """A king-to-ace run of one suit at the end of a column leaves by itself."""
    while column[-KING:] in _FINISHED:
        column = column[:-KING]
    return column


def check_columns(columns: tuple[Column, ...], move: Move) -> None:
    """Raise IllegalMoveError unless the card is in its source, and its target is another column."""
    card, source, target = move
    if not card:
        raise IllegalMoveError("this game has no reserve to deal")
    for index in (source, target):
        if not hasattr(index, "__index__"):
            raise InputError(f"a move's columns are whole numbers from 0, not {index!r}")
        if not 0 <= index < len(columns):
            raise IllegalMoveError(f"there is no column {index + 1}")
    if source == target:
        raise IllegalMoveError(f"{card} must move to another column")
    if card not in columns[source]:
        raise IllegalMoveError(f"{card} is not in column {source + 1}")
