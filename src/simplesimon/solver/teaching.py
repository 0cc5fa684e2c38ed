"""Plans, mistakes and puzzles, which live in the core because the page needs them too."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from simplesimon import _core
from simplesimon.cards import DECK, Card
from simplesimon.games import Game, Move, Position
from simplesimon.solver.core import (
    CoreBudgets,
    decoded_cards,
    decoded_moves,
    encoded,
    encoded_moves,
)

PuzzleKind = Literal["empty-column", "finish-suit", "trap", "win"]


class Aim(NamedTuple):
    """A step of a plan, in words, and the moves that reach it."""

    aim: str
    moves: tuple[Move, ...]

    def to_dict(self) -> dict[str, object]:
        return {"aim": self.aim, "moves": [move.to_dict() for move in self.moves]}


class Mistake(NamedTuple):
    """The move of that `number`, from 1, lost a game that `better` would have kept winnable.

    `why` is about `cards`. Of the `legal_moves` that there were, `safe_moves` kept the win.
    `written` is the move in a file's own words, where they are not ours.
    """

    number: int
    move: Move
    why: str
    cards: tuple[Card, ...]
    better: Move
    safe_moves: int
    legal_moves: int
    written: str = ""
    taken_back: bool = False

    def to_dict(self) -> dict[str, object]:
        moves = {"move": self.move.to_dict(), "better": self.better.to_dict()}
        entry = self._asdict() | moves | {"cards": [str(card) for card in self.cards]}
        return {key: v for key, v in entry.items() if v or key not in self._field_defaults}


class Puzzle(NamedTuple):
    """`moves` meet the `goal` and leave the game winnable, and no fewer do.

    The name is a deal's, and how many moves have been played. A trap's `card` is to be uncovered.
    """

    name: str
    position: Position
    kind: PuzzleKind
    goal: str
    level: int
    moves: tuple[Move, ...]
    card: Card | None = None

    def to_dict(self) -> dict[str, object]:
        """As in `puzzles --json`."""
        about = {"kind": self.kind, "goal": self.goal, "level": self.level}
        card = {"card": str(self.card)} if self.card else {}
        moves = [move.to_dict() for move in self.moves]
        return {"name": self.name, **self.position.to_dict(), **about, **card, "moves": moves}


def find_plan(start: Position, moves: Sequence[Move]) -> tuple[Aim, ...]:
    """For legal moves."""
    aims, rest = _core.plan(start.game.name, encoded(start), encoded_moves(moves)), iter(moves)
    return tuple(Aim(words, tuple(islice(rest, count))) for words, count in aims)


def find_mistake(
    position: Position, number: int, move: Move, budgets: CoreBudgets
) -> Mistake | None:
    """For a move or supermove known to lose a winnable game. None if a budget ends first."""
    found = _core.mistake(position.game.name, encoded(position), encoded_moves([move]), budgets)
    if found is None:
        return None
    why, cards, better, safe, legal = found
    return Mistake(number, move, why, decoded_cards(cards), decoded_moves(better)[0], safe, legal)


def find_puzzle(
    game: Game, seed: str, place: int, level: int | None, budgets: CoreBudgets
) -> tuple[int, Puzzle] | None:
    """The first from `place` on in the endless list of a seed, and its place."""
    found = _core.puzzle(game.name, seed, place, level or 0, budgets)
    if found is None:
        return None
    place, name, board, kind, goal, level, moves, card = found
    position = Position(board.split("/"), game=game)
    uncovered = DECK[card - DECK[0]] if card else None
    return place, Puzzle(name, position, kind, goal, level, decoded_moves(moves), uncovered)
