"""The figures of a study. The field names are JSON keys."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from simplesimon.games import Game, game_named
from simplesimon.study.manifest import Run
from simplesimon.study.statistics import Distribution, Interval, wilson


@dataclass(frozen=True)
class WinRate:
    """The verdicts of the deals in which a feature has this value."""

    value: int
    deals: int
    winnable: int
    unwinnable: int
    unknown: int
    winnable_interval: Interval

    @classmethod
    def of(cls, value: int, won: int, lost: int, unknown: int) -> "WinRate":
        deals = won + lost + unknown
        return cls(value, deals, won, lost, unknown, wilson(won, deals, unknown))


@dataclass(frozen=True)
class HardDeal:
    deal: str
    verdict: str
    positions: int
    seconds: float


@dataclass(frozen=True)
class Deaths:
    """How early lost deals die. `dead_after` counts them by their last move with anything new."""

    dead_after: dict[int, int]
    reachable: Distribution | None
    too_large: int
    without_search: int


@dataclass(frozen=True)
class Figures:
    """All that a report says of a study. docs/study.md explains each member."""

    date: str
    program_version: str
    game: str
    rules: str
    thoughtful: bool
    face_down: list[int]
    source: list[str]
    listed_deals: int
    runs: list[Run]
    commands: list[str]
    finished: bool
    planned: int
    damaged_chunks: list[str]
    repeats: int
    deals: int
    winnable: int
    unwinnable: int
    unknown: int
    winnable_interval: Interval
    unwinnable_interval: Interval
    unknown_interval: Interval
    unknown_examples: list[str]
    wins_checked: int
    losses_checked: int
    first_deals_checked: int
    mean_links: float | None
    mean_links_interval: Interval | None
    expected_links: float
    no_first_move: int
    no_first_move_examples: list[str]
    positions: dict[str, Distribution]
    seconds: Distribution | None
    moves: Distribution | None
    lost_deals: Deaths
    win_rate_by: dict[str, list[WinRate]]
    hardest: list[HardDeal]
    player: str | None = None
    won: int | None = None
    won_interval: Interval | None = None
    won_of_winnable_interval: Interval | None = None

    @property
    def played(self) -> Game:
        return game_named(self.game, self.rules)

    def to_dict(self) -> dict[str, Any]:
        """The members of `report --json`."""
        members = json.loads(json.dumps(asdict(self))).items()
        return {k: v for k, v in members if self.player or not k.startswith(("player", "won"))}
