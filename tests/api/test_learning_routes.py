"""Reviews, par and puzzles over HTTP are the library's."""

import datetime

from teaching.games import careless_game

from simplesimon import daily_puzzle, deal, par, puzzles, review


def test_a_review_and_par(api):
    start = deal(3)
    moves = careless_game(start, 3)
    body = start.to_dict() | {"moves": [move.to_dict() for move in moves]}
    assert api.post("/review", json=body).json() == review(start, moves).to_dict()
    assert api.post("/review", json=body | {"moves": body["moves"][:1] * 2}).status_code == 422
    assert api.post("/par", json=deal(116).to_dict()).json() == par(deal(116))._asdict()
    assert api.post("/par", json=deal(6).to_dict()).json() is None


def test_puzzles_can_be_sent_on_as_they_are(api):
    found = api.get("/puzzles", params={"count": 20, "seed": 1}).json()
    assert found == [each.to_dict() for each in puzzles(20, seed=1)]
    trap = next(each for each in found if each["kind"] == "trap")
    assert api.post("/move", json=trap | {"move": trap["moves"][0]}).json()["legal"]
    assert api.post("/review", json=trap).json()["verdict"] == "winnable"
    daily = api.get("/puzzles/daily", params={"date": "2027-01-31"}).json()
    assert daily == daily_puzzle(datetime.date(2027, 1, 31)).to_dict()
    assert api.get("/puzzles", params={"count": 201}).status_code == 422
