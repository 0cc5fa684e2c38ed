"""The players without a solver. Neither takes a move back."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import pairwise

from simplesimon.errors import InputError
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS, Column, Game, Move, View
from simplesimon.games.base import run_length, without_finished_suits
from simplesimon.games.simple_simon.rules import COLUMNS

MOVES_AHEAD = 4

# The columns in use. Their order does not matter.
Table = frozenset[Column]


def simple_player(game: Game) -> Callable[[View], Move | None]:
    if game.rules == "solvitaire":
        raise InputError("the simple player does not know Solvitaire's rules")
    return _most_appealing if game.hides_cards else partial(_tidier, [])


def _most_appealing(view: View) -> Move | None:
    """In Scorpion. It moves no whole column to an empty one, and deals when nothing else moves."""
    columns, unseen, legal = view.stand_in.columns, set(view.unseen), view.legal_moves()

    def appeal(move: Move) -> tuple[bool, bool, bool, int]:
        """To turn a card up, then to empty a column, then to make way for another move."""
        left = columns[move.source][: columns[move.source].index(move.card)]
        turns_up = bool(left) and left[-1] in unseen
        in_sight = {card for column in columns for card in column} - unseen - set(left)
        return (
            turns_up,
            not left,
            bool(left) and not turns_up and left[-1] - 4 in in_sight,
            move.card,
        )

    moves = [
        move
        for move in legal
        if move != DEAL_RESERVE
        and (
            move.target == FOUNDATIONS
            or columns[move.target]
            or move.card != columns[move.source][0]
        )
    ]
    return max(moves, key=appeal, default=DEAL_RESERVE if DEAL_RESERVE in legal else None)


def _tidier(plan: list[Table], view: View) -> Move | None:
    """In Simple Simon. It goes to the tidiest table in sight, until none is tidier."""
    position, legal = view.stand_in, view.legal_moves()
    if takings_off := [move for move in legal if move.target == FOUNDATIONS]:
        return takings_off[0]
    if not plan:
        plan += _way_back_from_tidiest(_table_of(position.columns))
    if not plan:
        return None
    wanted = plan.pop()
    return next(move for move in legal if _table_of(position.play(move).columns) == wanted)


def _table_of(columns: Iterable[Column]) -> Table:
    return frozenset(map(without_finished_suits, columns)) - {()}


def _way_back_from_tidiest(start: Table) -> list[Table]:
    came_from, edge = {start: start}, [start]
    for _ in range(MOVES_AHEAD):
        found = {new: old for old in edge for new in _one_move_on(old) if new not in came_from}
        came_from |= found
        edge = list(found)
    table = min(came_from, key=lambda each: (_untidiness(each), sorted(each)))
    way: list[Table] = []
    if _untidiness(table) == _untidiness(start):
        return way
    while table != start:
        way.append(table)
        table = came_from[table]
    return way


@lru_cache(100_000)
def _disorder(column: Column) -> int:
    """A point for a card on the wrong suit, two for one on the wrong rank, two for the column."""
    faults = (
        2 if card.rank + 1 != under.rank else int(card.suit != under.suit)
        for under, card in pairwise(column)
    )
    return sum(faults) + 2 * bool(column)


def _untidiness(table: Table) -> int:
    return sum(map(_disorder, table))


@lru_cache(100_000)
def _split(column: Column) -> tuple[Column, Column]:
    """What stays, and the run that can move."""
    cut = len(column) - run_length(column)
    return without_finished_suits(column[:cut]), column[cut:]


def _one_move_on(table: Table) -> Iterator[Table]:
    """Where each move of a whole run leads."""
    ends = {column: column[-1].rank for column in table}
    for source in table:
        rest, run = _split(source)
        parent = run[0].rank + 1
        targets = [column for column, rank in ends.items() if rank == parent]
        if len(table) < COLUMNS:
            targets.append(())
        for target in targets:
            yield (table - {source, target} | {rest, without_finished_suits(target + run)}) - {()}
