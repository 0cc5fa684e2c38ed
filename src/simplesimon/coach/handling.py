"""How a player handles the cards of each game, beyond its single moves."""

from simplesimon.cards import KING, Card
from simplesimon.games import FOUNDATIONS, Column, Move, Position
from simplesimon.games.base import run_length
from simplesimon.games.simple_simon.supermoves import (
    descending_length,
    list_supermoves,
    plan_supermove,
)


class Handling:
    """A game in which every face-up card moves with all that covers it, as in Scorpion."""

    where_it_fits = "no other column ends with the next higher card of its suit"

    def free_length(self, position: Position, column: Column) -> int:
        """How many of the last cards can leave in one move."""
        return sum(card not in position.face_down for card in column)

    def liftable_length(self, position: Position, column: Column) -> int:
        """How many can leave by a supermove, if there is room."""
        return self.free_length(position, column)

    def supermoves(self, position: Position) -> dict[Move, tuple[Move, ...]]:
        return {}

    def plan(self, position: Position, move: Move) -> tuple[Move, ...]:
        """The single moves that carry out a move. IllegalMoveError says why none do."""
        position.play(move)
        return (move,)

    def may_wait(self, column: Column, head: Card) -> bool:
        """Whether tidying up takes the last run, from `head` on, to an empty column."""
        return head.rank == KING and head != column[0]


class SimpleSimonHandling(Handling):
    where_it_fits = "no column ends one rank higher, and none is empty"

    def free_length(self, position: Position, column: Column) -> int:
        return run_length(column)

    def liftable_length(self, position: Position, column: Column) -> int:
        return descending_length(column) if position.game.has_supermoves else run_length(column)

    def supermoves(self, position: Position) -> dict[Move, tuple[Move, ...]]:
        return {Move(*found[:3]): found.moves for found in list_supermoves(position)}

    def plan(self, position: Position, move: Move) -> tuple[Move, ...]:
        if move.target == FOUNDATIONS or not position.game.has_supermoves:
            return super().plan(position, move)
        return tuple(plan_supermove(position, move.card, move.target))

    def may_wait(self, column: Column, head: Card) -> bool:
        return descending_length(column) > run_length(column)


_HANDLINGS = {"simple-simon": SimpleSimonHandling(), "scorpion": Handling()}


def handling_of(position: Position) -> Handling:
    return _HANDLINGS[position.game.family]
