"""The games, their positions and their moves."""

from simplesimon.games.base import Column, Game, Table
from simplesimon.games.known import GAMES, game_named
from simplesimon.games.moves import DEAL_RESERVE, FOUNDATIONS, Move
from simplesimon.games.position import Position, unchecked_position
from simplesimon.games.view import View

__all__ = [
    "DEAL_RESERVE",
    "FOUNDATIONS",
    "GAMES",
    "Column",
    "Game",
    "Move",
    "Position",
    "Table",
    "View",
    "game_named",
    "unchecked_position",
]
