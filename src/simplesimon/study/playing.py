"""A study's player: it plays each deal, and the checker replays its moves."""

from typing import NamedTuple

import pyarrow as pa

from simplesimon.errors import EvidenceError, IllegalMoveError, InputError, quote
from simplesimon.games import Game, Move, Position
from simplesimon.players import PLAYERS, Player, play_game, player_named
from simplesimon.study.plan import ChunkDeals
from simplesimon.verify import check_win
from simplesimon.verify.terms import StopsShortError

_LONGEST_NAME = 100


class Entrant(NamedTuple):
    """A player by the name that the study knows it by. Ours have no `function`."""

    name: str
    function: Player | None = None


def entrant_for(player: str | Player | None, name: str | None, game: Game) -> Entrant | None:
    if not callable(player):
        if name is not None:
            raise InputError("player_name is for a player that is a function")
        if player is None:
            return None
        player_named(player, game)  # For its refusals.
        return Entrant(player)
    own = getattr(player, "__name__", "")
    name = own if name is None and own.isidentifier() else name
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= _LONGEST_NAME):
        raise InputError("give the player a short player_name, by which the study resumes")
    if name in PLAYERS:
        raise InputError(f"{quote(name)} is one of our players: give yours another player_name")
    return Entrant(name, player)


def with_games(rows: pa.Table, deals: ChunkDeals, entrant: Entrant) -> pa.Table:
    """The rows with the columns `played` and `won`."""
    lines, wins = [], []
    for row, position in zip(
        rows.select(["deal", "verdict"]).to_pylist(), deals.positions(), strict=True
    ):
        player = entrant.function or player_named(entrant.name, deals.game)
        try:
            turns = list(play_game(position, player))
        except (IllegalMoveError, InputError) as error:
            raise type(error)(f"deal {row['deal']}, played by {entrant.name}: {error}") from None
        lines.append(" ".join(Move(*turn.move).brief() for turn in turns))
        wins.append((turns[-1].after if turns else position).is_won)
        if _replays_to_a_win(position, lines[-1]) != wins[-1] or (
            wins[-1] and row["verdict"] == "unwinnable"
        ):
            raise EvidenceError(f"deal {row['deal']} is not stored, as its game fails the check")
    return rows.append_column("played", pa.array(lines)).append_column("won", pa.array(wins))


def _replays_to_a_win(position: Position, line: str) -> bool:
    try:
        check_win(position, map(Move.parse, line.split()))
    except StopsShortError:
        return False
    return True
