"""Solvitaire's variant: single cards go up, and a run lands only on its own suit."""

from simplesimon.cards import ACE, DECK, Card
from simplesimon.errors import IllegalMoveError
from simplesimon.games.base import Table, without_finished_suits
from simplesimon.games.moves import FOUNDATIONS, Move
from simplesimon.games.simple_simon.rules import SimpleSimon


class Solvitaire(SimpleSimon):
    has_supermoves = False

    def __init__(self) -> None:
        super().__init__()
        self.name = self.rules = "solvitaire"
        self.title = "Simple Simon under Solvitaire's rules"

    def legal_moves(self, table: Table) -> list[Move]:
        going_up = [
            Move(column[-1], source, FOUNDATIONS)
            for source, column in enumerate(table.columns)
            if column and not _waits(table, column[-1])
        ]
        return going_up + [move for move in super().legal_moves(table) if _may_land(table, move)]

    def play(self, table: Table, move: Move) -> Table:
        if move[2] == FOUNDATIONS:
            return _send_up(table, *move[:2])
        after = super().play(table, move)
        if not _may_land(table, move):
            raise IllegalMoveError("in Solvitaire's rules a run lands only on its own suit")
        return after

    def missing(self, cards: set[Card]) -> list[Card]:
        return [
            card
            for card in DECK
            if card not in cards and not cards.isdisjoint(range(card - 4, 0, -4))
        ]


def _waits(table: Table, card: Card) -> bool:
    return card.rank > ACE and any(card - 4 in column for column in table.columns)


def _may_land(table: Table, move: Move) -> bool:
    card, source, target = move
    parents = table.columns[target]
    return table.columns[source][-1] == card or not parents or parents[-1].suit == card.suit


def _send_up(table: Table, card: Card, source: int) -> Table:
    columns = list(table.columns)
    if not 0 <= source < len(columns):
        raise IllegalMoveError(f"there is no column {source + 1}")
    if columns[source][-1:] != (card,):
        raise IllegalMoveError(f"{card} is not the last card of column {source + 1}")
    if _waits(table, card):
        raise IllegalMoveError(f"{Card(card.rank - 1, card.suit)} must go to the foundations first")
    columns[source] = without_finished_suits(columns[source][:-1])
    return Table(tuple(columns))


SOLVITAIRE = Solvitaire()
