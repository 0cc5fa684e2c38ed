"""The study's benchmark. docs/study.md has the method and the figures.

scripts/uv run --extra study python benchmarks/study.py [--deals 200000]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from simplesimon.cli.options import positive_int
from simplesimon.study import chunks, new_rows, work
from simplesimon.study.folder import Folder
from simplesimon.study.reading import read_study
from simplesimon.study.report.tally import gather
from simplesimon.study.running import run_study

BILLION = 10**9
CLUSTER_CORES = 256
_MEASURED_COMMAND = """
import resource, sys
from simplesimon.cli.main import main
assert main(sys.argv[1:]) == 0
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


class Timing(NamedTuple):
    deals: int
    seconds: float
    own_mb: float
    positions: int
    stored_bytes: int


def time_command(deals: int, jobs: int) -> Timing:
    """The whole command, start-up included."""
    with tempfile.TemporaryDirectory() as out:
        words = ["study", f"1-{deals}", "--jobs", str(jobs), "--out", out]
        began = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", _MEASURED_COMMAND, *words], capture_output=True, check=True
        )
        seconds = time.perf_counter() - began
        own_kb = int(done.stdout.splitlines()[-1])
        positions = sum(read_study(out, ["positions"])["positions"].to_pylist())
        size = sum(file.stat().st_size for file in Path(out).iterdir())
    timing = Timing(deals, seconds, own_kb / 1024, positions, size)
    print(f"| {deals:,} | {jobs} | {seconds:.1f} s | {timing.own_mb:.0f} MB |", flush=True)
    return timing


def phase_costs(deals: int) -> Counter[str]:
    """Nanoseconds of processor time in each part of the real work on a chunk, in this process."""
    spent: Counter[str] = Counter()

    def timed(phase: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **options: Any) -> Any:
            began = time.thread_time_ns()
            result = function(*args, **options)
            spent[phase] += time.thread_time_ns() - began
            return result

        return call

    phases = {
        "dealing and solving": (new_rows, "solve_batch"),
        "mapping lost deals": (new_rows, "_extents"),
        "replaying wins": (work, "_checked"),
        "compressing and sealing": (chunks, "encode"),
    }
    with ExitStack() as stack:
        out = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        run_study("1-100", out / "warm-up", jobs=1)
        for phase, (module, name) in phases.items():
            stack.enter_context(patch.object(module, name, timed(phase, getattr(module, name))))
        began = time.thread_time_ns()
        run_study(f"1-{deals}", out / "timed", jobs=1)
        spent["features and the rest"] = time.thread_time_ns() - began - spent.total()
        timed("the report's figures", gather)(Folder.open(out / "timed"))
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how `simplesimon study` scales.")
    parser.add_argument("--deals", type=positive_int, default=200_000, help="of the larger runs")
    deals = parser.parse_args().deals
    print(f"{os.cpu_count()} cores\n")

    print("| Deals | Cores | Time | Memory of the main process |\n|---|---|---|---|")
    tenth, one_core, two_cores = map(time_command, (deals // 10, deals, deals), (1, 1, 2))
    print(f"\n- Two cores give {one_core.seconds / two_cores.seconds:.2f} times one.")
    print(
        f"- Ten times the deals hold {one_core.positions / tenth.positions:.1f} times the "
        f"positions, and take {one_core.seconds / tenth.seconds:.1f} times as long, "
        f"in {one_core.own_mb / tenth.own_mb:.2f} times the study's memory."
    )

    spent = phase_costs(deals // 2)
    parts = ", ".join(f"{name} {ns / 1000 / (deals // 2):.0f}" for name, ns in spent.most_common())
    print(f"- Microseconds a deal: {parts}.")

    core_hours = 2 * two_cores.seconds / deals * BILLION / 3600
    print(
        f"- A billion deals at this rate: {core_hours:.0f} core-hours, or "
        f"{60 * core_hours / CLUSTER_CORES:.0f} minutes on {CLUSTER_CORES} cores, and "
        f"{two_cores.stored_bytes / deals:.0f} GB."
    )


if __name__ == "__main__":
    main()
