"""A position: cards on a table, and the game that they are played by."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from simplesimon.cards import SUITS, Card
from simplesimon.errors import InputError, quote
from simplesimon.games.base import Column, Game, Table
from simplesimon.games.known import game_named, game_shown
from simplesimon.games.moves import Move

if TYPE_CHECKING:
    from simplesimon.games.view import View

_Written = TypeVar("_Written")


class Position:
    """Columns of cards, buried card first. A suit that is missing whole has been cleared."""

    __slots__ = ("_game", "_table")

    def __init__(
        self,
        columns: Iterable[Iterable[Card | str]],
        *,
        game: str | Game = "simple-simon",
        rules: str | None = None,
        reserve: Iterable[Card | str] = (),
        face_down: Iterable[Card | str] = (),
    ) -> None:
        """A card is a `Card` or its text, and "<JD>" lies face down. A pile may be one string.

        Unless rules are named, a finished suit that lies on the table shows that suits may stay.
        """
        if isinstance(columns, str | bytes) or not isinstance(columns, Iterable):
            raise InputError("a position takes a list of columns; parse_board reads one from text")
        written = [pile_of(column) for column in columns]
        hidden = [card for column in written for card in column if _is_hidden(card)]
        table = Table(
            tuple(tuple(map(card_of, column)) for column in written),
            tuple(map(card_of, pile_of(reserve))),
            frozenset(map(card_of, [*hidden, *pile_of(face_down)])),
        )
        named, has_rules = game_named(game, rules), rules is not None or isinstance(game, Game)
        self._game = named if has_rules else game_shown(named, table)
        self._table = self._game.checked(table)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def table(self) -> Table:
        return self._table

    @property
    def rules(self) -> str:
        """Such as "standard" or "suits-stay,late-reserve"."""
        return self._game.rules

    @property
    def columns(self) -> tuple[Column, ...]:
        return self._table.columns

    @property
    def reserve(self) -> Column:
        return self._table.reserve

    @property
    def face_down(self) -> frozenset[Card]:
        return self._table.face_down

    @property
    def is_won(self) -> bool:
        return self._game.is_won(self._table)

    @property
    def is_open_deal(self) -> bool:
        """Whether it has the shape of a fresh deal that hides cards, yet none lies face down."""
        fresh = all(len(column) == self._game.width for column in self.columns)
        return bool(self.reserve) and fresh and not self.face_down

    @property
    def identity(self) -> str:
        """The cards as text that never changes, for what is stored or digested."""
        text = "/".join(map(" ".join, self.written_columns()))
        return f"{text}|{' '.join(map(str, self.reserve))}" if self.reserve else text

    @property
    def cleared_suits(self) -> str:
        """The suits that have left the table, in the order "CDHS"."""
        in_play = {card.suit for column in (*self.columns, self.reserve) for card in column}
        return "".join(suit for suit in SUITS if suit not in in_play)

    def legal_moves(self) -> list[Move]:
        """Every legal move, to each empty column and with each way to split a run."""
        return self._game.legal_moves(self._table)

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError, naming the rule, if it is illegal."""
        if not isinstance(move, tuple):
            raise InputError(f"expected a Move, not {quote(str(move))}: Move.parse reads one")
        # As `unchecked_position`, whose call would add a tenth to the time.
        after = _blank(Position)
        after._game = game = self._game
        after._table = game.play(self._table, move)
        return after

    def view(self) -> "View":
        """What a player sees of it."""
        from simplesimon.games.view import view_of

        return view_of(self)

    def under(self, rules: str) -> "Position":
        """The same cards, to be played by other rules."""
        game = game_named(self._game, rules)
        return self if game is self._game else unchecked_position(game.checked(self._table), game)

    def written_columns(self) -> list[list[str]]:
        """The columns as text, which `Position` reads back."""
        hidden = self.face_down
        return [[f"<{card}>" if card in hidden else str(card) for card in c] for c in self.columns]

    def to_dict(self) -> dict[str, Any]:
        """Plain lists and strings, as JSON has them. `Position(**members)` reads them back."""
        members: dict[str, Any] = {"columns": self.written_columns()}
        if self._game.family != game_named().family:
            members["game"] = self._game.family
        if self.rules != "standard":
            members["rules"] = self.rules
        if self.reserve:
            members["reserve"] = [str(card) for card in self.reserve]
        if self.is_open_deal:
            members["face_down"] = []
        return members

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._table == other.table and self._game is other.game

    def __hash__(self) -> int:
        """The same in every process, as a game's own hash is not."""
        return hash((self._table.columns,))

    def __reduce__(self) -> tuple[object, ...]:
        return unchecked_position, (self._table, self._game)

    def __setstate__(self, state: list[tuple[Column, ...]]) -> None:
        """Version 1.0 pickled the columns alone."""
        self._table, self._game = Table(state[0]), game_named()

    def _repr_html_(self) -> str:
        from simplesimon.games.drawing import table_html

        return table_html(self._table)

    def __str__(self) -> str:
        """As in a deal list: the columns joined by "/", then "|" and any reserve."""
        if not self.is_open_deal:
            return self.identity
        # A marked reserve shows that the other marks have not just been left out.
        return f"{self.identity.partition('|')[0]}|{' '.join(f'<{c}>' for c in self.reserve)}"

    def __repr__(self) -> str:
        return f"<Position {self}>"


_blank = object.__new__


def unchecked_position(table: Table, game: Game) -> Position:
    """A position from a table that is sound by construction, as after a shuffle or a move."""
    position = _blank(Position)
    position._table, position._game = table, game
    return position


def pile_of(cards: Iterable[_Written]) -> list[_Written | str]:
    if not isinstance(cards, Iterable):
        raise InputError(f"a column is a list of cards, not {quote(str(cards))}")
    return list(cards.split() if isinstance(cards, str) else cards)


def _is_hidden(card: object) -> bool:
    return isinstance(card, str) and card.startswith("<") and card.endswith(">")


def card_of(card: Card | str) -> Card:
    if isinstance(card, str):
        if "??" in card:
            raise InputError("a position knows every card: only a hint takes ??, as a View")
        return Card.parse(card[1:-1] if _is_hidden(card) else card)
    if not isinstance(card, Card):
        raise InputError(f"{card!r} is not a Card")
    return card
