"""A study's figures in words and tables, for the terminal, the page and Markdown alike."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from simplesimon.formats.solutions import thoughtful
from simplesimon.formats.text import counted
from simplesimon.study.features import features_of
from simplesimon.study.progress import VERDICTS
from simplesimon.study.report.figures import Figures, WinRate
from simplesimon.study.report.numbers import duration, percent, span
from simplesimon.study.statistics import Distribution

_MOST_GROUPS = 20
_MOST_SOURCES = 6


class TextTable(NamedTuple):
    """Text in cells. The first column names the row; the others hold figures."""

    title: str
    heads: list[str]
    rows: list[list[str]]
    note: str = ""


def some(words: list[str], total: int) -> str:
    return ", ".join(words) + (f" and {total - len(words):,} more" if total > len(words) else "")


def game_title(figures: Figures) -> str:
    return figures.played.title + thoughtful(figures.played) * figures.thoughtful


def sources(figures: Figures) -> str:
    return some(figures.source[:_MOST_SOURCES], len(figures.source))


def subject(figures: Figures) -> str:
    return f"{counted(figures.planned, 'deal')} ({sources(figures)}) of {game_title(figures)}"


def headline(figures: Figures) -> str:
    """What follows the share of wins."""
    text = f"of {counted(figures.deals, 'deal')} can be won"
    text += " by a player who knows all the cards" if figures.thoughtful else ""
    return text + (
        f", and {figures.unknown:,} unknown may add to that." if figures.unknown else "."
    )


def warnings(figures: Figures) -> list[str]:
    lines = []
    if not figures.finished:
        lines.append(
            f"This study is unfinished: {figures.deals:,} of {figures.planned:,} deals are stored, "
            "and the figures cover only those. Run the study again to resume it."
        )
    if damaged := figures.damaged_chunks:
        lines.append(f"Damaged, and left out: {some(damaged[:3], len(damaged))}.")
    return lines


def checks(figures: Figures) -> str:
    text = (
        f"The independent checker confirmed {figures.wins_checked:,} of {figures.winnable:,} wins "
        f"and {figures.losses_checked:,} of {figures.unwinnable:,} losses."
    )
    # A few first deals can all be wins, or in a sample, by chance.
    if 1000 <= figures.first_deals_checked < figures.deals:
        text += f" That includes every one of the first {figures.first_deals_checked:,} deals."
    return text


def verdicts(figures: Figures) -> TextTable:
    digits = 3 if figures.deals > 100_000 else 2
    note = checks(figures)
    if figures.unknown:
        note += (
            f" Unknown: {some(figures.unknown_examples, figures.unknown)}. The intervals of won"
            " and lost deals allow for all the unknown ones going either way."
        )
    shares = [
        ("Winnable", figures.winnable, figures.winnable_interval),
        ("Unwinnable", figures.unwinnable, figures.unwinnable_interval),
        ("Unknown", figures.unknown, figures.unknown_interval),
    ]
    if figures.won is not None and figures.won_interval and figures.won_of_winnable_interval:
        shares.append((f'Won by the player "{figures.player}"', figures.won, figures.won_interval))
        note += (
            " The player saw no hidden card, and the checker replayed all its games. Of the "
            f"winnable deals it won {percent(figures.won, max(figures.winnable, figures.won), 1)} "
            f"({span(figures.won_of_winnable_interval, 1)})."
        )
    return TextTable(
        "Verdicts",
        ["Verdict", "Deals", "Share", "95% Wilson interval"],
        [
            [name, f"{count:,}", percent(count, figures.deals, digits), span(interval, digits)]
            for name, count, interval in shares
        ],
        note,
    )


def links(figures: Figures) -> str:
    found = "-" if figures.mean_links is None else f"{figures.mean_links:.4f}"
    if interval := figures.mean_links_interval:
        found += f" (95% interval {interval.low:.4f}\u2013{interval.high:.4f})"
    return (
        f"A link is a card that lies on the next higher card of its suit. Mean same-suit links: "
        f"{found}. The exact expectation for a fresh deal is {figures.expected_links:.4f}."
    )


def no_first_move(figures: Figures) -> str:
    count = figures.no_first_move
    if not count:
        return "Deals with no first move: 0."
    return (
        f"Deals with no first move: {count:,} ({percent(count, figures.deals)}): "
        f"{some(figures.no_first_move_examples, count)}."
    )


def effort(figures: Figures) -> TextTable:
    def whole(value: float) -> str:
        return f"{value:,.0f}"

    measures: list[tuple[str, Distribution | None, Callable[[float], str]]] = [
        *((f"Positions, {verdict}", found, whole) for verdict, found in figures.positions.items()),
        ("Time a deal", figures.seconds, duration),
        ("Moves to win", figures.moves, whole),
    ]
    return TextTable(
        "Search effort and solution length",
        ["Measure", "Median", "99%", "Most"],
        [
            [name, *map(show, (found.median, found.p99, found.max))]
            for name, found, show in measures
            if found
        ],
        "Solutions are the first found, not shortened.",
    )


def deaths(figures: Figures) -> TextTable:
    lost, counts = figures.lost_deals, figures.lost_deals.dead_after
    rows = []
    for moves in (0, 1, 2, 3, 5, 10, 20):
        dead = sum(count for depth, count in counts.items() if depth <= moves)
        rows.append([counted(moves, "move"), f"{dead:,}", percent(dead, figures.unwinnable, 1)])
    note = "A deal is dead after n moves if all that can ever be reached is within n moves."
    if lost.too_large:
        note += (
            f" Not mapped, and so counted in no row: {counted(lost.too_large, 'lost deal')} "
            f"with over {features_of(figures.played).most_reachable:,} positions."
        )
    seen = f"{lost.without_search:,} ({percent(lost.without_search, figures.unwinnable, 1)})"
    note += f" Losses that the solver saw in the deal itself, with no search: {seen}."
    return TextTable("How early lost deals die", ["Dead after", "Deals", "Of the lost"], rows, note)


def feature_title(figures: Figures, feature: str) -> str:
    return features_of(figures.played).columns[feature].title


def grouped(rates: list[WinRate]) -> list[tuple[str, WinRate]]:
    """Win rates with their labels. Where values are many, the high ones are pooled.

    The low ones never are: it is there that one more makes all the difference.
    """

    def bounds(rate: WinRate) -> tuple[int, int]:
        stands_alone = len(rates) <= _MOST_GROUPS or rate.value < 10
        width = 1 if stands_alone else 2 if rate.value < 20 else 5
        start = rate.value - rate.value % width
        return start, start + width - 1

    groups = []
    for (start, end), group in groupby(rates, bounds):
        pooled = list(group)
        counts = (sum(getattr(rate, verdict) for rate in pooled) for verdict in VERDICTS)
        label = f"{start}\u2013{end}" if end > start else str(start)
        groups.append((label, WinRate.of(start, *counts)))
    return groups


def win_rate(figures: Figures, feature: str) -> TextTable:
    return TextTable(
        f"Win rate by {feature_title(figures, feature)}",
        ["Number", "Deals", "Won", "95% interval", "Unknown"],
        [
            [
                label,
                f"{rate.deals:,}",
                percent(rate.winnable, rate.deals, 1),
                span(rate.winnable_interval, 1),
                f"{rate.unknown:,}",
            ]
            for label, rate in grouped(figures.win_rate_by[feature])
        ],
    )


def hardest(figures: Figures) -> TextTable:
    return TextTable(
        "The hardest deals",
        ["Deal", "Verdict", "Positions", "Time"],
        [
            [hard.deal, hard.verdict, f"{hard.positions:,}", duration(hard.seconds)]
            for hard in figures.hardest
        ],
        "Any command takes a deal of a study as DIR:NAME.",
    )
