"""Supermoves: a descending run of mixed suits, carried by single moves through spare places.

Only the run's own cards move. They may rest in empty columns and on spare parents: the last cards
of other columns, and the card that the run uncovers. All else ends as it began.
"""

from collections.abc import Iterable
from typing import NamedTuple

from simplesimon.cards import ACE, KING, Card
from simplesimon.errors import IllegalMoveError
from simplesimon.games import Column, Move, Position
from simplesimon.games.base import run_length, without_finished_suits
from simplesimon.games.simple_simon.rules import COLUMNS, accepts, check_accepts
from simplesimon.games.simple_simon.supermove_search import Place, Puzzle, Step, fewest_steps


class Supermove(NamedTuple):
    """Carry `card` and the mixed run on it to `target`, by playing `moves`."""

    card: Card
    source: int
    target: int
    moves: tuple[Move, ...]


def descending_length(column: Column) -> int:
    """How many cards at the end of a column descend by one rank, in whatever suits."""
    length = min(1, len(column))
    while length < len(column) and column[-length].rank + 1 == column[-length - 1].rank:
        length += 1
    return length


def plan_supermove(position: Position, card: Card | str, target: int) -> list[Move]:
    """The fewest single moves that carry `card`, with all that lies on it, to column `target`.

    A run of one suit takes one move. Raises IllegalMoveError, saying why, if there is no way.
    """
    if not position.game.has_supermoves:
        raise IllegalMoveError(f"{position.game.title} has no supermoves")
    card = Card.parse(card) if isinstance(card, str) else card
    columns = position.columns
    source = next((index for index, column in enumerate(columns) if card in column), None)
    if source is None:
        raise IllegalMoveError(f"{card} is not on the table")
    if not 0 <= target < COLUMNS:
        raise IllegalMoveError(f"there is no column {target + 1}")
    if source == target:
        raise IllegalMoveError(f"{card} must move to another column")
    cut = columns[source].index(card)
    if len(columns[source]) - cut > descending_length(columns[source]):
        raise IllegalMoveError(f"{card} is covered: only a descending run moves")
    check_accepts(columns[target], card)
    moves = _plan(position, source, cut, target)
    if moves is None:
        raise IllegalMoveError(
            f"{card} heads a run of mixed suits, and there are too few empty columns "
            "and spare cards to carry it over"
        )
    return moves


def list_supermoves(position: Position) -> list[Supermove]:
    """Every supermove of a position. Runs of one suit are left to `Position.legal_moves`."""
    columns = position.columns if position.game.has_supermoves else ()
    return [
        Supermove(column[cut], source, target, tuple(moves))
        for source, column in enumerate(columns)
        for cut in range(len(column) - descending_length(column), len(column) - run_length(column))
        for target, destination in enumerate(columns)
        if target != source
        and accepts(destination, column[cut])
        and (moves := _plan(position, source, cut, target))
    ]


def _plan(position: Position, source: int, cut: int, target: int) -> list[Move] | None:
    columns, suits_leave = position.columns, position.game.suits_leave
    run = columns[source][cut:]
    if run_length(run) == len(run):
        return [Move(run[0], source, target)]
    uncovered = columns[source][:cut]
    uncovered = without_finished_suits(uncovered) if suits_leave else uncovered
    others = {i: column for i, column in enumerate(columns) if i not in (source, target)}
    empties = [index for index, column in others.items() if not column]
    spares = _spare_parents(run, others)
    fit_source = [number for number in range(1, len(run)) if accepts(uncovered, run[number])]
    # A suit that is finished on the way would leave with a part of the run.
    on_spare = _bits(n for n in spares if _finishes(others[spares[n]], run[n:]))
    on_source = _bits(n for n in fit_source if _finishes(uncovered, run[n:]))
    steps = fewest_steps(
        Puzzle(
            length=len(run),
            off_suit=_bits(n for n in range(1, len(run)) if run[n].suit != run[n - 1].suit),
            empties=len(empties),
            target_is_empty=not columns[target],
            fit_spare=_bits(spares),
            fit_source=_bits(fit_source),
            finish_on_spare=on_spare * suits_leave,
            finish_on_source=on_source * suits_leave,
        )
    )
    return None if steps is None else _to_moves(steps, run, source, target, spares, empties)


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _spare_parents(run: Column, columns: dict[int, Column]) -> dict[int, int]:
    """For each card of the run that has a spare parent, the best column with one."""
    spares: dict[int, int] = {}
    for index, column in columns.items():
        number = run[0].rank + 1 - column[-1].rank if column else -1
        if 0 <= number < len(run) and not (number in spares and _finishes(column, run[number:])):
            spares[number] = index
    return spares


def _finishes(column: Column, cards: Column) -> bool:
    return cards[-1].rank == ACE and run_length(column + cards) == KING


def _to_moves(
    steps: tuple[Step, ...],
    run: Column,
    source: int,
    target: int,
    spares: dict[int, int],
    empties: list[int],
) -> list[Move]:
    """Give the steps their columns."""
    columns = [source] * len(run)  # Where each card lies.
    moves: list[Move] = []
    for number, place in steps:
        if place == Place.SOURCE:
            to = source
        elif place == Place.SPARE:
            to = spares[number]
        elif place == Place.TABLE:
            to = next(index for index in (*empties, target) if index not in columns)
        elif number > 0:
            to = columns[number - 1]
        else:
            to = target
            if target in columns:
                # Empty columns are alike, so let the one that is free now have been the target.
                free = next(index for index in empties if index not in columns)
                swap = {free: target, target: free}
                columns = [swap.get(index, index) for index in columns]
                moves = [Move(card, swap.get(a, a), swap.get(b, b)) for card, a, b in moves]
        origin = columns[number]
        moves.append(Move(run[number], origin, to))
        columns[number:] = [to if index == origin else index for index in columns[number:]]
    return moves
