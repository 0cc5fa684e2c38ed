"""The manifest: which deals a study holds, and how they were solved."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from typing import Any, Self, TypeVar

from simplesimon.deals import DealRange, parse_range
from simplesimon.errors import InputError, quote
from simplesimon.games import Game, game_named
from simplesimon.solver.core import budgets_for

FORMAT = "simplesimon study"
VERSION = 3

# Versions 1 and 2 had one word for a game and its rules.
_OLD_WORDS = {
    "standard": ("simple-simon", "standard"),
    "solvitaire": ("simple-simon", "solvitaire"),
    "scorpion": ("scorpion", "standard"),
}

_T = TypeVar("_T")


@cache
def program_version() -> str:
    from importlib.metadata import version  # It loads slowly.

    return version("simplesimon")


@dataclass(frozen=True)
class StoredBudget:
    """The limits on each deal, with the defaults spelled out."""

    max_positions: int
    timeout: float | None
    memory_mb: int

    def __post_init__(self) -> None:
        budgets_for(self.max_positions, self.timeout, self.memory_mb, None)  # It checks them.

    def exceeds(self, other: "StoredBudget") -> bool:
        """Whether any limit is larger than the other budget's."""
        more_time = other.timeout is not None and (
            self.timeout is None or self.timeout > other.timeout
        )
        return (
            more_time
            or self.max_positions > other.max_positions
            or self.memory_mb > other.memory_mb
        )

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(**json.loads(text))


@dataclass(frozen=True)
class Run:
    """One `study` command. The checks are the shares of verdicts that go to the checker.

    `inputs` has the SHA-256 of each file that it read, since version 3. Version 1 recorded
    neither the `deals` that were asked for nor the `date`.
    """

    program_version: str
    budget: StoredBudget
    check_losses: float
    check_wins: float = 1.0
    deals: list[str] = field(default_factory=list)
    layout: str | None = None
    date: str | None = field(default=None, compare=False)
    inputs: list[str] = field(default_factory=list)
    face_down: str | None = None

    def __post_init__(self) -> None:
        for name, share in (("check_losses", self.check_losses), ("check_wins", self.check_wins)):
            if not (isinstance(share, int | float) and 0 <= share <= 1):
                raise InputError(f"{name} must be a share from 0 to 1, not {share!r}")


@dataclass(frozen=True)
class DealList:
    """Deals that came from files. The study keeps a copy of them, which has this digest."""

    files: list[str]
    count: int
    sha256: str


@dataclass(frozen=True)
class Addition:
    """The deals that one command added. An addition never changes, so neither do its chunks."""

    ranges: list[str]
    listed: DealList | None
    chunk_size: int

    def deal_ranges(self, game: Game) -> list[DealRange]:
        return [deals for text in self.ranges if (deals := parse_range(text, game))]

    @cached_property
    def count(self) -> int:
        listed = self.listed.count if self.listed else 0
        return listed + sum(deals.count for deals in self.deal_ranges(game_named()))

    def rows_in(self, chunk_number: int) -> int:
        return max(0, min(self.chunk_size, self.count - chunk_number * self.chunk_size))

    def numbered_in(self, chunk_number: int) -> int:
        """At most so many of a chunk's first rows come from the ranges."""
        listed = self.listed.count if self.listed else 0
        return max(0, self.count - listed - chunk_number * self.chunk_size)

    @cached_property
    def fingerprint(self) -> str:
        parts = [*self.ranges, self.listed.sha256 if self.listed else "", str(self.chunk_size)]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()


@dataclass
class Manifest:
    """A study keeps the `version` that it began with, so that all its chunks have one schema."""

    game: Game
    additions: list[Addition] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    version: int = VERSION
    player: str | None = None
    finished: int = 0  # How many additions have had all their rows. Older versions do not say.

    @property
    def is_tidy(self) -> bool:
        """Whether it is sure to hold each board once, and names without paths or stray escapes."""
        return self.version >= 3

    @property
    def game_label(self) -> str:
        return " ".join(self._game_members().values())

    def _game_members(self) -> dict[str, str]:
        family, rules = self.game.family, self.game.rules
        if self.version >= 3:
            return {"game": family, "rules": rules} | (
                {"player": self.player} if self.player else {}
            )
        return {"rules": next(word for word, old in _OLD_WORDS.items() if old == (family, rules))}

    @property
    def ranges(self) -> list[DealRange]:
        return [deals for addition in self.additions for deals in addition.deal_ranges(self.game)]

    @property
    def count(self) -> int:
        return sum(addition.count for addition in self.additions)

    @property
    def source(self) -> list[str]:
        """The ranges and files that the deals came from."""
        return [
            word
            for addition in self.additions
            for word in addition.ranges + (addition.listed.files if addition.listed else [])
        ]

    def to_json(self) -> str:
        stored = {
            "format": FORMAT,
            "version": self.version,
            **self._game_members(),
            "deals": list(map(asdict, self.additions)),
            "runs": list(map(asdict, self.runs)),
            **({"finished": self.finished} if self.version >= 3 else {}),
        }
        return json.dumps(stored, indent=2) + "\n"

    @classmethod
    def from_json(cls, data: bytes) -> Self:
        try:
            stored = json.loads(data)
            if stored["format"] != FORMAT:
                raise ValueError
            version = _count(stored["version"])
            if version <= VERSION and (game := _game(stored, version)):
                additions = [_addition(each, game) for each in _typed(stored["deals"], list)]
                runs = list(map(_run, _typed(stored["runs"], list)))
                player = _typed(stored.get("player", ""), str) if version >= 3 else ""
                finished = _typed(stored.get("finished", 0), int)
                return cls(game, additions, runs, version, player or None, finished)
        except (ValueError, LookupError, TypeError, RecursionError):
            raise InputError("it is damaged, or not the manifest of a study") from None
        if version <= VERSION:
            words = " ".join(str(stored[key]) for key in ("game", "rules") if key in stored)
            raise InputError(f"this simplesimon does not know the rules {quote(words)}")
        raise InputError(
            f"the study has format version {version}, and this simplesimon reads up to version "
            f"{VERSION}: upgrade it"
        )


def _game(stored: dict[str, Any], version: int) -> Game | None:
    rules = _typed(stored["rules"], str)
    names = (_typed(stored["game"], str), rules) if version >= 3 else _OLD_WORDS.get(rules)
    try:
        return game_named(*names) if names else None
    except InputError:
        return None


def _addition(stored: dict[str, Any], game: Game) -> Addition:
    listed = None if stored["listed"] is None else DealList(**stored["listed"])
    if listed:
        _texts([*_texts(listed.files), listed.sha256])
        _count(listed.count)
    size = _count(stored["chunk_size"])
    addition = Addition(_texts(stored["ranges"]), listed, size)
    if len(addition.deal_ranges(game)) != len(addition.ranges) or not addition.count:
        raise ValueError
    return addition


def _run(stored: dict[str, Any]) -> Run:
    run = Run(**{**stored, "budget": StoredBudget(**stored["budget"])})
    _count(run.budget.max_positions)
    _count(run.budget.memory_mb)
    _texts([*_texts(run.deals), run.face_down or ""])
    _texts([*_texts(run.inputs), run.program_version, run.layout or "", run.date or ""])
    return run


def _typed(value: object, kind: type[_T]) -> _T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _texts(values: object) -> list[str]:
    return [_typed(value, str) for value in _typed(values, list)]


def _count(value: object) -> int:
    if not isinstance(value, int) or value < 1:
        raise ValueError
    return value
