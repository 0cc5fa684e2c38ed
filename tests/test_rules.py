import pickle
import random

import pytest

from simplesimon import Card, IllegalMoveError, InputError, Move, Position, deal, parse_board
from simplesimon.cards import DECK

TWO_SUITS = parse_board(
    "KS QS JS TS 9S 8S 7S 6S 5S 4S/3S 2S AS/KH QH JH TH 9H 8H 7H 6H/3H 4H/2H 5H/AH////"
)


def move(card, source, target):
    return Move(Card.parse(card), source - 1, target - 1)


def test_a_run_moves_onto_any_suit_and_leaves_the_old_position_as_it_was():
    before = str(TWO_SUITS)
    assert str(TWO_SUITS.play(move("3S", 2, 4))).split("/")[3] == "3H 4H 3S 2S AS"
    assert str(TWO_SUITS) == before


def test_a_finished_suit_leaves_by_itself():
    after = TWO_SUITS.play(move("3S", 2, 1))
    assert (TWO_SUITS.cleared_suits, after.cleared_suits) == ("CD", "CDS")
    assert not after.is_won


@pytest.mark.parametrize(
    ("illegal", "rule"),
    [
        (move("KS", 1, 3), "a king moves only to an empty column"),
        (move("4S", 1, 6), "nothing goes on an ace"),
        (move("4S", 1, 3), "one rank higher"),
        (move("3H", 4, 7), "3H is covered"),
        (move("AH", 1, 7), "AH is not in column 1"),
        (move("AH", 6, 6), "another column"),
        (move("AH", 6, 11), "no column 11"),
        (move("AH", 6, 0), "a finished suit leaves by itself"),
    ],
)
def test_an_illegal_move_names_the_rule(illegal, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        TWO_SUITS.play(illegal)


def is_legal(position, move):
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True


def test_the_listed_moves_are_those_that_can_be_played():
    rng = random.Random(1)
    for position in (TWO_SUITS, deal(1), deal(116)):
        for _ in range(10):
            every = [
                Move(card, source, target)
                for source, column in enumerate(position.columns)
                for card in column
                for target in range(10)
            ]
            moves = position.legal_moves()
            assert moves == [move for move in every if is_legal(position, move)]
            position = position.play(rng.choice(moves)) if moves else position


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([DECK], "10 columns, not 1"),
        ([DECK[1:], *[()] * 9], "missing: AC"),
        ([DECK, DECK[:1], *[()] * 8], "doubled: AC"),
        ([[4], *[()] * 9], "not a Card"),
    ],
)
def test_an_unsound_position_is_refused(columns, message):
    with pytest.raises(InputError, match=message):
        Position(columns)


def test_positions_are_values():
    assert {pickle.loads(pickle.dumps(deal(1))), Position(deal(1).columns)} == {deal(1)}
    with pytest.raises(AttributeError):
        deal(1).columns = ()
