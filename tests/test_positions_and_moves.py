"""Positions and moves as a program makes, reads and shows them."""

import json
import re

import pytest

from simplesimon import (
    DEAL_RESERVE,
    Card,
    IllegalMoveError,
    InputError,
    Move,
    Position,
    deal,
    solve,
)

MOVE = Move(Card.parse("TH"), 9, 0)


def test_a_move_takes_its_card_as_text():
    assert deal(116).play(Move("JC", 7, 1)) == deal(116).play(Move(Card(11, "C"), 7, 1))
    assert MOVE._replace(card="2s").card is Card.parse("2S")
    with pytest.raises(InputError, match="'JX' is not a card"):
        Move("JX", 7, 1)


@pytest.mark.parametrize(
    "written",
    [
        "TH from column 10 to column 1",
        " 12. 10♥ from column 10 to column 1    (3 cards, onto JS)\n",
        "th from 10 to 1",
        "TH:10>1",
        "10h 10 -> 1",
        "TH 10 1",
        '{"card": "TH", "from": 10, "to": 1}',
        {"card": "TH", "from": 10, "to": 1, "why": "It wins."},
    ],
)
def test_a_move_reads_as_it_may_be_written(written):
    assert Move.parse(written) == MOVE


@pytest.mark.parametrize(
    "written",
    [
        "",
        "TH",
        "TH:10>1 9H:2>1",
        "TH from column 10 to column 1 and then on",
        "TH:101",
        "{",
        None,
        {"card": "TH", "from": 1},
        {"card": "TH", "from": True, "to": 2},
        {"reserve": 1},
        {"reserve": True, "card": "TH", "from": 10, "to": 1},
    ],
)
def test_what_is_not_one_move_is_refused(written):
    with pytest.raises(InputError, match=r"move|JSON"):
        Move.parse(written)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (DEAL_RESERVE, "no reserve"),
        ("JC:8>2", "Move.parse reads"),
        (Move("JC", "8", 2), "whole numbers"),
        (Move("JC", 7, 10), "no column 11"),
    ],
)
def test_a_wrong_move_is_told_its_true_fault(move, message):
    with pytest.raises((IllegalMoveError, InputError), match=message):
        deal(116).play(move)


@pytest.mark.parametrize(
    "position",
    [deal(116), deal(1, rules="solvitaire"), deal(1, game="scorpion")],
    ids=["standard", "solvitaire", "scorpion"],
)
def test_a_position_survives_plain_json(position):
    assert Position(**json.loads(json.dumps(position.to_dict()))) == position


@pytest.mark.parametrize(
    ("columns", "message"),
    [(str(deal(1)), "parse_board"), (None, "list of columns"), ([1] * 10, "list of cards")],
    ids=["text", "none", "numbers"],
)
def test_what_is_no_list_of_columns(columns, message):
    with pytest.raises(InputError, match=message):
        Position(columns)


def test_a_position_and_a_result_draw_their_cards():
    def cards(html):
        return [Card.parse(text) for text in re.findall(r">(\w+[♣♦♥♠])<", html)]

    position = deal(5, game="scorpion")
    result = solve(position)
    assert cards(position._repr_html_()) == [*sum(position.columns, ()), *position.reserve]
    assert cards(result._repr_html_()) == [move.card for move in result.moves if move.card]
    assert "deal the reserve" in result._repr_html_()
