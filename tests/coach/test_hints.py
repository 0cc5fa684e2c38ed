"""Hints, and the turning point of a lost game."""

import pickle
from dataclasses import replace
from itertools import count, islice

import pytest
from js.tables import careless_line, winnable_scorpions
from positions import replay

from simplesimon import Cancel, IllegalMoveError, InputError, Move, Position, deal, solve
from simplesimon.coach import TurningPoint, hint, turning_point
from simplesimon.coach.commentary import positions_along

LOST = deal(6)
STARTS = {"simple-simon": deal(116), "scorpion": winnable_scorpions(1)[0]}
each_game = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)


def verdict(position):
    return solve(position, quick=True).verdict


@each_game
def test_hints_alone_win(start):
    position, seen = start, set()
    while not position.is_won:
        assert position not in seen
        seen.add(position)
        found = hint(position)
        assert (found.verdict, found.move) == ("winnable", found.line[0])
        assert found.reason.startswith("It ")
        position = position.play(found.move)
    assert hint(position, all=True).to_dict() == {
        "verdict": "winnable",
        "move": None,
        "reason": "The game is won.",
        "length": 0,
        "plan": [],
        "options": [],
    }


@each_game
def test_every_legal_move_is_judged(start):
    found = hint(start, all=True)
    assert replace(found, options=None) == hint(start)
    replay(start, found.line)
    assert sorted(option.move for option in found.options) == sorted(start.legal_moves())
    for move, after, length in found.options:
        result = solve(start.play(move))
        assert after == result.verdict
        if move == found.move:
            assert length == len(found.line)
        else:
            assert length == (1 + len(result.moves) if after == "winnable" else None)
    lengths = [option.length or 1000 for option in found.options]
    assert lengths == sorted(lengths)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *(("simple-simon", rules) for rules in ("standard", "suits-may-stay", "solvitaire")),
        *(("scorpion", r) for r in ("standard", "suits-may-stay", "suits-stay,late-reserve")),
    ],
)
def test_quick_verdicts_are_those_of_a_solve_after_each_move(game, rules):
    starts = winnable_scorpions(8) if game == "scorpion" else map(deal, (116, 117))
    seen = set()
    for seed, start in enumerate(each.under(rules) for each in starts):
        lines = solve(start, quick=True).moves, careless_line(start, seed)
        positions = [each for line in lines for each in positions_along(start, line)[::5]]
        for position, found in zip(positions, hint(positions, all=True, quick=True), strict=True):
            assert {move: after for move, after, _ in found.options} == {
                move: verdict(position.play(move)) for move in position.legal_moves()
            }
            assert positions_along(position, found.line)[-1].is_won == (found.verdict == "winnable")
            assert all((after == "winnable") == bool(length) for _, after, length in found.options)
            seen |= {(found.verdict, option.verdict) for option in found.options}
    assert ("winnable", "winnable") in seen
    assert ("winnable", "unwinnable") in seen or rules == "solvitaire"  # Few of its moves lose.


def test_many_positions_stream_in_order():
    first = list(islice(hint(map(deal, count(1)), quick=True, jobs=2), 8))
    assert first == [hint(deal(number), quick=True) for number in range(1, 9)]
    assert pickle.loads(pickle.dumps(first[5])).reason == hint(LOST).reason
    with pytest.raises(InputError, match="expected a Position, not int"):
        list(hint([116]))


def test_a_lost_game_has_a_reason_and_no_move():
    entry = hint(LOST, all=True).to_dict()
    assert (entry["verdict"], entry["move"]) == ("unwinnable", None)
    assert entry["reason"].endswith(".")
    assert entry["options"] == [
        move.to_dict() | {"verdict": "unwinnable"} for move in LOST.legal_moves()
    ]


def test_a_spent_budget_is_named_and_is_no_loss():
    cancel = Cancel()
    cancel.cancel()
    for budget, word in [({"max_positions": 1}, "positions"), ({"cancel": cancel}, "cancelled")]:
        found = hint(deal(116), all=True, **budget)
        assert (found.verdict, found.move) == ("unknown", None)
        assert word in found.reason
    assert hint(deal(116), all=True, timeout=1e-9).verdict == "unknown"


def test_bad_arguments_are_named():
    with pytest.raises(InputError, match="expected a Position"):
        hint(116)
    with pytest.raises(InputError, match="timeout"):
        hint(deal(116), timeout=0)


@each_game
def test_the_turning_point_is_the_first_move_that_loses(start):
    lost_games = 0
    for seed in range(6):
        moves = careless_line(start, seed)
        positions = positions_along(start, moves)
        last = [verdict(position) for position in positions].count("winnable") - 1
        if last < len(moves):
            lost_games += 1
            assert turning_point(start, moves) == (last, positions[last], moves[last], True)
        assert turning_point(start, moves[:last]) is None
    assert lost_games


def test_a_deal_that_was_lost_from_the_start_has_no_move_to_blame():
    assert turning_point(LOST, careless_line(LOST, 1)) == TurningPoint(None, None, None, True)
    assert turning_point(Position([[]] * 10), []) is None
    with pytest.raises(IllegalMoveError, match="move 1"):
        turning_point(LOST, [Move("AS", 0, 0)])
