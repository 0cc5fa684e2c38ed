"""The API takes what it gives, and has what the library has."""

import json
import random

import pytest

from simplesimon import Move, deal, fair_review, hint, pack, solve, turning_point
from simplesimon.cli.main import main

GAMES = ["simple-simon", "scorpion"]


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_with_a_position_can_be_sent_on(api, game, capsys):
    dealt = answer(api.get("/deal", params={"name": "5", "game": game}))
    move = answer(api.post("/hint", json=dealt))["move"]
    text = answer(api.post("/options", json=dealt))["board"]
    for source in ("5", "--daily", "--difficulty=winnable"):
        main(["deal", source, "--format", "json", "--game", game])
    for board in (
        *map(json.loads, capsys.readouterr().out.splitlines()),
        *answer(api.get("/pack", params={"difficulty": "easy", "game": game})),
        answer(api.post("/board", json={"text": text, "game": game})),
        answer(api.post("/move", json=dealt | {"move": move})),
        answer(api.post("/replay", json=dealt | {"moves": [move]})),
    ):
        assert answer(api.post("/hint", json=board))["verdict"] == "winnable"
    assert api.post("/hint", json=dealt | {"gmae": game}).status_code == 422


@pytest.mark.parametrize("game", GAMES)
def test_every_move_that_is_given_can_be_made(api, game):
    start = deal(5, game=game)
    board = start.to_dict()
    moves = answer(api.post("/options", json=board))["moves"]
    for move in moves + answer(api.post("/hint", json=board | {"all": True}))["options"]:
        after = answer(api.post("/move", json=board | {"move": move}))
        assert after["columns"] == start.play(Move.parse(move)).written_columns()


def test_a_move_is_not_made_from_another_column_than_it_names(api):
    board = deal(116).to_dict()
    assert answer(api.post("/move", json=board | {"card": "2S", "from": 1, "to": 4}))["legal"]
    refused = answer(api.post("/move", json=board | {"card": "2S", "from": 2, "to": 4}))
    assert refused["reason"] == "the 2 of spades is not in column 2"
    for faulty in ({}, {"card": "2S", "move": {"card": "2S", "from": 1, "to": 4}}):
        assert "either `card`" in api.post("/move", json=board | faulty).json()["detail"]


@pytest.mark.parametrize("difficulty", ["hard", "winnable"])
def test_a_pack_is_the_same_at_every_door(api, difficulty, capsys):
    found = answer(api.get("/pack", params={"difficulty": difficulty, "count": 2, "seed": 1}))
    main(["deal", "--difficulty", difficulty, "--count", "2", "--seed", "1", "--format", "tsv"])
    names = [row.split("\t")[0] for row in capsys.readouterr().out.splitlines()]
    assert (
        [each["name"] for each in found]
        == names
        == [each.name for each in pack(difficulty, 2, seed=1)]
    )
    assert answer(api.post("/replay", json=found[1]))["won"]


@pytest.mark.parametrize("query", ["", "difficulty=any", "difficulty=easy&count=201"])
def test_a_pack_that_cannot_be_is_refused(api, query):
    assert api.get(f"/pack?{query}").status_code == 422


def test_the_turning_point_is_that_of_the_library(api):
    def ask(start, moves, **more):
        body = start.to_dict() | {"moves": [move.to_dict() for move in moves], **more}
        return answer(api.post("/turning-point", json={"seconds": 15} | body))

    start = deal(116)
    chance, position, moves = random.Random(1), start, []
    while solve(position, quick=True).verdict == "winnable":
        assert len(moves) < 100
        moves.append(chance.choice(position.legal_moves()))
        position = position.play(moves[-1])
    found = turning_point(start, moves)
    assert ask(start, moves) == {
        "verdict": "unwinnable",
        "moves_before": len(moves) - 1,
        "position": found.position.to_dict(),
        "move": found.move.to_dict(),
        "proved": True,
    }
    none = dict.fromkeys(("moves_before", "position", "move"))
    assert ask(start, moves[:-1]) == {"verdict": "winnable", "proved": False, **none}
    assert ask(deal(6), []) == {"verdict": "unwinnable", "proved": True, **none}
    assert ask(deal(7583), [], seconds=1e-6) == {"verdict": "unknown", "proved": False, **none}


def test_a_fresh_scorpion_deal_is_not_taken_for_the_open_game_unless_it_says_so(api):
    start = deal(1, game="scorpion")
    bare = start.to_dict() | {"columns": [list(map(str, column)) for column in start.columns]}
    assert "no card face down" in api.post("/hint", json=bare).json()["detail"]
    said = answer(api.post("/replay", json=bare | {"face_down": [], "moves": []}))
    verdicts = [answer(api.post("/hint", json=each))["verdict"] for each in (start.to_dict(), said)]
    assert verdicts == ["unwinnable", "winnable"]


def test_fair_play_is_that_of_the_library(api):
    position = deal(5, game="scorpion")
    view, members = position.view(), {"game": "scorpion", "thoughtful": False}
    expected = hint(view, all=True).to_dict() | members
    read = api.post("/board", json={"game": "scorpion", "text": str(view)}).json()
    assert api.post("/hint", json=read | {"all": True}).json() == expected
    asked = position.to_dict() | {"all": True, "fair": True}
    assert api.post("/hint", json=asked).json() == expected
    assert "hint" in api.post("/analysis", json=read).text
    moves = position.legal_moves()[:1]
    asked = position.to_dict() | {"moves": [move.to_dict() for move in moves]}
    review = fair_review(position, moves).to_dict()
    assert api.post("/fair-review", json=asked).json() == review | members
