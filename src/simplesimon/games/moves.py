"""Moves, and how they are written in text and in JSON."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from simplesimon.cards import NO_CARD, Card
from simplesimon.errors import InputError, quote

FOUNDATIONS = -1  # The target of a finished suit's king, or of a card that goes up alone.
RESERVE = -2

_NUMBERED = r"(?i)\s*(?:[0-9]+[.):]?\s+)?"
_COLUMN = "([0-9]{1,9})"
_IN_WORDS = (
    rf"{_NUMBERED}(?:deal\s+the\s+reserve|(\S+)\s+from\s+(?:column\s+)?{_COLUMN}\s+to\s+"
    rf"(?:(?:column\s+)?{_COLUMN}|the\s+foundations))\b"
)
_IN_BRIEF = rf"(?i)\s*(?:reserve|([^\s:]+)[\s:]+{_COLUMN}(?:\s*(?:->|[->])\s*|\s+){_COLUMN})\s*"
_REMARK = r"\s*(?:\(.*\))?\.?\s*"


class _Fields(NamedTuple):
    card: Card
    source: int
    target: int


class Move(_Fields):
    """Carry `card`, with all that lies on it, from one column to another.

    `source` and `target` index `Position.columns`, so they count from 0. Text and JSON count
    from 1.

    >>> print(Move("JC", 7, 1))
    JC from column 8 to column 2
    """

    __slots__ = ()

    def __new__(cls, card: Card | str, source: int, target: int) -> Self:
        return tuple.__new__(
            cls, (Card.parse(card) if isinstance(card, str) else card, source, target)
        )

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*iterable)

    @staticmethod
    def parse(text: str | Mapping[str, object]) -> "Move":
        """Read a move as we print it: in words, as in a study's rows, or as an entry of JSON.

        >>> Move.parse("JC from column 8 to column 2") == Move.parse("JC:8>2") == Move("JC", 7, 1)
        True
        """
        if not isinstance(text, str):
            return Move.from_dict(text)
        if text.lstrip().startswith("{"):
            return Move.from_dict(_json_entry(text))
        if match := re.fullmatch(_IN_WORDS + _REMARK, text) or re.fullmatch(_IN_BRIEF, text):
            return _matched(match)
        raise InputError(
            f'{quote(text)} is not a move, such as "6H from column 10 to column 1" or "6H:10>1"'
        )

    @staticmethod
    def from_dict(entry: object) -> "Move":
        """The move of an entry such as {"card": "6H", "from": 10, "to": 1}, legal or not."""
        match entry:
            case {"reserve": True, **rest} if "card" not in rest:
                return DEAL_RESERVE
            case {"card": str(card), "from": int(source), "to": int(target), **rest} if not (
                isinstance(source, bool) or isinstance(target, bool) or rest.get("reserve")
            ):
                return Move(card, source - 1, target - 1)
        raise InputError('a move in JSON looks like {"card": "6H", "from": 10, "to": 1}')

    def to_dict(self) -> dict[str, Any]:
        """The move as an entry of JSON, where the foundations are column 0."""
        if self == DEAL_RESERVE:
            return {"reserve": True}
        return {"card": str(self.card), "from": self.source + 1, "to": self.target + 1}

    def brief(self) -> str:
        """The move as one word: "6H:10>1", or "reserve"."""
        if self == DEAL_RESERVE:
            return "reserve"
        return f"{self.card}:{self.source + 1}>{self.target + 1}"

    def __str__(self) -> str:
        if self == DEAL_RESERVE:
            return "deal the reserve"
        target = "the foundations" if self.target == FOUNDATIONS else f"column {self.target + 1}"
        return f"{self.card} from column {self.source + 1} to {target}"


DEAL_RESERVE = Move(NO_CARD, RESERVE, RESERVE)


def move_from_text(line: str) -> Move | None:
    """The move in words that a line begins with, legal or not. None for any other line."""
    match = re.match(_IN_WORDS, line)
    return _matched(match) if match else None


def _matched(match: re.Match[str]) -> Move:
    card, source, target = match.groups()
    return Move(card, int(source) - 1, int(target or 0) - 1) if card else DEAL_RESERVE


def _json_entry(text: str) -> object:
    import json  # Solving a deal starts sooner without it.

    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"{quote(text)} is not sound JSON") from None
