"""Sets of numbered deals."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from simplesimon.deals import DealRange, parse_range
from simplesimon.errors import InputError
from simplesimon.games import Game

# Up to these numbers, the numberings deal the same boards.
_SHARED = {"": 31_999, "legacy:": 32_000, "ms": 32_000}


class Numbers:
    """Sorted ranges that do not overlap. With a deal it holds its other names, such as ms116."""

    def __init__(self, game: Game, ranges: Iterable[DealRange]) -> None:
        self._game = game
        self._ranges: dict[str, list[DealRange]] = defaultdict(list)
        for deals in ranges:
            self.add(deals)

    def add(self, deals: DealRange) -> list[DealRange]:
        """Add a range, and return the parts of it that are new."""
        gaps = self._gaps(deals)
        for gap in gaps:
            for held in (gap, *_under_other_names(gap)):
                self._insert(held)
        return gaps

    def find(self, name: str) -> DealRange | None:
        """The one deal that has this name, in any spelling, if the set holds it."""
        with suppress(InputError):
            one = parse_range(name, self._game)
            if one and one.count == 1 and not self._gaps(one):
                return one
        return None

    def _insert(self, deals: DealRange) -> None:
        """Deals that come one by one in order take the room of one range."""
        ranges, place = self._ranges[deals.prefix], self._place(deals)
        if place and ranges[place - 1].last + 1 == deals.first:
            ranges[place - 1] = replace(ranges[place - 1], last=deals.last)
        else:
            ranges.insert(place, deals)

    def _place(self, deals: DealRange) -> int:
        return bisect_left(self._ranges[deals.prefix], deals.first, key=lambda held: held.last)

    def _gaps(self, deals: DealRange) -> list[DealRange]:
        ranges, first, gaps = self._ranges[deals.prefix], deals.first, []
        for index in range(self._place(deals), len(ranges)):
            held = ranges[index]
            if held.first > deals.last:
                break
            if first < held.first:
                gaps.append(replace(deals, first=first, last=held.first - 1))
            first = held.last + 1
        if first <= deals.last:
            gaps.append(replace(deals, first=first))
        return gaps


def _under_other_names(deals: DealRange) -> list[DealRange]:
    shared = min(deals.last, _SHARED.get(deals.prefix, -1))
    return [
        replace(deals, prefix=prefix, last=min(shared, last))
        for prefix, last in _SHARED.items()
        if prefix != deals.prefix and deals.first <= min(shared, last)
    ]
