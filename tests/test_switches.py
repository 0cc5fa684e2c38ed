"""The switches of the rules: Python, the core and the checker must agree on each."""

import csv
import gzip
import pickle
import random

import pytest
from positions import replay, stacked_runs
from scorpion.tables import SWITCHED, numbered, small_positions, table

from simplesimon import (
    DEAL_RESERVE,
    EvidenceError,
    IllegalMoveError,
    InputError,
    Move,
    Position,
    brute_force,
    certify,
    deal,
    solve,
    verify,
)
from simplesimon.coach.choices import list_choices, tidy_up
from simplesimon.solver import explore
from simplesimon.verify.known import checker_of
from simplesimon.verify.scorpion.forcing import play_forced_moves
from simplesimon.verify.scorpion.knots import Start
from simplesimon.verify.scorpion.rules import Rules, key_of, piles_of, unpacked

# Lost once the hearts have left. Split, they lend a six to the cards in the way of 6C.
LENDING = (
    "QS JS TS TD AS KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH/6C/4S 3S 6S 4D 5S/KD QD 7D 3C/TC 2S JC/"
    "8D KS/QC 8C 7C 2C AC 9C/9S 8S 7S 9D/3D 2D AD KC/6D 5D 5C 4C JD"
)


def checked_verdict(position):
    result = solve(position)
    if result.verdict == "winnable":
        replay(position, result.moves)
    assert verify(position, result if result.moves else certify(position)).verdict == result.verdict
    return result.verdict


@pytest.mark.parametrize(
    ("game", "rules", "meant"),
    [
        ("simple-simon", "KPat", "suits-may-stay"),
        ("simple-simon", "pysolfc, suits-may-stay", "suits-may-stay"),
        ("scorpion", "late-reserve,aisleriot", "suits-stay,late-reserve"),
        ("scorpion", "standard", "standard"),
    ],
)
def test_rules_have_one_name_and_one_value(game, rules, meant):
    position = deal(5, game=game, rules=rules)
    assert position.rules == meant
    assert position == deal(5, game=game).under(meant) == Position(**position.to_dict())
    assert position == pickle.loads(pickle.dumps(position))


@pytest.mark.parametrize(
    ("game", "rules", "cause"),
    [
        ("simple-simon", "suits-stay", "Simple Simon has no rules called 'suits-stay'"),
        ("simple-simon", "aisleriot", "no rules called 'aisleriot'"),
        ("simple-simon", "solvitaire,kpat", "stand alone"),
        ("scorpion", "kpat", "Scorpion has no rules called 'kpat'"),
        ("scorpion", "pysolfc,aisleriot", "conflict"),
        ("scorpion", "standard,late-reserve", "stand alone"),
        ("scorpion", "", "no rules called ''"),
        ("scorpion", ["late-reserve"], "must be text"),
    ],
)
def test_rules_that_are_not_there_are_refused(game, rules, cause):
    with pytest.raises(InputError, match=cause):
        deal(5, game=game, rules=rules)


def test_a_split_suit_wins_a_board_that_is_otherwise_lost():
    columns = LENDING.split("/")
    assert checked_verdict(Position(columns, rules="standard")) == "unwinnable"
    staying = Position(columns, rules="suits-may-stay")
    assert checked_verdict(staying) == "winnable"
    assert sum(move.to_dict()["to"] == 0 for move in solve(staying).moves) == 4


def test_the_reserve_can_fall_on_a_suit_that_stays():
    """Once the hearts have left, 2S falls on 3C. Then 2S and 2C wait for each other."""
    text = "3C KH..AH/KD..3D/KC..5C/<3S> <2C> AD/KS..4S/AS/AC|2S 2D 4C"
    won = [rules for rules in ["standard", *SWITCHED] if solve(table(text, rules)).moves]
    assert won == ["suits-may-stay", "suits-stay", "suits-stay,late-reserve"]
    for rules in ["standard", *SWITCHED]:
        assert checked_verdict(table(text, rules)) == brute_force(table(text, rules)).verdict


def test_each_switch_names_its_rule():
    staying = table("KS..AS/KH..2H/AH", "suits-may-stay")
    assert staying.play(Move("KS", 0, -1)).cleared_suits == "CDS"
    for position, move, rule in [
        (staying, Move("KH", 1, -1), "finished suit"),
        (staying, Move("AS", 0, -1), "finished suit"),
        (staying.under("suits-stay"), Move("KS", 0, -1), "stays on the table"),
        (numbered(5).under("late-reserve"), DEAL_RESERVE, "no other move is left"),
    ]:
        with pytest.raises(IllegalMoveError, match=rule):
            position.play(move)
        with pytest.raises(EvidenceError, match=rule):
            verify(position, [move])


def test_suits_that_stay_must_each_end_alone():
    stacked = table("KS..AS KH..AH", "suits-stay")
    assert not stacked.is_won
    assert stacked.play(Move("KH", 0, 3)).is_won
    assert tidy_up(stacked) == [Move("KH", 0, 1)]
    with pytest.raises(EvidenceError):
        verify(stacked, [Move("KS", 0, 1)])


def test_taking_a_suit_off_is_its_kings_first_choice():
    position = stacked_runs(0, 1, 0, "kpat")
    assert [list_choices(position)[-10].move] == tidy_up(position) == list(solve(position).moves)


def few(rules):
    if rules == "kpat":
        made = (stacked_runs(seed, 4, seed % 7, rules) for seed in range(3000))
        return [each for each in made if each.game.takings_off(each.table) and not each.is_won][:40]
    return small_positions(rules)[::12]


@pytest.mark.parametrize("rules", ["kpat", *SWITCHED])
def test_python_and_the_checker_play_the_same_moves(rules):
    chance = random.Random(1)
    for position in few(rules):
        checker = checker_of(position)
        line = list(solve(position, quick=True).moves)
        for _ in range(40):
            later = list(map(position.play, position.legal_moves()))
            key = checker.key(position)
            assert {*map(checker.key, later), key} == {*checker.successors(key), key}
            assert position.is_won == (checker.disorder(key) == 0)
            if later:
                position = position.play(line.pop(0)) if line else chance.choice(later)


@pytest.mark.parametrize("rules", ["kpat", *SWITCHED])
def test_the_core_finds_what_plain_search_finds(rules):
    for position in few(rules):
        plain = brute_force(position, 3000)
        assert plain.verdict in (checked_verdict(position), "unknown"), position
        if plain.verdict == "unwinnable" and not position.reserve:
            assert explore(position, 3000).positions == plain.positions


def test_forced_moves_hide_no_position_in_which_the_reserve_can_be_dealt():
    rules = Rules(["late-reserve"])

    def stuck_positions(position, forcing):
        columns, reserve = piles_of(position)
        start, seen, waiting = Start(columns, reserve), set(), [columns]
        while waiting:
            columns = waiting.pop()
            if forcing:
                play_forced_moves(rules, start, columns)
            if (key := key_of(columns, reserve)) not in seen:
                seen.add(key)
                waiting += rules.card_moves(columns)
        return {key for key in seen if rules.may_deal(unpacked(key)[0])}, len(seen)

    saved = 0
    for position in filter(lambda each: explore(each, 600), late_deals()):
        (plain, many), (forced, few) = (stuck_positions(position, way) for way in (False, True))
        assert plain == forced, position
        saved += many - few
    assert saved > 500


def late_deals():
    return (deal(number, game="scorpion", rules="late-reserve") for number in range(1, 400))


def test_a_certificate_is_for_its_own_rules():
    late = numbered(33).under("late-reserve")
    proof = certify(late)
    with pytest.raises(InputError, match="late-reserve"):
        verify(numbered(33), proof)


def test_a_proof_for_a_late_reserve_is_none_for_an_early_one():
    for number, rules in [(33, "late-reserve"), (1333, "suits-stay")]:
        text = gzip.decompress(certify(numbered(number).under(rules)))
        with pytest.raises(EvidenceError):
            verify(numbered(number), text.replace(f" {rules}".encode(), b""))


def test_the_known_verdicts_of_scorpion(shared_data):
    with (shared_data / "scorpion-rules.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            start = numbered(row.pop("deal"))
            for rules, letter in row.items():
                result = solve(start, rules=rules, quick=True)
                assert result.verdict == {"W": "winnable", "I": "unwinnable"}[letter]
                if letter == "I":
                    verify(start.under(rules), certify(start.under(rules)))
