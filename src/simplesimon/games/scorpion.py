"""The rules of Scorpion, as PySolFC plays it."""

from collections.abc import Sequence
from itertools import pairwise
from types import MappingProxyType

from simplesimon.cards import DECK, KING, Card
from simplesimon.errors import IllegalMoveError, InputError
from simplesimon.games.base import (
    Game,
    Table,
    check_columns,
    ends_in_finished_suit,
    moves_of,
    table_of,
)
from simplesimon.games.dealing import DealingOrder
from simplesimon.games.moves import DEAL_RESERVE, FOUNDATIONS, Move

COLUMNS = 7
RESERVE_CARDS = 3

_ORDER = DealingOrder([*range(COLUMNS)] * 7 + [COLUMNS] * RESERVE_CARDS)
_KINGS = DECK[-4:]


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
        columns, reserve, face_down = table
        targets: dict[int, list[int]] = {}
        empty = []
        for target, column in enumerate(columns):
            if column:
                targets[column[-1] - 4] = [target]
            else:
                empty.append(target)
        if empty:
            targets.update(dict.fromkeys(_KINGS, empty))
        moves = self.takings_off(table) if self.suits_may_stay else []
        for source, column in enumerate(columns):
            for card in column:
                if card in targets and card not in face_down:
                    for target in targets[card]:
                        if target != source:
                            moves.append(moves_of(card, source, COLUMNS)[target])
        if reserve and (not self.has_late_reserve or all(_is_idle(table, m) for m in moves)):
            moves.append(DEAL_RESERVE)
        return moves

    def play(self, table: Table, move: Move) -> Table:
        card, source, target = move
        (*columns,), reserve, face_down = table
        try:
            column, parents = columns[source], columns[target]
            cut = column.index(card)
        except (IndexError, TypeError, ValueError):
            return self._play_other_or_refuse(table, move)
        if (
            source < 0
            or target < 0
            or source == target
            or card in face_down
            or (parents[-1] != card + 4 if parents else card not in _KINGS)
        ):
            return self._play_other_or_refuse(table, move)
        columns[target] = parents = parents + column[cut:]
        columns[source] = column = column[:cut]
        if cut and column[-1] in face_down:
            face_down = face_down - {column[-1]}
        after = table_of((tuple(columns), reserve, face_down))
        # Few columns are long enough to end in a finished suit.
        if (cut >= KING and ends_in_finished_suit(column)) or (
            len(parents) >= KING and ends_in_finished_suit(parents)
        ):
            return self._settled(after)
        return after

    def _play_other_or_refuse(self, table: Table, move: Move) -> Table:
        """For any move but that of a face-up card to a column that accepts it."""
        if move == DEAL_RESERVE:
            return self._dealt(table)
        card, _, target = move
        if target == FOUNDATIONS:
            return self.taken_off(table, move)
        check_columns(table.columns, move)
        parents = table.columns[target]
        if card in table.face_down:
            raise IllegalMoveError("a face-down card cannot move")
        if not parents:
            raise IllegalMoveError(f"{card} cannot go there: only a king fills an empty column")
        rule = (
            "a king moves only to an empty column"
            if card.rank == KING
            else "a card goes on the next higher card of its suit"
        )
        raise IllegalMoveError(f"{card} cannot go on {parents[-1]}: {rule}")

    def _dealt(self, table: Table) -> Table:
        (*columns,), reserve, face_down = table
        if not reserve:
            raise IllegalMoveError("the reserve has been dealt")
        if self.has_late_reserve and DEAL_RESERVE not in self.legal_moves(table):
            raise IllegalMoveError("the reserve is dealt only when no other move is left")
        for index, card in enumerate(reserve):
            columns[index] += (card,)
        return self._settled(Table(tuple(columns), (), face_down))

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
        (*columns,), reserve, face_down = table
        for index, column in enumerate(columns):
            while column:
                if column[-1] in face_down:
                    face_down -= {column[-1]}
                is_finished = len(column) >= KING and ends_in_finished_suit(column, face_down)
                if not (is_finished and self.suits_leave):
                    break
                column = columns[index] = column[:-KING]
        return table_of((tuple(columns), reserve, face_down))


def _is_idle(table: Table, move: Move) -> bool:
    """Whether the move carries a whole column to an empty one."""
    card, source, target = move
    return target != FOUNDATIONS and card == table.columns[source][0] and card.rank == KING


SCORPION = Scorpion()
