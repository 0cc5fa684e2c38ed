"""What a study stores about each deal. Stored studies depend on these names and types."""

import pyarrow as pa
import pyarrow.compute as pc

from simplesimon.games import Game
from simplesimon.study.features import features_of
from simplesimon.study.manifest import VERSION

_OUTCOME = {
    "deal": pa.string(),
    "verdict": pa.string(),
    "solution": pa.string(),
    "moves": pa.int64(),
    "positions": pa.int64(),
    "seconds": pa.float64(),
    "checked": pa.bool_(),
    "spent": pa.string(),
    "budget": pa.string(),
    "reachable": pa.int64(),
    "dead_after": pa.int64(),
}
_BOARD = {"number": pa.int64(), "board": pa.string()}
PLAYED = {"played": pa.string(), "won": pa.bool_()}
_SINCE_VERSION = {"number": 2, "board": 2, "exposed_kings": 3}


def schema(game: Game, version: int | None = None, player: str | None = None) -> pa.Schema:
    """All the columns, or those that a `version` stores. docs/study.md explains each."""
    columns = _OUTCOME | dict.fromkeys(features_of(game).columns, pa.int64()) | _BOARD
    # So that a row says how its board is played. Solvitaire's rules get the column when read.
    if game.rules != "standard" and not (version and game.rules == "solvitaire"):
        columns["rules"] = pa.string()
    columns |= PLAYED if player else {}
    newest = version or VERSION
    return pa.schema(each for each in columns.items() if _SINCE_VERSION.get(each[0], 1) <= newest)


def numbers(names: pa.Array) -> pa.Array:
    """The number in each name such as 116 or ms116. Null for other names, and past 18 digits."""
    found = pc.extract_regex(names, r"^(?:ms|[a-z]+:)?(?P<number>[0-9]{1,18})$")
    return pc.struct_field(found, "number").cast(pa.int64())
