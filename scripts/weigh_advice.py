"""Tests the advice that players of Simple Simon are given, with the solver as judge.

scripts/uv run --extra study python scripts/weigh_advice.py [--deals 2000]

docs/winnability.md has the method and the figures.
"""

import argparse
import random
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simplesimon import Move, Position, View, deal, solve
from simplesimon.cards import ACE
from simplesimon.cli.options import positive_int
from simplesimon.games.base import Column, run_length
from simplesimon.players import Player, play_game
from simplesimon.study.report.documents import markdown_table
from simplesimon.study.report.numbers import percent, span
from simplesimon.study.report.wording import TextTable
from simplesimon.study.statistics import Interval, wilson

SHORT = 3  # cards in a short column
EARLY = 10  # moves
LONGEST_GAME = 200
RESAMPLES = 2000


@dataclass
class Option:
    """A move that can be made at this `turn`, which counts from 0."""

    before: Position
    move: Move
    turn: int

    @cached_property
    def after(self) -> Position:
        return self.before.play(self.move)

    @cached_property
    def can_be_undone(self) -> bool:
        card, source, _ = self.move
        column = self.before.columns[source]
        left = column[: column.index(card)]
        return (not left or left[-1].rank == card.rank + 1) and not finishes_suit(self)

    @cached_property
    def keeps_the_win(self) -> bool:
        return self.can_be_undone or is_winnable(self.after)


def builds_in_suit(option: Option) -> bool:
    card, _, target = option.move
    return option.before.columns[target][-1:] == (card + 4,)


def clears_short_column(option: Option) -> bool:
    columns, (_, source, target) = option.before.columns, option.move
    return option.turn < EARLY and len(columns[source]) <= SHORT and bool(columns[target])


def finishes_suit(option: Option) -> bool:
    card, source, _ = option.move
    ends_in_ace = option.before.columns[source][-1].rank == ACE
    return ends_in_ace and builds_in_suit(option) and card.suit in option.after.cleared_suits


def spares_empty_column(option: Option) -> bool:
    return bool(option.before.columns[option.move.target])


Advice = Callable[[Option], bool]
ADVICE: dict[str, Advice] = {
    "Finish a suit as soon as you can": finishes_suit,
    "Build in suit": builds_in_suit,
    "Empty the short columns early": clears_short_column,
    "Keep empty columns empty": spares_empty_column,
}
KINDS: dict[str, Advice] = {
    "All moves": lambda option: True,
    "Moves that cannot be undone": lambda option: not option.can_be_undone,
}


def is_winnable(position: Position) -> bool:
    verdict = solve(position, quick=True).verdict
    if verdict == "unknown":
        raise SystemExit(f"the default budget does not decide {position}")
    return verdict == "winnable"


def options_at(position: Position, turn: int) -> list[Option]:
    """The moves that a player would think of: no run is split, and empty columns are all alike."""
    columns = position.columns
    heads = {column[-run_length(column)] for column in columns if column}
    return [
        Option(position, move, turn)
        for move in position.legal_moves()
        if move.card in heads
        and (
            columns[move.target]
            or (move.target == columns.index(()) and move.card != columns[move.source][0])
        )
    ]


def plain_game(number: int, advice: Sequence[Advice]) -> Iterator[Option]:
    """The moves of a player who takes the advice in order, and looks no further ahead.

    It breaks ties at random, and returns to no position.
    """
    chance = random.Random(number)
    seen: set[frozenset[Column]] = set()

    def player(view: View) -> Move | None:
        options = options_at(view.stand_in, len(seen))
        seen.add(frozenset(view.stand_in.columns))
        chance.shuffle(options)
        options.sort(key=lambda option: [not follows(option) for follows in advice])
        return next((x.move for x in options if frozenset(x.after.columns) not in seen), None)

    return options_taken(number, player)


def solvers_game(number: int) -> Iterator[Option]:
    moves = iter(solve(deal(number), quick=True).moves)
    return options_taken(number, lambda view: next(moves, None))


def options_taken(number: int, player: Player) -> Iterator[Option]:
    turns = enumerate(play_game(deal(number), player, LONGEST_GAME))
    return (Option(before, move, turn) for turn, (before, move, _) in turns)


def fatal_turn(line: Sequence[Option]) -> int | None:
    """The turn that threw a winnable game away. A lost game stays lost, so halving finds it."""
    if not line or is_winnable(line[-1].after):
        return None
    return bisect_left(line, True, key=lambda option: not is_winnable(option.after))


def show(title: str, heads: list[str], rows: Iterable[list[str]]) -> None:
    print(f"{title}\n\n{markdown_table(TextTable(title, heads, list(rows)))}\n", flush=True)


def share(hits: int, trials: int, digits: int = 1) -> str:
    return f"{percent(hits, trials, digits)} ({span(wilson(hits, trials), digits)})"


def estimate(mean: float, bounds: Interval, deals: int) -> str:
    """Resampling cannot bound what never happened, so then the deals are the trials."""
    if mean in (0, 1):
        bounds = wilson(round(mean) * deals, deals)
    return f"{percent(mean, 1, 1)} ({span(bounds, 1)})"


def resampled(by_deal: ArrayLike) -> list[tuple[float, Interval]]:
    """Each later column's sum over the first. A deal's choices are alike, so deals are drawn."""
    sums = np.array(by_deal)
    chance = np.random.default_rng(1)
    draws = np.array([chance.choice(sums, len(sums)).sum(axis=0) for _ in range(RESAMPLES)])
    lows, highs = np.percentile(draws[:, 1:] / draws[:, :1], [2.5, 97.5], axis=0)
    means = sums[:, 1:].sum(axis=0) / sums[:, 0].sum()
    return list(zip(means, map(Interval, lows, highs), strict=True))


class Choices:
    """By kind of move, advice and deal, the sums that `_choice_row` makes its figures from."""

    def __init__(self) -> None:
        self.sums: dict[tuple[str, str], dict[int, NDArray[np.float64]]] = defaultdict(dict)
        self.misleading: dict[str, tuple[int, list[Move]]] = {}

    def watch(self, number: int, game: Iterable[Option], names: Sequence[str]) -> None:
        """Judge every choice in a game, for as long as it can be won."""
        line: list[Move] = []
        for chosen in game:
            options = options_at(chosen.before, chosen.turn)
            for name in names:
                self._judge(number, name, options, line)
            if not chosen.keeps_the_win:
                return
            line.append(chosen.move)

    def _judge(self, number: int, name: str, options: list[Option], line: list[Move]) -> None:
        follows = ADVICE[name]
        for kind, counts in KINDS.items():
            taken = [option for option in options if follows(option) and counts(option)]
            other = [
                option for option in options if taken and not follows(option) and counts(option)
            ]
            if not other:
                continue
            ours, theirs = (fmean(one.keeps_the_win for one in side) for side in (taken, other))
            misleads = not ours and theirs > 0
            sums = self.sums[kind, name].setdefault(number, np.zeros(5))
            sums += (1, ours, theirs, ours - theirs, misleads)
            known = self.misleading.get(name)
            if misleads and (not known or len(line) + 1 < len(known[1])):
                self.misleading[name] = number, [*line, taken[0].move]


def weigh_choices(numbers: Sequence[int]) -> None:
    choices = Choices()
    finishing, *others = ADVICE
    for number in numbers:
        choices.watch(number, plain_game(number, list(ADVICE.values())), others)
        choices.watch(number, solvers_game(number), [finishing])  # Few plain games get that far.
    heads = ["Advice", "Choices", "Following it keeps the win", "Another move does"]
    for kind in KINDS:
        found = ((name, choices.sums[kind, name]) for name in ADVICE)
        rows = (_choice_row(name, list(by_deal.values())) for name, by_deal in found if by_deal)
        show(kind, [*heads, "Gain, in points", "Only another move does"], rows)
    for name, (number, moves) in choices.misleading.items():
        print(f"{name}: the last move loses in deal {number}, {' '.join(map(Move.brief, moves))}\n")


def _choice_row(name: str, by_deal: list[NDArray[np.float64]]) -> list[str]:
    *kept, (gain, (low, high)), misled = resampled(by_deal)
    ours, theirs, only = (estimate(*found, len(by_deal)) for found in (*kept, misled))
    points = f"{100 * gain:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
    return [name, f"{sum(sums[0] for sums in by_deal):,.0f}", ours, theirs, points, only]


def weigh_players(numbers: Sequence[int]) -> None:
    players = {
        "None": [],
        **{name: [follows] for name, follows in ADVICE.items()},
        "All of it": list(ADVICE.values()),
    }
    rows = []
    for name, advice in players.items():
        won, fatal = 0, []
        for number in numbers:
            line = list(plain_game(number, advice))
            won += bool(line) and line[-1].after.is_won
            if (turn := fatal_turn(line)) is not None:
                fatal.append(turn + 1)
        quartiles = np.percentile(fatal or [0], [25, 50, 75], method="inverted_cdf")
        early = share(sum(move <= EARLY for move in fatal), len(fatal))
        counts = (share(won, len(numbers)), share(len(fatal), len(numbers)))
        rows.append([name, *counts, "{1} ({0}\u2013{2})".format(*quartiles), early])
    heads = ["Advice taken", "Won", "Thrown away", "At move: median (quartiles)"]
    show("Whole games", [*heads, f"Of those, by move {EARLY}"], rows)


def ways_to_empty(position: Position, column: int) -> Iterator[Position]:
    """The outcome of each way to empty a column by moving only its own cards."""
    if not position.columns[column]:
        yield position
    for move in position.legal_moves():
        if move.source == column:
            yield from ways_to_empty(position.play(move), column)


def weigh_openings(numbers: Sequence[int]) -> None:
    tallies: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for position in map(deal, numbers):
        openings = {"Any first move": list(map(position.play, position.legal_moves()))}
        for index, column in enumerate(position.columns):
            if len(column) <= SHORT:
                openings[f"Emptying the column of {len(column)}"] = [
                    *ways_to_empty(position, index)
                ]
        for name, ways in openings.items():
            if ways:
                tallies[name].append((len(ways), sum(not is_winnable(way) for way in ways)))
    rows = []
    for name, by_deal in sorted(tallies.items()):
        total, losing = map(sum, zip(*by_deal, strict=True))
        lose = f"{losing:,}: {estimate(*resampled(by_deal)[0], len(by_deal))}"
        risky = share(sum(lost > 0 for _, lost in by_deal), len(by_deal))
        rows.append([name, f"{len(by_deal):,}", f"{total:,}", lose, risky])
    heads = ["Opening", "Deals that allow it", "Ways", "Ways that lose", "Deals where one does"]
    show("Openings", heads, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=positive_int, default=2000, help="PySolFC's first so many")
    numbers = [n for n in range(1, parser.parse_args().deals + 1) if is_winnable(deal(n))]
    print(f"{len(numbers):,} winnable deals. Brackets hold 95% intervals.\n")
    weigh_openings(numbers)
    weigh_choices(numbers)
    weigh_players(numbers)


if __name__ == "__main__":
    main()
