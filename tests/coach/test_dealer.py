"""Grades, and the deals that are found by them.

They rest on exact verdicts alone, so a change to a figure here is a change of the measure, and
makes the page and the library of two releases disagree.
"""

import datetime

import pytest
from positions import replay

from simplesimon import Cancel, InputError, deal, solve
from simplesimon.coach import Grade, daily_deal, grade, pack, random_deal
from simplesimon.errors import BusyError

each_game = pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
DAY = datetime.date(2027, 1, 1)


def test_simple_simons_grades_are_those_of_the_first_release():
    forgiven = [0, 12, 12, 10, 4, None, 18, 3, 19, 3, 12, 7, 16, 7, 16, 10, 18, None, 9, 4]
    grades = [grade(deal(number)) for number in range(1, 21)]
    assert [each.forgiveness for each in grades] == [count and count / 20 for count in forgiven]
    assert [each.difficulty for each in grades[:7:3]] == ["hard", "medium", "easy"]
    assert grades[5] == Grade("unwinnable")


def test_scorpions_grades_never_change():
    assert [grade(deal(number, game="scorpion")) for number in (1, 5, 37, 56)] == [
        Grade("unwinnable"),
        Grade("winnable", 0.25, "hard"),
        Grade("winnable", 0.95, "medium"),
        Grade("winnable", 1.0, "easy"),
    ]


def test_a_spent_budget_gives_no_grade():
    assert grade(deal(116), max_positions=1) == Grade("unknown")
    assert grade(deal(116), timeout=1e-9) == Grade("unknown")


def test_a_deal_can_be_graded_under_solvitaires_rules():
    assert grade(deal(116, rules="solvitaire"), max_positions=20_000).verdict == "winnable"


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("simple-simon", "2151297 1522206 1299053 4248711 5557804 6951740 9623942 6509179"),
        ("scorpion", "4932901 5956946 3860716"),
    ],
)
def test_daily_deals_never_change(game, names):
    for day, name in enumerate(names.split()):
        found = daily_deal(DAY + datetime.timedelta(day), game=game)
        assert found == (name, deal(name, game=game))
        assert solve(found.position, quick=True).verdict == "winnable"
    assert daily_deal(datetime.datetime(2027, 1, 1, 12), game=game).name == names.split()[0]


@each_game
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_pack_has_deals_of_its_grade_with_their_wins(game, difficulty):
    deals = list(pack(difficulty, 3, seed=7, game=game))
    assert len({each.name for each in deals}) == 3
    for name, position, labelled, moves in deals:
        assert position == deal(name, game=game)
        assert labelled == grade(position).difficulty == difficulty
        replay(position, moves)
    assert set(deals[0].to_dict()) >= {"deal", "columns", "difficulty", "moves"}


def test_a_seed_repeats_a_pack_in_every_release():
    def names(count, seed):
        return [each.name for each in pack("hard", count, seed=seed)]

    assert names(3, 1) == ["5136804", "4806743", "7704591"]
    assert names(1, 1) == ["5136804"] != names(1, -1)


@each_game
def test_random_deals_differ_and_are_what_was_asked_for(game):
    assert len({random_deal("any", game=game).name for _ in range(4)}) > 1
    assert solve(random_deal("winnable", game=game).position, quick=True).verdict == "winnable"
    assert grade(random_deal("easy", game=game).position, timeout=1).difficulty in ("easy", None)


def test_the_dealer_gives_up_when_its_budget_is_spent():
    cancel = Cancel()
    cancel.cancel()
    for budget in ({"cancel": cancel}, {"timeout": 1e-9}, {"max_positions": 1}):
        with pytest.raises(BusyError):
            random_deal("hard", **budget)
        with pytest.raises(BusyError):
            daily_deal(DAY, **budget)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pack("any", 1), "easy, medium, hard, winnable, not 'any'"),
        (lambda: pack("easy", 0), "from 1 to 100,000"),
        (lambda: pack("easy", 10**6), "from 1 to 100,000"),
        (lambda: pack("easy", 1, seed="x"), "seed"),
        (lambda: pack("easy", 1, timeout=-1), "timeout"),
        (lambda: pack("easy", 1, game="spider"), "game must be"),
        (lambda: random_deal("brutal"), "difficulty must be"),
        (lambda: daily_deal("2027-01-01"), "expected a date"),
    ],
)
def test_bad_arguments_are_refused_at_once(call, message):
    with pytest.raises(InputError, match=message):
        call()
