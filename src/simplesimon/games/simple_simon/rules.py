"""The rules of Simple Simon."""

from collections.abc import Sequence
from types import MappingProxyType

from simplesimon.cards import ACE, KING, Card
from simplesimon.errors import IllegalMoveError
from simplesimon.games.base import Column, Game, Table, carried, check_columns, run_length
from simplesimon.games.dealing import DealingOrder
from simplesimon.games.moves import FOUNDATIONS, Move

COLUMNS = 10

_ORDER = DealingOrder([column for width in (9, 8, 7, 6, 5, 4, 3, 10) for column in range(width)])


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
        return self.takings_off(table) + [
            Move(card, source, target)
            for source, column in enumerate(table.columns)
            for card in column[len(column) - run_length(column) :]
            for target, destination in enumerate(table.columns)
            if target != source and accepts(destination, card)
        ]

    def play(self, table: Table, move: Move) -> Table:
        if move[2] == FOUNDATIONS:
            return self.taken_off(table, move)
        check_columns(table.columns, move)
        card, source, target = move
        column = table.columns[source]
        if card not in column[-run_length(column) :]:
            raise IllegalMoveError(f"{card} is covered: only a descending run of one suit moves")
        check_accepts(table.columns[target], card)
        after = carried(table.columns, move)
        return (
            self.settled(Table(after))
            if len(after[target]) >= KING or len(after[source]) >= KING
            else Table(after)
        )


SIMPLE_SIMON = SimpleSimon()
