"""The rules of Simple Simon."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from types import MappingProxyType

from simplesimon.cards import ACE, DECK, KING, Card
from simplesimon.errors import IllegalMoveError
from simplesimon.games.base import (
    Column,
    Game,
    Table,
    check_columns,
    moves_of,
    table_of,
    without_finished_suits,
)
from simplesimon.games.dealing import DealingOrder
from simplesimon.games.moves import FOUNDATIONS, Move

COLUMNS = 10

_ORDER = DealingOrder([column for width in (9, 8, 7, 6, 5, 4, 3, 10) for column in range(width)])
_BITS = tuple(1 << column for column in range(COLUMNS))
_NO_CARDS: frozenset[Card] = frozenset()
# Every run that descends in one suit.
_RUNS = {DECK[high::-4][:length] for high in range(len(DECK)) for length in range(1, KING + 1)}


@cache
def _picker(targets: int) -> Callable[[tuple[Move, ...]], tuple[Move, ...]]:
    """Picks, of a card's moves, those to the columns whose bits are set."""
    first, *others = (column for column, bit in enumerate(_BITS) if targets & bit)
    return itemgetter(first, *others) if others else itemgetter(slice(first, first + 1))


def accepts(column: Column, card: Card) -> bool:
    """Anything fills an empty column; otherwise a card goes on any suit, one rank higher."""
    return not column or column[-1].rank == card.rank + 1


def check_accepts(column: Column, card: Card) -> None:
    """Raise IllegalMoveError, naming the rule, unless the column accepts the card."""
    if accepts(column, card):
        return
    if card.rank == KING:
        rule = "a king moves only to an empty column"
    elif column[-1].rank == ACE:
        rule = "nothing goes on an ace"
    else:
        rule = "a card goes on a card one rank higher"
    raise IllegalMoveError(f"{card} cannot go on {column[-1]}: {rule}")


class SimpleSimon(Game):
    family = "simple-simon"
    family_title = "Simple Simon"
    width = COLUMNS
    has_supermoves = True
    switches_offered = ("suits-may-stay",)
    programs = MappingProxyType({"pysolfc": "suits-may-stay", "kpat": "suits-may-stay"})

    def lay_out(self, deck: Sequence[Card]) -> Table:
        return Table(_ORDER.piles(deck))

    def legal_moves(self, table: Table) -> list[Move]:
        # By the rank of their last card, the columns as bits. The empty ones come first.
        ending_in = [0] * (KING + 2)
        for bit, column in zip(_BITS, table.columns):  # noqa: B905
            ending_in[column[-1] >> 2 if column else 0] |= bit
        empty = ending_in[0]
        moves = self.takings_off(table) if self.suits_may_stay else []
        for source, column in enumerate(table.columns):
            cut = len(column) - 1
            while cut > 0 and column[cut - 1] == column[cut] + 4:
                cut -= 1
            for card in column[cut:]:
                if targets := empty | ending_in[(card >> 2) + 1]:
                    moves += _picker(targets)(moves_of(card, source, COLUMNS))
        return moves

    def play(self, table: Table, move: Move) -> Table:
        card, source, target = move
        columns = [*table.columns]
        try:
            column, parents = columns[source], columns[target]
            cut = -1 - (card - column[-1] >> 2)
            run = column[cut:]
            is_legal = (
                source >= 0 <= target
                and run[0] == card
                and (cut == -1 or run in _RUNS)
                and (not parents or parents[-1] >> 2 == (card >> 2) + 1)
            )
        except (IndexError, TypeError):
            is_legal = False
        if not is_legal:
            return self._take_off_or_refuse(table, move)
        columns[source] = column = column[:cut]
        columns[target] = parents = parents + run
        # Few columns are long enough to end in a finished suit.
        if len(parents) >= KING and self.suits_leave:
            columns[target] = without_finished_suits(parents)
        if len(column) >= KING and self.suits_leave:
            columns[source] = without_finished_suits(column)
        return table_of((tuple(columns), (), _NO_CARDS))

    def _take_off_or_refuse(self, table: Table, move: Move) -> Table:
        """For any move but that of a run to a column that accepts it."""
        card, source, target = move
        if target == FOUNDATIONS:
            return self.taken_off(table, move)
        check_columns(table.columns, move)
        column = table.columns[source]
        if column[column.index(card) :] in _RUNS:
            check_accepts(table.columns[target], card)
        raise IllegalMoveError(f"{card} is covered: only a descending run of one suit moves")


SIMPLE_SIMON = SimpleSimon()
