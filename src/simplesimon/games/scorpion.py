"""The rules of Scorpion, as PySolFC plays it."""

from collections.abc import Sequence
from itertools import pairwise
from types import MappingProxyType

from simplesimon.cards import KING, Card
from simplesimon.errors import IllegalMoveError, InputError
from simplesimon.games.base import (
    Column,
    Game,
    Table,
    carried,
    check_columns,
    ends_in_finished_suit,
)
from simplesimon.games.dealing import DealingOrder
from simplesimon.games.moves import DEAL_RESERVE, FOUNDATIONS, Move

COLUMNS = 7
RESERVE_CARDS = 3

_ORDER = DealingOrder([*range(COLUMNS)] * 7 + [COLUMNS] * RESERVE_CARDS)


class Scorpion(Game):
    family = "scorpion"
    family_title = "Scorpion"
    width = COLUMNS
    has_reserve = True
    hides_cards = True
    switches_offered = ("suits-may-stay", "suits-stay", "late-reserve")
    programs = MappingProxyType({"pysolfc": "suits-may-stay", "aisleriot": "suits-stay"})

    def lay_out(self, deck: Sequence[Card]) -> Table:
        *columns, reserve = _ORDER.piles(deck)
        face_down = frozenset(card for column in columns[:4] for card in column[:3])
        return Table(tuple(columns), reserve, face_down)

    def legal_moves(self, table: Table) -> list[Move]:
        moves = self.takings_off(table) + [
            Move(card, source, target)
            for source, column in enumerate(table.columns)
            for card in column
            if card not in table.face_down
            for target, destination in enumerate(table.columns)
            if target != source and _accepts(destination, card)
        ]
        waits = self.has_late_reserve and not all(_is_idle(table, move) for move in moves)
        return moves + [DEAL_RESERVE] * (bool(table.reserve) and not waits)

    def play(self, table: Table, move: Move) -> Table:
        if move == DEAL_RESERVE:
            if not table.reserve:
                raise IllegalMoveError("the reserve has been dealt")
            if self.has_late_reserve and move not in self.legal_moves(table):
                raise IllegalMoveError("the reserve is dealt only when no other move is left")
            dealt = [
                (*column, card) for column, card in zip(table.columns, table.reserve, strict=False)
            ]
            return self._settled(
                table._replace(columns=(*dealt, *table.columns[RESERVE_CARDS:]), reserve=())
            )
        if move[2] == FOUNDATIONS:
            return self.taken_off(table, move)
        check_columns(table.columns, move)
        card, _, target = move
        destination = table.columns[target]
        if card in table.face_down:
            raise IllegalMoveError("a face-down card cannot move")
        if not _accepts(destination, card):
            if not destination:
                raise IllegalMoveError(f"{card} cannot go there: only a king fills an empty column")
            rule = (
                "a king moves only to an empty column"
                if card.rank == KING
                else "a card goes on the next higher card of its suit"
            )
            raise IllegalMoveError(f"{card} cannot go on {destination[-1]}: {rule}")
        return self._settled(table._replace(columns=carried(table.columns, move)))

    def is_won(self, table: Table) -> bool:
        if not self.suits_stay:
            return super().is_won(table)
        return not table.reserve and all(
            len(column) == KING and ends_in_finished_suit(column, table.face_down)
            for column in table.columns
            if column
        )

    def settled(self, table: Table) -> Table:
        if len(table.reserve) not in (0, RESERVE_CARDS):
            raise InputError(
                f"the reserve has {RESERVE_CARDS} cards or none, not {len(table.reserve)}"
            )
        for column in table.columns:
            for under, card in pairwise(column):
                if card in table.face_down and under not in table.face_down:
                    raise InputError(f"{card} is face down, but lies on {under}, which is face up")
        return self._settled(table)

    def _settled(self, table: Table) -> Table:
        """Turn up each uncovered card, and let each finished suit leave if the rules say so."""
        columns, face_down = list(table.columns), set(table.face_down)
        for index, column in enumerate(columns):
            face_down.difference_update(column[-1:])
            while self.suits_leave and ends_in_finished_suit(column, face_down):
                column = columns[index] = column[:-KING]
                face_down.difference_update(column[-1:])
        return Table(tuple(columns), table.reserve, frozenset(face_down))


def _accepts(column: Column, card: Card) -> bool:
    return column[-1] == card + 4 if column else card.rank == KING


def _is_idle(table: Table, move: Move) -> bool:
    """Whether the move carries a whole column to an empty one."""
    card, source, target = move
    return target != FOUNDATIONS and card == table.columns[source][0] and card.rank == KING


SCORPION = Scorpion()
