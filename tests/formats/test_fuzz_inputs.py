"""Damaged boards, deal lists and names give a sound result or our own error, never a crash."""

import random
from collections import Counter

import pytest
from formats.writing import SURE, damage, kpat_save

from simplesimon import InputError, Position, board_text, deal, parse_board
from simplesimon.deals import named_deal
from simplesimon.formats.boards import board_json
from simplesimon.formats.text import printable
from simplesimon.sources import BadDeal, read_deals


def save(rng, text):
    data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
    cut = rng.randint(0, len(data))
    return data if rng.random() < 0.8 else data[:cut] + rng.randbytes(2) + data[cut + 1 :]


def check_message(message):
    assert 0 < len(message) < 5000
    assert printable(message) == message


@pytest.mark.parametrize("write", [board_text, board_json, str, SURE["our picture"], kpat_save])
def test_boards(write):
    rng = random.Random(1)
    outcomes = Counter()
    for number in range(1, 400):
        text = damage(rng, write(deal(number)))
        try:
            position = parse_board(rng.choice([text, save(rng, text)]))
        except InputError as error:
            check_message(str(error))
            outcomes["refused"] += 1
        else:
            assert Position(position.columns).cleared_suits == ""
            outcomes["same" if position.table == deal(number).table else "other"] += 1
    # Damage seldom makes another sound board, as by moving a line's end.
    assert outcomes["other"] < 5 < min(outcomes["refused"], outcomes["same"])


def test_deal_lists(tmp_path):
    rng = random.Random(2)
    path = tmp_path / "deals.tsv"
    for number in range(1, 200):
        damaged = damage(rng, f"x\t{deal(number)}")
        path.write_text(f"a\t{deal(1)}\n{damaged}\nb\t{deal(2)}\n", "utf-8", "replace")
        first, *middle, last = read_deals([str(path)])
        assert (first, last) == (("a", deal(1)), ("b", deal(2)))
        path.write_bytes(save(rng, damaged))
        for each in [*middle, *read_deals([str(path)])]:
            if isinstance(each, BadDeal):
                check_message(each.error)
            else:
                assert Position(each.position.columns) == each.position


def test_deal_names():
    rng = random.Random(3)
    names = ["116", "#ms116", "legacy:40000", "solvitaire:97", "1-5", "98804262199142645760"]
    accepted = 0
    for _ in range(2500):
        try:
            name, position = named_deal(damage(rng, rng.choice(names)))
        except InputError as error:
            check_message(str(error))
        else:
            assert named_deal(name) == (name, position)
            accepted += 1
    assert 250 < accepted < 2250
