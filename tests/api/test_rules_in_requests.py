"""Every route plays by the rules that it is given, and its answers carry them on."""

import pytest
from fc_solve.test_finished_suit import COVERED, LYING

from simplesimon import deal, solve


def test_a_game_is_played_to_its_end_with_the_suits_taken_off(api):
    position = api.get("/deal", params={"name": "116", "rules": "kpat"}).json()
    moves = [move.to_dict() for move in solve(deal(116, rules="kpat")).moves]
    last = api.post("/replay", json=position | {"moves": moves[:-1]}).json()
    assert (last["rules"], last["won"]) == ("suits-may-stay", False)
    hint = api.post("/hint", json=last).json()
    assert (hint["move"]["to"], hint["rules"]) == (0, "suits-may-stay")
    assert api.post("/options", json=last).json()["finish"][0]["to"] == 0
    assert api.post("/move", json=last | {"move": hint["move"]}).json()["columns"] == [[]] * 10


@pytest.mark.parametrize(
    "route", ["/deal/random?difficulty=any", "/deal/daily?date=2027-01-01", "/deal?name=1"]
)
def test_deals_take_rules(api, route):
    assert api.get(f"{route}&game=scorpion&rules=aisleriot").json()["rules"] == "suits-stay"
    assert "no rules called" in api.get(f"{route}&rules=aisleriot").text


def test_a_board_shows_its_rules(api):
    board = api.post("/board", json={"text": LYING}).json()
    assert board.pop("rules") == "suits-may-stay"
    assert api.post("/analysis", json=board).json()["verdict"] == "winnable"
    named = api.post("/analysis", json=board | {"rules": "standard"}).json()
    assert named["verdict"] == "unwinnable"


@pytest.mark.parametrize("route", ["/hint", "/analysis"])
def test_a_loss_that_a_staying_suit_would_win_gets_both_verdicts(api, route):
    answer = api.post(route, json=api.post("/board", json={"text": COVERED}).json()).json()
    assert (answer["verdict"], answer["winnable_under"]) == ("unwinnable", "suits-may-stay")
    assert answer["reason"].endswith("and be split, as in PySolFC and KPat.")
