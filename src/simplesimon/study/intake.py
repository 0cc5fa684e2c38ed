"""Adds the deals of a command to a study, leaving out the boards that it already has."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from simplesimon.deals import BadDeal, DealRange, NamedDeal
from simplesimon.errors import InputError, quote
from simplesimon.formats.text import printable
from simplesimon.games import Game
from simplesimon.study.features.boards import Boards
from simplesimon.study.folder import Folder
from simplesimon.study.manifest import Addition, DealList
from simplesimon.study.names import place_in, public_names
from simplesimon.study.numbered import Numbers
from simplesimon.study.plan import ChunkDeals
from simplesimon.study.scratch import scratch_database

_LARGEST_CHUNK = 10_000
_LARGEST_PLAYED_CHUNK = 200
# Only dealing a range shows whether it has a listed board, and a range may be endless.
_MOST_COMPARED = 10**8

# The listed deals that the command asks for, and those that the study holds or is about to.
_TABLES = """
CREATE TABLE asked (name TEXT, board TEXT, has_own_name);
CREATE TABLE held (name TEXT, board TEXT, is_new);
CREATE INDEX asked_names ON asked (name);
CREATE INDEX held_names ON held (name);
CREATE INDEX held_boards ON held (board);
"""


@contextmanager
def intake_for(game: Game) -> Iterator["Intake"]:
    with scratch_database(_TABLES) as database:
        yield Intake(game, database)


class Intake:
    """The deals asked for, read whole before anything is written.

    Throughout a study a board has one name, its first, and a name stands for one board.
    """

    def __init__(self, game: Game, database: sqlite3.Connection) -> None:
        self._game = game
        self._ranges: list[DealRange] = []
        self._files: dict[str, None] = {}
        self._sql = database.execute
        self.count = 0

    def take(
        self, word: str, source: str, deals: Iterable[DealRange | NamedDeal | BadDeal]
    ) -> None:
        """The deals of a word of the command, which the study will call `source`."""
        for deal in deals:
            if isinstance(deal, BadDeal):
                raise InputError(deal.error)
            rules = (deal.game if isinstance(deal, DealRange) else deal.position).rules
            if rules != self._game.rules:
                raise InputError(
                    f"{quote(word)} has deals under the {rules} rules: give --rules {rules} to "
                    f"keep them, or --rules {self._game.rules}"
                )
            if isinstance(deal, DealRange):
                self._ranges.append(deal)
                self.count += deal.count
                continue
            name, board = printable(deal.name), deal.position.identity
            place = place_in(printable(word), name)
            if place is None:
                self._check_name("asked", name, board)
            else:
                name = source + place
            self._sql("INSERT INTO asked VALUES (?, ?, ?)", (name, board, place is None))
            self._files[source] = None
            self.count += 1

    def add_to(self, folder: Folder) -> int:
        """Give the manifest an addition of the deals that are new to it. Returns their number."""
        manifest = folder.manifest
        numbers = Numbers(self._game, manifest.ranges)
        ranges = [new for deals in self._ranges for new in numbers.add(deals)]
        public, added = public_names(manifest), Numbers(self._game, ranges)
        for line in folder.listed():
            name, board = line.split("\t")
            _is_numbered(name, board, added)  # For its refusal.
            self._sql("INSERT INTO held VALUES (?, ?, 0)", (public(name), board))
        if self._held(is_new=False):
            ranges = self._without_held(ranges)
        self._hold_asked(numbers)
        if self._held(is_new=True):
            for _, board in self._held_among([*manifest.ranges, *ranges]):
                self._sql("DELETE FROM held WHERE board = ?", (board,))

        listed = None
        if total := self._held(is_new=True):
            rows = self._sql("SELECT name, board FROM held WHERE is_new ORDER BY rowid")
            listed = DealList(list(self._files), total, folder.save_list(map("\t".join, rows)))
        if total := total + sum(deals.count for deals in ranges):
            size = _chunk_size(total, _LARGEST_PLAYED_CHUNK if manifest.player else _LARGEST_CHUNK)
            manifest.additions.append(Addition(list(map(str, ranges)), listed, size))
        return total

    def _hold_asked(self, numbers: Numbers) -> None:
        for name, board, has_own_name in self._sql("SELECT * FROM asked ORDER BY rowid"):
            if has_own_name:
                self._check_name("held", name, board)
            if not (self._holds("board", board) or _is_numbered(name, board, numbers)):
                self._sql("INSERT INTO held VALUES (?, ?, 1)", (self._unused(name), board))

    def _unused(self, name: str) -> str:
        """Files in two folders may have one name, and a file may have changed."""
        names = (f"{name} ({copy})" if copy > 1 else name for copy in count(1))
        return next(each for each in names if not self._holds("name", each))

    def _without_held(self, ranges: list[DealRange]) -> list[DealRange]:
        held = Numbers(self._game, (one for one, _ in self._held_among(ranges)))
        return [rest for deals in ranges for rest in held.add(deals)]

    def _held_among(self, ranges: list[DealRange]) -> Iterator[tuple[DealRange, str]]:
        """Each numbered deal whose board is among the listed ones, with that board."""
        if sum(deals.count for deals in ranges) > _MOST_COMPARED:
            raise InputError(
                f"listed deals cannot be compared with over {_MOST_COMPARED:,} numbered ones, to "
                "count each board once: give the list a study of its own"
            )
        query = "SELECT key, value FROM json_each(?) WHERE value IN (SELECT board FROM held)"
        for deals in ranges:
            for first in range(deals.first, deals.last + 1, _LARGEST_CHUNK):
                some = replace(deals, first=first, last=min(first + _LARGEST_CHUNK - 1, deals.last))
                boards = Boards(ChunkDeals([some], self._game)).texts().to_pylist()
                for row, board in self._sql(query, (json.dumps(boards),)).fetchall():
                    yield replace(deals, first=first + row, last=first + row), board

    def _check_name(self, table: str, name: str, board: str) -> None:
        found = self._sql(f"SELECT board FROM {table} WHERE name = ?", (name,)).fetchone()
        if found and found[0] != board:
            raise _clash(name)

    def _holds(self, column: str, value: str) -> bool:
        return bool(self._sql(f"SELECT 1 FROM held WHERE {column} = ?", (value,)).fetchone())

    def _held(self, *, is_new: bool) -> int:
        return int(self._sql("SELECT count(*) FROM held WHERE is_new = ?", (is_new,)).fetchone()[0])


def _is_numbered(name: str, board: str, numbers: Numbers) -> bool:
    """Whether a listed deal is one of these by its name. Refuses the name for another board."""
    one = numbers.find(name)
    if one is None or str(one) != name:
        return False
    if next(iter(one)).position.identity != board:
        raise _clash(name)
    return True


def _chunk_size(deals: int, largest: int) -> int:
    """Small enough to share among cores and to lose little, large enough to keep files few."""
    return max(25, min(deals // 50, largest))


def _clash(name: str) -> InputError:
    return InputError(f"{quote(name)} names two different boards: a study needs a name for each")
