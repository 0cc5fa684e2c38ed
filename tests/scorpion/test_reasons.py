import re

import pytest
from scorpion.tables import (
    NO_ROOM,
    RESERVE_LOSES,
    TANGLED,
    numbered,
    small_positions,
    strayed,
    table,
)

from simplesimon import Card, solve
from simplesimon.solver.reasons import why_lost


def named(text):
    return set(map(Card.parse, re.findall(r"\b[2-9ATJQK][CDHS]\b", text)))


def lost(positions):
    return [each for each in positions if solve(each, quick=True).verdict == "unwinnable"]


@pytest.mark.parametrize(
    ("board", "words", "cards"),
    [
        (
            "KS..9S 9C..AC/KC..TC 8S..AS",
            "8S can go only on 9S, which is covered by 9C. "
            "9C can go only on TC, which is covered by 8S. Neither can go first.",
            "8S 9S 9C",
        ),
        (
            "KS..2S AC/KC..2C AH/KH..2H AS",
            "round a ring of 3 cards that comes back to AC",
            "AC 2C AH",
        ),
        ("<KS> QS..AS", "QS can never leave the card beneath it", "QS"),
        ("<KS> <QS> JS..AS", "JS can never leave the card beneath it", "JS"),
        ("<KS> <QS> AS/JS..2S", "A card that is still hidden can never be played", "AS"),
        ("<5S> AS/2S 4S/6S/<KS> 8S/TS/JS/7S|9S 3S QS", "not all of them are face up", "4S"),
        ("KS..5S 3S 4S/2S AS", "4S and 3S can never be played. Each waits for another", "3S 4S"),
        (NO_ROOM, "A king needs an empty column, and no column can be emptied", "KS 6S"),
    ],
)
def test_the_words_for_each_kind_of_loss(board, words, cards):
    (position,) = lost([table(board)])
    reason = why_lost(position)
    assert words in reason.text
    assert set(reason.cards) == named(cards)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (TANGLED, "cannot all be played"),
        (RESERVE_LOSES, "The reserve has to be dealt"),
    ],
)
def test_the_words_for_a_deal(number, words):
    assert words in why_lost(numbered(number)).text


def test_no_hidden_card_is_named_or_lit():
    for position in lost([*map(numbered, range(1, 1001)), *map(strayed, range(200))]):
        text, cards = why_lost(position)
        assert 1 <= len(cards) <= 4
        visible = {card for column in position.columns for card in column} - position.face_down
        assert named(text) | set(cards) <= visible, position
        assert 2 <= text.count(".") <= 3


def test_cards_that_are_said_never_to_move_never_do():
    checked = 0
    for position in lost([*small_positions(), *map(numbered, (30, 89, 142))]):
        text, cards = why_lost(position)
        if re.search("cannot (all|both)|suit of", text) or not cards:
            continue
        if "can go only on" in text:  # The covered parent is lit too.
            cards = [card for card in cards if card - 4 not in cards or text.count(str(card)) > 1]
        checked += 1
        seen, waiting = {position}, [position]
        while waiting and len(seen) < 200:
            now = waiting.pop()
            moves = now.legal_moves()
            assert not set(cards) & {move.card for move in moves}, position
            later = set(map(now.play, moves)) - seen
            seen |= later
            waiting += later
    assert checked > 20
