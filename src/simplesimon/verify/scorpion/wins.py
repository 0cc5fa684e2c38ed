"""Replays a solution."""

from collections.abc import Iterable

from simplesimon.cards import KING
from simplesimon.errors import IllegalMoveError
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS, Move, Position
from simplesimon.verify.scorpion.rules import (
    COLUMNS,
    FACE_DOWN,
    KINGS,
    TABLE,
    Rules,
    home_of,
    piles_of,
)
from simplesimon.verify.terms import CARDS, FINISHED_SUITS, illegal, stops_short


def check_win(rules: Rules, position: Position, moves: Iterable[Move]) -> None:
    columns, reserve = piles_of(position)
    number = 0
    for number, move in enumerate(moves, 1):
        if move != DEAL_RESERVE:
            try:
                _play(rules, columns, *move)
            except IllegalMoveError as error:
                raise illegal(number, Move(*move), error) from None
        elif not reserve:
            raise illegal(number, DEAL_RESERVE, "the reserve has been dealt")
        elif not rules.may_deal(columns):
            raise illegal(number, DEAL_RESERVE, "the reserve waits until no other move is left")
        else:
            rules.deal(columns, reserve)
            reserve = b""
    if not rules.is_won(columns, reserve):
        unsorted = (c for c in columns if not (rules.suits_stay and c in FINISHED_SUITS))
        raise stops_short(sum(map(len, unsorted)) + len(reserve), number)


def _play(rules: Rules, columns: list[bytes], card: int, source: int, target: int) -> None:
    if card not in CARDS:
        raise IllegalMoveError(f"{card:d} is not a card")
    if target == FOUNDATIONS:
        if source not in rules.finished(columns) or columns[source][-KING] != card:
            raise IllegalMoveError(_why_not_off(rules))
        rules.take_off(columns, source)
        return
    for index in (source, target):
        if not 0 <= index < COLUMNS:
            raise IllegalMoveError(f"there is no column {index + 1}")
    if source == target:
        raise IllegalMoveError(f"{CARDS[card]} must move to another column")
    if card not in columns[source]:
        place = "face down" if card + FACE_DOWN in columns[source] else "not"
        raise IllegalMoveError(f"{CARDS[card]} is {place} in column {source + 1}")
    last = columns[target][-1] if columns[target] else TABLE
    if last != home_of(card):
        raise IllegalMoveError(_why_not_on(card, last))
    rules.carry(columns, card, source, target)


def _why_not_off(rules: Rules) -> str:
    if rules.suits_may_stay:
        return "only the king of a finished suit goes to the foundations, from the end of a column"
    fate = "stays on the table" if rules.suits_stay else "leaves by itself"
    return f"a single card never goes to the foundations, and a finished suit {fate}"


def _why_not_on(card: int, last: int) -> str:
    if last == TABLE:
        return f"{CARDS[card]} cannot go there: only a king fills an empty column"
    if card in KINGS:
        return f"{CARDS[card]} cannot go on {CARDS[last]}: a king moves only to an empty column"
    return f"{CARDS[card]} cannot go on {CARDS[last]}: it goes only on {CARDS[card + 4]}"
