"""Numbered deals: their names, and ranges of them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from simplesimon.cards import Card
from simplesimon.deals import shuffles
from simplesimon.errors import InputError, quote
from simplesimon.games import Column, Game, Position, Table, game_named, unchecked_position
from simplesimon.games.dealing import DealingOrder
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON


class NamedDeal(NamedTuple):
    name: str
    position: Position

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.position.columns


class NamedBoard(NamedDeal):
    """A board that was given on its own, and not by a number or in a list.

    Its `columns` keep a finished suit, whose removal Freecell Solver lists as a move.
    """

    _written: tuple[Column, ...]

    @classmethod
    def of(cls, name: str, position: Position, columns: tuple[Column, ...]) -> Self:
        board = cls(name, position)
        board._written = columns
        return board

    @property
    def columns(self) -> tuple[Column, ...]:
        return self._written


class BadDeal(NamedTuple):
    """Stands where a deal could not be read. `error` names the cause and the place."""

    name: str
    error: str


class _Numbering(NamedTuple):
    title: str
    first: int
    last: int
    shuffle: Callable[[int], list[Card]]
    # A program with a layout of its own deals Simple Simon alone.
    order: DealingOrder | None = None


def _pysolfc(number: int) -> list[Card]:
    return shuffles.microsoft(number) if number < 32000 else shuffles.twister(number)


def _old_pysol(number: int) -> list[Card]:
    return shuffles.microsoft(number) if number <= 32000 else shuffles.legacy(number)


_NUMBERINGS = {
    "": _Numbering("PySolFC's numbers", 1, 10**20 - 1, _pysolfc),
    "ms": _Numbering("Microsoft numbers", 1, 2**33 - 1, shuffles.microsoft),
    "legacy:": _Numbering("the old PySol's numbers", 1, 2**64 - 1, _old_pysol),
    "solvitaire:": _Numbering(
        "Solvitaire's seeds",
        0,
        2**31 - 1,
        shuffles.solvitaire,
        DealingOrder([column for last in range(8) for column in range(9, last - 1, -1)]),
    ),
}
_KPAT = _NUMBERINGS["ms"]._replace(title="KPat's numbers", last=2**31 - 1)

NAME_EXAMPLES = "116, ms116, kpat:40000, legacy:40000 or solvitaire:97"
_LONGEST_NAME = 200

# Separators count only where they group digits, so that "1,2" and "1.5" are not deals 12 and 15.
_NUMBER = r"[0-9]{1,3}(?:[,._ ][0-9]{3})+|[0-9]{4,5}(?:[-,._ ][0-9]{4,5}){3,4}|[0-9]+"
_COULD_BE_A_LIST = re.compile(r"[0-9]+(?:[, ][1-9][0-9]*)+")
_NAME = rf"(?:# *)?(?:(ms|kpat|legacy|solvitaire) *:? *)?({_NUMBER})"
_NAME_OR_RANGE = re.compile(rf"{_NAME}(?: *(?:[-\u2013]|\.\.) *{_NAME})?")


@dataclass(frozen=True, slots=True)
class DealRange:
    """The deals `first` to `last` of the numbering whose names begin with `prefix`.

    Iterating deals them one by one; nothing else does.
    """

    prefix: str
    first: int
    last: int
    game: Game = SIMPLE_SIMON

    @property
    def count(self) -> int:
        """How many deals there are. It can be too large for `len`."""
        return self.last - self.first + 1

    def __iter__(self) -> Iterator[NamedDeal]:
        *_, shuffle, order = _NUMBERINGS[self.prefix]
        for number in range(self.first, self.last + 1):
            deck = shuffle(number)
            table = Table(order.piles(deck)) if order else self.game.lay_out(deck)
            yield NamedDeal(f"{self.prefix}{number}", unchecked_position(table, self.game))

    def __str__(self) -> str:
        """The usual spelling, which `parse_range` reads back."""
        name = f"{self.prefix}{self.first}"
        return name if self.count == 1 else f"{name}-{self.last}"


def is_name(text: str) -> bool:
    """Whether a text has the shape of a deal's name or of a range."""
    return _match(text) is not None


def _match(text: str) -> re.Match[str] | None:
    return _NAME_OR_RANGE.fullmatch(text.strip().lower()) if len(text) <= _LONGEST_NAME else None


def parse_range(text: str, game: Game = SIMPLE_SIMON) -> DealRange | None:
    """Read a deal's name or a range. None if the text has the shape of neither."""
    match = _match(text)
    if not match:
        return None
    scheme, start, end_scheme, end = match.groups()
    if any(_COULD_BE_A_LIST.fullmatch(digits or "") for digits in (start, end)):
        raise InputError(
            f"{quote(text)} could be one number or several: write one deal as "
            f"{re.sub('(?<=[0-9])[, ](?=[0-9])', '', text.strip())}, and give several each as an "
            "argument or a line of its own"
        )
    if end_scheme not in (None, scheme):
        raise InputError(f"{quote(text)}: both ends of a range must use the same numbering")
    prefix = {None: "", "ms": "ms", "kpat": "ms"}.get(scheme, f"{scheme}:")
    first, last = (int(re.sub("[^0-9]", "", digits)) for digits in (start, end or start))
    if first > last:
        raise InputError(f"{quote(text)}: a range must run from the lower number to the higher")
    numbering = _KPAT if scheme == "kpat" else _NUMBERINGS[prefix]
    if first < numbering.first or last > numbering.last:
        raise InputError(
            f"{quote(text)}: {numbering.title} run from {numbering.first} to {numbering.last}"
        )
    if numbering.order and game.family != SIMPLE_SIMON.family:
        raise InputError(f"{quote(text)}: {numbering.title} do not deal {game.title}")
    return DealRange(prefix, first, last, game)


def named_deal(name: int | str, game: Game = SIMPLE_SIMON) -> NamedDeal:
    """A numbered deal, with its name in the usual spelling: "#ms0116" becomes "ms116"."""
    if isinstance(name, int) and abs(name) >= 10**_LONGEST_NAME:
        raise InputError("a deal's number has at most 20 digits")
    deals = parse_range(str(name), game)
    if deals is None:
        raise InputError(f"{quote(str(name))} is not the name of a deal, such as {NAME_EXAMPLES}")
    if deals.count > 1:
        raise InputError(f"{deals} is a range, but one deal is needed")
    return next(iter(deals))


def deal(
    name: int | str, *, game: str | Game = "simple-simon", rules: str | None = None
) -> Position:
    """The start of a numbered deal: 116, "ms116", "legacy:40000" or "solvitaire:97".

    >>> deal(116).columns[9]
    (Card.parse('8H'),)
    """
    return named_deal(name, game_named(game, rules)).position
