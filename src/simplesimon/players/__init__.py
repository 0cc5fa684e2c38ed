"""Players, who see only what lies face up, and the one loop in which they all play."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from simplesimon.errors import InputError, quote
from simplesimon.games import Game, Move, Position, View
from simplesimon.players.simple import simple_player
from simplesimon.solver.fair import fair_move

# It gives a legal move, or None to give up.
Player = Callable[[View], Move | None]

PLAYERS = ("fair", "simple")
LONGEST_GAME = 1000


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position


def play_game(position: Position, player: Player, most: int = LONGEST_GAME) -> Iterator[Turn]:
    """Each turn, until the game is won or stuck, the player gives up, or it has made `most`."""
    for _ in range(most):
        if position.is_won or not position.legal_moves():
            return
        move = player(position.view())
        if move is None:
            return
        turn = Turn(position, move, position := position.play(move))
        yield turn


def wins(position: Position, player: Player) -> bool:
    return any(turn.after.is_won for turn in play_game(position, player)) or position.is_won


def player_named(name: str, game: Game) -> Player:
    """One of `PLAYERS`, for one game."""
    if name not in PLAYERS:
        raise InputError(f"player must be fair, simple or a function, not {quote(str(name))}")
    if name == "simple":
        return simple_player(game)
    if not game.hides_cards:
        raise InputError(f"{game.title} hides no card, so the solver's verdicts are fair already")
    return lambda view: fair_move(view, {})
