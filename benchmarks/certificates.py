"""Writes and checks the certificate of each lost deal, and times the replay of the wins.

scripts/uv run python benchmarks/certificates.py [FIRST LAST]
"""

import argparse
import contextlib
import io
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from simplesimon import deal, solve
from simplesimon.cli.main import main as command
from simplesimon.verify import check_certificate, check_win

HARD_DEAL = 10630
WINS_TIMED = 1000


class Loss(NamedTuple):
    size: int
    writing: float
    checking: float


def certify(number: int, path: Path) -> Loss:
    began = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        words = ["solve", str(number), "--json", "--quick", "--jobs", "1", "--certificate"]
        if command([*words, str(path)]) != 0:
            raise SystemExit(f"deal {number} got no certificate")
    position, data = deal(number), path.read_bytes()
    written = time.process_time()
    check_certificate(position, data)
    return Loss(len(data), written - began, time.process_time() - written)


def replay_seconds(numbers: list[int]) -> float:
    wins = [(position, solve(position, quick=True).moves) for position in map(deal, numbers)]
    began = time.process_time()
    for position, moves in wins:
        check_win(position, moves)
    return (time.process_time() - began) / len(wins)


def figures(lost: list[int], won: list[int]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "certificate")
        losses = [certify(number, path) for number in lost]
        hard = certify(HARD_DEAL, path)
    sizes, writing, checking = zip(*losses, strict=True)
    return {
        "Median size, bytes": median(sizes),
        "Largest, bytes": max(sizes),
        f"Solving and writing all {len(lost):,}, ms": 1e3 * sum(writing),
        f"Checking all {len(lost):,}, ms": 1e3 * sum(checking),
        "Checking the median one, ms": 1e3 * median(checking),
        "Checking the slowest one, ms": 1e3 * max(checking),
        f"Deal {HARD_DEAL}: size, bytes": hard.size,
        f"Deal {HARD_DEAL}: solving and writing, ms": 1e3 * hard.writing,
        f"Deal {HARD_DEAL}: checking, ms": 1e3 * hard.checking,
        "Replaying a win, µs": 1e6 * replay_seconds(won),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("first", nargs="?", type=int, default=1)
    parser.add_argument("last", nargs="?", type=int, default=5000)
    args = parser.parse_args()
    verdicts = {n: solve(deal(n), quick=True).verdict for n in range(args.first, args.last + 1)}
    lost = [number for number, verdict in verdicts.items() if verdict == "unwinnable"]
    won = [number for number, verdict in verdicts.items() if verdict == "winnable"][:WINS_TIMED]
    if not (lost and won):
        parser.error("the range must have a lost deal and a winnable one")
    print("| Measure | Figure |\n|---|--:|")
    for name, figure in figures(lost, won).items():
        print(f"| {name} | {shown(figure)} |")


def shown(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 10 else f"{figure:.2g}"


if __name__ == "__main__":
    main()
