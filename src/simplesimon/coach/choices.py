"""What a player may do in a position: each card's places, best first, and the tidying up.

The JavaScript library has this again, so that a move never waits. Tests hold them equal.
"""

from typing import NamedTuple

from simplesimon.cards import KING, Card
from simplesimon.coach.handling import handling_of
from simplesimon.errors import IllegalMoveError
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS, Move, Position
from simplesimon.games.base import run_length


class Choice(NamedTuple):
    """A move as the player makes it, and the single moves that carry it out."""

    move: Move
    steps: tuple[Move, ...]


def list_choices(position: Position, *, supermoves: bool = True) -> list[Choice]:
    """Every legal move, card by card, with each card's best place first. The reserve is last."""
    plans: dict[Move, tuple[Move, ...]] = {move: (move,) for move in position.legal_moves()}
    if supermoves:
        plans |= handling_of(position).supermoves(position)
    in_order = sorted(plans, key=lambda move: _preference(position, move))
    return [Choice(move, plans[move]) for move in in_order]


def _preference(position: Position, move: Move) -> tuple[int, ...]:
    """Off the table, then the card's own suit, then another, then an empty column.

    Among equals it is the next to the right, so that tapping again tries each in turn.
    """
    columns = position.columns
    if move == DEAL_RESERVE:
        return (len(columns),)
    card, source, target = move
    if target == FOUNDATIONS:
        kind = -1
    else:
        kind = 2 if not columns[target] else int(columns[target][-1].suit != card.suit)
    return source, -columns[source].index(card), kind, (target - source) % len(columns)


def choose(position: Position, card: Card, target: int | None, *, supermoves: bool) -> Choice:
    """The card's move to `target`, or to its best place. IllegalMoveError says why not."""
    if card in position.face_down or card in position.reserve:
        raise IllegalMoveError("a face-down card cannot move")
    source = next((n for n, column in enumerate(position.columns) if card in column), None)
    if source is None:
        raise IllegalMoveError(f"{card} is not on the table")
    if target is not None:
        move = Move(card, source, target)
        if supermoves:
            return Choice(move, handling_of(position).plan(position, move))
        position.play(move)
        return Choice(move, (move,))
    for choice in list_choices(position, supermoves=supermoves):
        if choice.move.card == card:
            return choice
    raise IllegalMoveError(_why_stuck(position, source, card, supermoves))


def _why_stuck(position: Position, source: int, card: Card, supermoves: bool) -> str:
    handling, column = handling_of(position), position.columns[source]
    pile = len(column) - column.index(card)
    if pile > handling.liftable_length(position, column):
        return f"{card} is covered: move the cards on it first"
    if pile > handling.free_length(position, column):
        if not supermoves:
            return f"{card} is covered: only a descending run of one suit moves"
        if any(not other or other[-1].rank == card.rank + 1 for other in position.columns):
            return f"{card} heads a run of mixed suits, with too little room to carry it over"
    if card.rank == KING:
        return f"{card} has nowhere to go: a king moves only to an empty column"
    return f"{card} has nowhere to go: {handling.where_it_fits}"


def free_cards(position: Position) -> list[Card]:
    """The cards that need no more than a single move to leave their column."""
    handling = handling_of(position)
    return [
        card
        for column in position.columns
        for card in column[len(column) - handling.free_length(position, column) :]
    ]


def tidy_up(position: Position) -> list[Move] | None:
    """The moves that win, if it takes no thought: None if it does, or if the game is won.

    Finished suits leave, runs join their own suit, and one that lies on the wrong card may wait in
    an empty column. No card moves more than twice, so this ends.
    """
    if position.face_down or position.reserve:
        return None
    moves = []
    while move := _tidying_move(position):
        moves.append(move)
        position = position.play(move)
    return moves if moves and position.is_won else None


def _tidying_move(position: Position) -> Move | None:
    if takings_off := position.game.takings_off(position.table):
        return takings_off[0]
    columns = position.columns
    ends = {(column[-1].rank, column[-1].suit): n for n, column in enumerate(columns) if column}
    heads = {n: column[-run_length(column)] for n, column in enumerate(columns) if column}
    for source, card in heads.items():
        if (target := ends.get((card.rank + 1, card.suit))) is not None:
            return Move(card, source, target)
    for source, card in heads.items():
        if () in columns and handling_of(position).may_wait(columns[source], card):
            return Move(card, source, columns.index(()))
    return None
