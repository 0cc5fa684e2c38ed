"""Version 1 of the API, as http-api.md shows it."""

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from simplesimon import deal
from simplesimon.web import create_app


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_routes_and_their_members(api, game):
    def has(response, members):
        assert response.json().keys() >= set(members.split()), response.url
        return response.json()

    board = "columns game reserve" if game == "scorpion" else "columns"
    judged = "verdict thoughtful" if game == "scorpion" else "verdict"
    has(api.get("/status"), "version")
    for route in ("/deal?name=5", "/deal/random?difficulty=any", "/deal/daily?date=2027-01-31"):
        has(api.get(f"{route}&game={game}"), f"name {board}")
    start = deal(5, game=game).to_dict()
    options = has(api.post("/options", json=start), "moves free finish won board")
    choice = next(each for each in options["moves"] if "card" in each)
    assert choice.keys() >= {"card", "from", "to", "supermove", "steps"}
    text = {"text": options["board"], "layout": "columns", "game": game}
    has(api.post("/board", json=text), board)
    move = {"card": choice["card"], "to": choice["to"], "supermoves": True}
    has(api.post("/move", json=start | move), f"legal reason steps {board}")
    slowly = start | {"seconds": 15}
    line = has(api.post("/analysis", json=slowly), f"{judged} line stuck")["line"]
    assert all(step.keys() >= {"clears", "why"} for step in line)
    assert has(api.post("/replay", json=start | {"moves": line}), "steps won columns")["won"]
    has(api.post("/hint", json=slowly | {"all": True}), f"{judged} move reason length options")
    has(api.post("/grade", json=start), f"{judged} forgiveness difficulty")


def test_in_another_application():
    app = FastAPI()
    app.mount("/simon", create_app(allow_origins=(), page=False))
    client = TestClient(app)
    assert client.get("/simon/api/v1/deal?name=116").json()["name"] == "116"
    refusal = client.get("/simon/api/v1/deal?name=0")
    assert (refusal.status_code, type(refusal.json()["detail"])) == (422, str)
