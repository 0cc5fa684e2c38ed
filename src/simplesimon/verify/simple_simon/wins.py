"""Replays a solution of single moves.

Studies replay millions of moves, so the table is three lists that change in place. `tops` has the
last card of each column. Where a card ends a same-suit run, `heads` has the run's highest card,
and `under` has what that one lies on. No card is 0, and has the head -1.
"""

from collections.abc import Iterable

from simplesimon.cards import ACE, KING
from simplesimon.errors import IllegalMoveError
from simplesimon.games import FOUNDATIONS, Move, Position
from simplesimon.verify.simple_simon.terms import COLUMNS, NO_SINGLE_CARDS, Rules, why_not_on
from simplesimon.verify.terms import CARDS, illegal, stops_short

_WHOLE_RUN = 4 * (KING - ACE)  # from an ace to its king


def replay(position: Position, moves: Iterable[Move], rules: Rules) -> None:
    """Raise EvidenceError, naming the first illegal move and its rule, unless the moves win."""
    tops, heads, under = table = _lay_out(position)
    solvitaire = rules.solvitaire
    leaving_run = None if rules.suits_may_stay else _WHOLE_RUN
    number = 0
    try:
        for named_card, source, target in moves:
            number += 1
            card = +named_card  # arithmetic is much faster on a plain int than on a Card
            if source < 0 or source >= COLUMNS:
                raise IllegalMoveError(f"there is no column {source + 1}")

            top = tops[source]
            if card == heads[top]:
                uncovered = under[card]
            elif top <= card < heads[top] and card & 3 == top & 3:
                uncovered = card + 4
                heads[uncovered] = heads[top]
            else:
                raise IllegalMoveError(_why_stuck(card, _column(top, heads, under), source))

            if target >= 0 and target < COLUMNS:
                parent = tops[target]
                if parent == card + 4:
                    head = heads[top] = heads[parent]
                    tops[target] = _cleared(top, heads, under) if head - top == leaving_run else top
                elif parent and parent >> 2 != (card >> 2) + 1:
                    raise IllegalMoveError(why_not_on(card, parent))
                elif solvitaire and parent and top != card:
                    raise IllegalMoveError("in Solvitaire's rules a run lands only on its own suit")
                else:
                    heads[top], under[card], tops[target] = card, parent, top
            else:
                _check_going_up(card, top, target, rules, table)
            if heads[uncovered] - uncovered == leaving_run:
                uncovered = _cleared(uncovered, heads, under)
            tops[source] = uncovered
    except IllegalMoveError as error:
        raise illegal(number, Move(named_card, source, target), error) from None
    if any(tops):
        raise stops_short(len(_cards_left(*table)), number)


def _lay_out(position: Position) -> tuple[list[int], list[int], list[int]]:
    tops, heads, under = [], [-1] * 4 * (KING + 1), [0] * 4 * (KING + 1)
    for column in position.columns:
        top = 0
        for card in bytes(column):
            heads[card] = heads[top] if top == card + 4 else card
            under[card], top = top, card
        tops.append(top)
    return tops, heads, under


def _check_going_up(
    card: int, top: int, target: int, rules: Rules, table: tuple[list[int], list[int], list[int]]
) -> None:
    if target != FOUNDATIONS:
        raise IllegalMoveError(f"there is no column {target + 1}")
    if card - top == _WHOLE_RUN and rules.suits_may_stay:
        return
    if not rules.solvitaire:
        raise IllegalMoveError(NO_SINGLE_CARDS)
    if card >> 2 != ACE and card - 4 in _cards_left(*table):
        raise IllegalMoveError(f"{CARDS[card - 4]} must go to the foundations first")


def _cleared(top: int, heads: list[int], under: list[int]) -> int:
    """The last card of a column once the finished suits at its end have left."""
    while heads[top] - top == _WHOLE_RUN:
        top = under[heads[top]]
    return top


def _column(top: int, heads: list[int], under: list[int]) -> list[int]:
    cards: list[int] = []
    while top:
        cards += range(top, heads[top] + 1, 4)
        top = under[heads[top]]
    return cards


def _cards_left(tops: list[int], heads: list[int], under: list[int]) -> list[int]:
    return [card for top in tops for card in _column(top, heads, under)]


def _why_stuck(card: int, column: list[int], source: int) -> str:
    if card not in CARDS:
        return f"{card} is not a card"
    if card in column:
        return f"{CARDS[card]} is covered: only a descending run of one suit moves"
    return f"{CARDS[card]} is not in column {source + 1}"
