"""What the page stores, made and read in Python."""

import json
from itertools import accumulate
from pathlib import Path

from simplesimon import Move, Position, deal, solve

SAMPLES = {
    version: json.loads(path.read_text())
    for path in Path(__file__).parent.glob("storage-version-*.json")
    for version in [int(path.stem.rpartition("-")[2])]
}


def as_stored(records):
    return {name: json.dumps(record) for name, record in records.items()}


def released_save(number, turns, game_id="saved", **more):
    """A game in the form of version 1, which every later version must open."""
    columns = deal(number).written_columns()
    record = {
        "version": 1,
        "id": game_id,
        "savedAt": 1790000000000,
        "deal": {"name": str(number), "kind": "any", "columns": columns},
        "turns": [[move.to_dict() for move in turn] for turn in turns],
        "cursor": len(turns),
        "elapsed": 60000,
        "elapsedBeforeRestart": 0,
        "helped": False,
        "won": False,
        "hints": [],
    }
    return as_stored({f"game.{game_id}": record | more})


def released_win(game_id, **more):
    result = {"version": 1, "id": game_id, "kind": "any", "endedAt": 1, "outcome": "won"}
    return as_stored({f"result.{game_id}": result | {"helped": False, "time": 60000} | more})


def played(number, moves, **more):
    """A save of the deal after single moves."""
    return released_save(number, [[move] for move in moves], **more)


def nearly_won(number):
    """A save of the deal one move from the win, and that move."""
    *moves, last = solve(deal(number)).moves
    return played(number, moves), last


def after(position, moves):
    return positions_along(position, moves)[-1]


def positions_along(position, moves):
    return list(accumulate(moves, Position.play, initial=position))


def history(record):
    """The position before each turn of a save, and after the last. An illegal move raises."""
    start = record["deal"]["position"]
    columns = [
        [f"<{card}>" if card in start["faceDown"] else card for card in column]
        for column in start["columns"]
    ]
    position = Position(
        columns, game=start["game"], reserve=start["reserve"], rules=start.get("rules")
    )
    turns = [[Move.from_dict(move) for move in turn] for turn in record["turns"]]
    return list(accumulate(turns, after, initial=position))
