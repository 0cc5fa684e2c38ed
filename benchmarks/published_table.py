"""Redoes Freecell Solver's table for PySol's first 5,000 deals, with our solver beside it.

scripts/uv run --extra study python benchmarks/published_table.py [--keep FILE]
"""

import argparse
import json
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from solving.peer import MAX_ITERATIONS, PRESETS, FreecellSolver

from simplesimon import board_text, deal, solve
from simplesimon.study.report.documents import markdown_table
from simplesimon.study.report.numbers import percent
from simplesimon.study.report.wording import TextTable

NUMBERS = range(1, 5001)


class Attempt(NamedTuple):
    verdict: str
    positions: int


def peer_attempts(keep: Path | None) -> dict[str, list[Attempt]]:
    if keep and keep.exists():
        outcomes = json.loads(keep.read_text())
    else:
        boards = [board_text(deal(number)).encode() for number in NUMBERS]
        outcomes = {preset: list(map(FreecellSolver(preset).solve, boards)) for preset in PRESETS}
        if keep:
            keep.write_text(json.dumps(outcomes))
    return {
        f"Freecell Solver, {preset}": [
            Attempt("winnable" if won else "unknown" if n >= MAX_ITERATIONS else "unwinnable", n)
            for won, n in found
        ]
        for preset, found in outcomes.items()
    }


def column(attempts: list[Attempt], ours: list[Attempt]) -> dict[str, str]:
    def share(count: int, whole: int = len(NUMBERS)) -> str:
        return f"{count:,} ({percent(count, whole, 1)})"

    wins, losses, unknown = (
        [attempt.positions for attempt in attempts if attempt.verdict == verdict]
        for verdict in ("winnable", "unwinnable", "unknown")
    )
    truths = [(it.verdict, our.verdict) for it, our in zip(attempts, ours, strict=True)]
    return {
        "Solved": share(len(wins)),
        "Called unsolvable": share(len(losses)),
        "Of those, can be won": share(truths.count(("unwinnable", "winnable")), len(losses)),
        "Given up at the limit": share(len(unknown)),
        "Of those given up, can be won": f"{truths.count(('unknown', 'winnable')):,}",
        "Solved, though we call it lost": f"{truths.count(('winnable', 'unwinnable')):,}",
        "Median positions, solved": f"{median_low(wins):,}",
        "Median positions, called unsolvable": f"{median_low(losses):,}",
        **{
            f"Solved within {most:,} positions": share(sum(n <= most for n in wins))
            for most in (100, 1000)
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keep", type=Path, metavar="FILE", help="the peer's results, to reuse")
    results = (solve(deal(number), quick=True) for number in NUMBERS)
    solvers = peer_attempts(parser.parse_args().keep)
    ours = solvers["simplesimon"] = [Attempt(one.verdict, one.positions) for one in results]
    columns = [column(attempts, ours) for attempts in solvers.values()]
    rows = [[measure, *(each[measure] for each in columns)] for measure in columns[0]]
    print(markdown_table(TextTable("", ["Deals 1\u20135,000", *solvers], rows)))


if __name__ == "__main__":
    main()
