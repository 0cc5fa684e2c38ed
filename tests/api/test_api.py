import datetime
import json
from operator import itemgetter

import pytest
from api.boards import LOST_DEAL, MIXED_RUN, ONE_MOVE_LEFT, STUCK

from simplesimon import Move, deal, hint, parse_board, solve
from simplesimon.games.simple_simon.supermoves import list_supermoves

START = deal(116)


def ask(api, route, position, **more):
    response = api.post(route, json=position.to_dict() | more)
    assert response.status_code == 200, response.text
    return response.json()


def play(position, steps):
    for step in steps:
        position = position.play(Move.parse(step))
    return position


def test_the_description_lists_the_routes_of_version_1(api):
    paths = api.get("/openapi.json").json()["paths"]
    routes = "status deal deal/random deal/daily board options move replay analysis grade"
    assert set(paths) >= {f"/api/v1/{route}" for route in routes.split()}


def test_deal_names_are_strings(api):
    name = "98804262199142645760"
    assert api.get("/deal", params={"name": name}).json() == {
        "name": name,
        "columns": deal(name).written_columns(),
    }


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_random_deal_has_its_grade(api, difficulty):
    found = api.get("/deal/random", params={"difficulty": difficulty}).json()
    assert found["columns"] == deal(found["name"]).written_columns()
    graded = ask(api, "/grade", deal(found["name"]))
    assert (graded["verdict"], graded["difficulty"]) == ("winnable", difficulty)


def test_deals_of_the_day_are_winnable_and_differ(api):
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(12)]
    names = [api.get("/deal/daily", params={"date": day}).json()["name"] for day in days]
    assert len(set(names)) == len(days)
    assert {solve(deal(name), quick=True).verdict for name in names} == {"winnable"}
    assert names[0] == "2151297"  # Players compare these, so no release may change them.


@pytest.mark.parametrize("position", [START, MIXED_RUN, STUCK], ids=["fresh", "mixed", "stuck"])
def test_options_are_the_legal_moves_and_the_supermoves(api, position):
    options = ask(api, "/options", position)
    listed = {True: set(), False: set()}
    for choice in options["moves"]:
        move = Move.parse(choice)
        listed[choice["supermove"]].add(move)
        assert move.card in play(position, choice["steps"]).columns[move.target]
    assert listed[False] == set(position.legal_moves())
    assert listed[True] == {supermove[:3] for supermove in list_supermoves(position)}
    assert parse_board(options["board"]) == position


def test_a_move_is_made_or_refused_with_its_reason(api):
    assert ask(api, "/move", ONE_MOVE_LEFT, card="6S") == {
        "legal": True,
        "reason": None,
        "steps": [{"card": "6S", "from": 2, "to": 1, "clears": ["S"]}],
        "columns": [[]] * 10,
    }
    assert ask(api, "/move", START, card="7S", to=1) == {
        "legal": False,
        "reason": "the 7 of spades cannot go on the ace of spades: nothing goes on an ace",
        "steps": [],
        "columns": START.written_columns(),
    }


def test_an_analysis_gives_the_verdict_and_a_line_that_wins(api):
    analysis = ask(api, "/analysis", START, seconds=15)
    assert play(START, analysis["line"]).is_won
    assert sorted(suit for step in analysis["line"] for suit in step["clears"]) == list("CDHS")
    for position, is_stuck in ((deal(LOST_DEAL), False), (STUCK, True)):
        lost = ask(api, "/analysis", position)
        assert (lost["verdict"], lost["line"], lost["stuck"]) == ("unwinnable", [], is_stuck)
        assert (lost["reason"], lost["cards"]) == itemgetter("reason", "cards")(
            hint(position).to_dict()
        )


def test_a_hint_is_that_of_the_library(api):
    for position in (MIXED_RUN, STUCK):
        assert (
            ask(api, "/hint", position, all=True, seconds=15) == hint(position, all=True).to_dict()
        )


def test_a_spent_budget_is_unknown(api):
    assert ask(api, "/analysis", deal(7583), seconds=1e-6)["verdict"] == "unknown"


def test_a_replay_ends_where_the_moves_lead(api):
    moves = [move.to_dict() for move in solve(START).moves]
    assert ask(api, "/replay", START, moves=moves)["won"]
    assert (
        ask(api, "/replay", START, moves=moves[:9])["columns"]
        == play(START, moves[:9]).written_columns()
    )


FRESH = {"columns": START.written_columns()}


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("/options", [], "body"),
        ("/options", {"columns": START.written_columns()[:9]}, "body.columns"),
        ("/options", {"columns": [["1X"]] * 10}, "body.columns.0.0"),
        ("/options", {"columns": [["AS"]] * 10}, "doubled: AS"),
        ("/options", {**FRESH, "\ud800": 1}, "body"),
        ("/options", {**FRESH, "game": "spider"}, "body.game"),
        ("/options", {**FRESH, "game": "scorpion"}, "Scorpion has 7 columns, not 10"),
        ("/replay", {**FRESH, "moves": [{"reserve": True}]}, "move 1: this game has no reserve"),
        ("/replay", {**FRESH, "moves": [{"card": "7S", "from": 3}]}, "to: Field required"),
        ("/board", {"text": "", "layout": "x"}, "body.layout"),
        ("/move", {**FRESH, "card": "7S", "to": 11}, "body.to"),
        ("/move", {**FRESH, "card": "7S", "to": True}, "body.to"),
        ("/analysis", {**FRESH, "seconds": 1000}, "body.seconds"),
        ("/analysis", {**FRESH, "seconds": float("nan")}, "body.seconds"),
        ("/replay", {**FRESH, "moves": [{"card": "KD", "from": 9, "to": 1}]}, "move 1: KD cannot"),
        ("/board", {"text": "AS \ud800"}, ""),
    ],
)
def test_an_invalid_request_is_told_its_fault(api, route, body, words):
    headers = {"Content-Type": "application/json"}
    response = api.post(route, content=json.dumps(body), headers=headers)
    assert response.status_code == 422
    assert words in response.json()["detail"]


@pytest.mark.parametrize(
    "route",
    ["/deal", "/deal?name=0", "/deal?name=1-9", "/deal/random?difficulty=x", "/deal/daily?date=x"],
)
def test_an_invalid_query_is_refused(api, route):
    assert api.get(route).status_code == 422


def test_a_large_body_is_refused_with_or_without_a_length(api):
    for content in (b" " * 200_000, iter([b" " * 50_000] * 4)):
        assert api.post("/board", content=content).status_code == 413


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"text": "\xff"}', "byte 11 is not valid UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b"1" * 10_000, "huge number"),
    ],
    ids=["bytes", "nesting", "number"],
)
def test_a_body_that_breaks_the_parser_is_invalid(api, body, words):
    response = api.post("/board", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, words in response.json()["detail"]) == (422, True)


def test_every_answer_carries_a_strict_policy(api, server):
    for url in (server.url, f"{server.url}js/main.js", "/status", "/missing"):
        policy = api.get(url).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "'unsafe" not in policy
    assert api.get(f"{server.url}docs").status_code == 404


def test_a_board_that_could_be_another_is_refused_until_the_request_says(api):
    columns = "KS QS JS TS 9S 8S 7S 6S 4S 5S/3S 2S AS/KH QH JH/TH 9H/8H 7H/6H 5H/4H/3H/2H/AH"
    text = columns.replace("/", "\n")
    assert "layout columns" in api.post("/board", json={"text": text}).json()["detail"]
    chosen = api.post("/board", json={"text": text, "layout": "columns"}).json()
    assert chosen == parse_board(columns).to_dict()
    dealt = deal(1, game="scorpion")
    unmarked = {"text": str(dealt).replace("<", "").replace(">", ""), "game": "scorpion"}
    assert "face-down usual" in api.post("/board", json=unmarked).json()["detail"]
    assert api.post("/board", json=unmarked | {"face_down": "usual"}).json() == dealt.to_dict()


def test_scorpion_is_dealt_played_and_won(api):
    start = deal(5, game="scorpion")
    dealt = api.get("/deal", params={"name": "5", "game": "scorpion"}).json()
    assert dealt == {"name": "5", **start.to_dict()}
    options = ask(api, "/options", start)
    assert set(map(Move.parse, options["moves"])) == set(start.legal_moves())
    assert (
        api.post("/board", json={"text": options["board"], "game": "scorpion"}).json()
        == start.to_dict()
    )
    after = ask(api, "/move", start, card="reserve")
    assert (after["steps"], "reserve" in after) == ([{"reserve": True, "clears": []}], False)
    refused = ask(api, "/move", start, card=str(start.columns[0][0]))
    assert (refused["legal"], refused["reserve"]) == (False, dealt["reserve"])
    analysis = ask(api, "/analysis", start, seconds=15)
    assert analysis["thoughtful"] is ask(api, "/grade", start)["thoughtful"] is True
    assert ask(api, "/replay", start, moves=analysis["line"])["won"]


@pytest.mark.parametrize("route", ["random?difficulty=winnable", "daily?date=2027-01-01"])
def test_the_dealer_deals_scorpion(api, route):
    found = api.get(f"/deal/{route}&game=scorpion").json()
    position = deal(found.pop("name"), game="scorpion")
    assert (found, solve(position).verdict) == (position.to_dict(), "winnable")
