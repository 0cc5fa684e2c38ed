"""The solver's benchmark. docs/benchmark.md has the method.

scripts/uv run python benchmarks/solver.py [SECTION ...] [--scale 0.1]
"""

import argparse
import os
import platform
import random
import sys
from pathlib import Path

from solving import against_peer, calls, lengths, program, tail
from solving.settings import Settings

from simplesimon.cli.options import add_jobs, positive_float

SECTIONS = {
    "peer": against_peer.numbered,
    "fresh": against_peer.fresh,
    "hints": calls.hints,
    "python": calls.python,
    "javascript": calls.javascript,
    "million": tail.million,
    "midgame": tail.midgame,
    "cores": tail.cores,
    "short": lengths.default,
    "shortest": lengths.shortest,
    "start": program.first_answer,
    "jobs": program.scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Measures the solver beside Freecell Solver.",
        epilog="sections:\n" + "\n".join(f"  {n:<10} {s.__doc__}" for n, s in SECTIONS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument(
        "--scale", type=positive_float, default=1.0, help="the share of each sample to take"
    )
    parser.add_argument("--seed", type=int, help="of the random samples (default: a new one)")
    parser.add_argument(
        "--beside", type=Path, metavar="DIR", help="where pip --target installed another version"
    )
    add_jobs(parser)
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]!r}: choose from {', '.join(SECTIONS)}")
    seed = random.randrange(10**9) if args.seed is None else args.seed
    settings = Settings(args.scale, seed, args.jobs, args.beside and args.beside.resolve())
    print(f"{_processor()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print(f"Python {platform.python_version()}, seed {seed}, scale {args.scale:g}")
    for name in args.sections or SECTIONS:
        print(f"\n## {name}: {SECTIONS[name].__doc__}\n", flush=True)
        SECTIONS[name](settings)
        sys.stdout.flush()


def _processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


if __name__ == "__main__":
    main()
