"""What a player sees of a position."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any

from simplesimon.cards import DECK, SUITS, Card
from simplesimon.errors import InputError
from simplesimon.games.base import Game, Table
from simplesimon.games.known import game_named
from simplesimon.games.moves import DEAL_RESERVE, Move
from simplesimon.games.position import Position, card_of, pile_of, unchecked_position

UNKNOWN = "??"
UNKNOWN_SPELLINGS = (UNKNOWN, f"<{UNKNOWN}>")


class View:
    """The face-up cards, and how many others lie where. It holds no hidden card."""

    __slots__ = ("_stand_in",)

    def __init__(
        self,
        columns: Iterable[Iterable[Card | str | None]],
        *,
        game: str | Game = "scorpion",
        rules: str | None = None,
        reserve: Iterable[Card | str | None] = (),
    ) -> None:
        """As `Position`, where "??" or None is a face-down or reserve card that is not known."""
        if isinstance(columns, str | bytes) or not isinstance(columns, Iterable):
            raise InputError("a view takes a list of columns; parse_view reads one from text")
        piles = [
            [None if card in UNKNOWN_SPELLINGS else card for card in pile_of(pile)]
            for pile in (*columns, reserve)
        ]
        named = [card_of(card) for card in chain(*piles) if card is not None]
        spare = iter(unseen_cards(game_named(game), named, sum(map(len, piles)) - len(named)))
        *filled, rest = ([f"<{next(spare)}>" if c is None else c for c in p] for p in piles)
        written = [[str(card or UNKNOWN) for card in pile] for pile in piles[:-1]]
        check_unknown(written)
        position = Position(filled, game=game, rules=rules, reserve=rest)
        self._stand_in = _in_order(still_hiding(written, position))

    @property
    def stand_in(self) -> Position:
        """A position that looks like this, with the unseen cards in the order of the pack."""
        return self._stand_in

    @property
    def game(self) -> Game:
        return self._stand_in.game

    @property
    def rules(self) -> str:
        return self._stand_in.rules

    @property
    def columns(self) -> tuple[tuple[Card | None, ...], ...]:
        """Buried card first, with None for each that lies face down."""
        columns, _, face_down = self._stand_in.table
        return tuple(tuple(None if c in face_down else c for c in column) for column in columns)

    @property
    def reserve(self) -> tuple[None, ...]:
        return (None,) * len(self._stand_in.reserve)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that lie face down or in the reserve, in the order of the pack."""
        return tuple(_hidden(self._stand_in.table))

    @property
    def is_won(self) -> bool:
        return self._stand_in.is_won

    def legal_moves(self) -> list[Move]:
        return self._stand_in.legal_moves()

    def play(self, move: Move, shows: Iterable[Card | str] = ()) -> "View":
        """The view after a move. `shows` are the cards that it dealt, then those that turned up."""
        position, cards = self._stand_in, [card_of(card) for card in pile_of(shows)]
        for index, card in enumerate(cards):
            if card not in self.unseen or card in cards[:index]:
                raise InputError(f"{card} is in sight already, so it cannot appear")
            for stand_in in _shown(position, move)[index : index + 1]:
                position = _renamed(position, {stand_in: card, card: stand_in})
        if (count := len(_shown(position, move))) != len(cards):
            raise InputError(f"name each card that the move shows: {count}, not {len(cards)}")
        return position.play(move).view()

    def to_dict(self) -> dict[str, Any]:
        """Plain lists and strings, as JSON has them. `View(**members)` reads them back."""
        members = self._stand_in.to_dict() | {"game": self.game.family}
        members["columns"] = [[str(card or f"<{UNKNOWN}>") for card in c] for c in self.columns]
        members.pop("face_down", None)
        return members | ({"reserve": [UNKNOWN] * len(self.reserve)} if self.reserve else {})

    def __eq__(self, other: object) -> bool:
        return self._stand_in == other.stand_in if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._stand_in)

    def __reduce__(self) -> tuple[object, ...]:
        return view_of, (self._stand_in,)

    def __str__(self) -> str:
        """As in a deal list, with "??" for each hidden card."""
        members = self.to_dict()
        reserve = f"|{' '.join(members['reserve'])}" if self.reserve else ""
        return "/".join(map(" ".join, members["columns"])) + reserve

    def __repr__(self) -> str:
        return f"<View {self}>"


class Guess(Position):
    """What a reader makes of a board with "??": its hidden cards are only stand-ins."""

    __slots__ = ()

    @staticmethod
    def of(position: Position) -> "Guess":
        guess = object.__new__(Guess)
        guess._table, guess._game = position.table, position.game
        return guess

    def __str__(self) -> str:
        return str(self.view())


def view_of(position: Position) -> View:
    view = object.__new__(View)
    view._stand_in = _in_order(position)
    return view


def unseen_cards(
    game: Game, named: Sequence[Card], unknown: int, gone: Iterable[Card] | None = None
) -> list[Card]:
    """The cards that so many unknown ones must be. Raises InputError if they complete no pack."""
    if not unknown:
        return []
    if not game.hides_cards:
        raise InputError(f"{game.title} hides no card, so none can be {UNKNOWN}")
    if doubled := [str(card) for card, count in Counter(named).items() if count > 1]:
        raise InputError(f"doubled: {' '.join(doubled)}")
    missing = sorted({*DECK}.difference(named, gone or ()))
    # A suit of which nothing is seen has left, unless the unknown cards are enough to hold it.
    for suit in SUITS if gone is None else ():
        if len(missing) > unknown and all(card.suit != suit for card in named):
            missing = [card for card in missing if card.suit != suit]
    if len(missing) != unknown:
        listed = f" ({' '.join(map(str, missing))})" * bool(missing)
        advice = ": an undealt reserve is 'Reserve: ?? ?? ??'" * (len(missing) == unknown + 3)
        raise InputError(
            f"the board cannot be completed to a pack: {unknown} of its cards are {UNKNOWN}, "
            f"but {len(missing)} are missing{listed}{advice}"
        )
    return missing


def check_unknown(columns: Iterable[Sequence[str]]) -> None:
    """Raise InputError unless each "??" of the written columns can lie face down where it is."""
    for number, column in enumerate(columns, 1):
        if column and column[-1] == UNKNOWN:
            raise InputError(f"column {number} ends in {UNKNOWN}, but its last card lies face up")
        for under, card in pairwise(column):
            if card == UNKNOWN and not under.startswith(("<", UNKNOWN)):
                raise InputError(f"column {number} has {UNKNOWN} on {under}, which lies face up")


def still_hiding(columns: Iterable[Sequence[str]], position: Position) -> Position:
    """The position of the written columns, unless a suit that left it has turned up a stand-in."""
    for number, (written, cards) in enumerate(zip(columns, position.columns, strict=True), 1):
        if cards and written[len(cards) - 1] == UNKNOWN:
            raise InputError(
                f"by these rules the finished suit has left column {number}: "
                "name the card that it uncovered"
            )
    return position


def _hidden(table: Table) -> list[Card]:
    return [card for card in chain(*table.columns) if card in table.face_down] + [*table.reserve]


def _in_order(position: Position) -> Position:
    hidden = _hidden(position.table)
    return _renamed(position, dict(zip(hidden, sorted(hidden), strict=True)))


def _renamed(position: Position, names: Mapping[Card, Card]) -> Position:
    columns, reserve, face_down = position.table
    *piles, rest, down = (tuple(names.get(c, c) for c in p) for p in (*columns, reserve, face_down))
    return unchecked_position(Table(tuple(piles), rest, frozenset(down)), position.game)


def _shown(position: Position, move: Move) -> list[Card]:
    turned = position.face_down - position.play(move).face_down
    dealt = position.reserve if move == DEAL_RESERVE else ()
    return [*dealt, *(card for card in chain(*position.columns) if card in turned)]
