"""The whole program as a user runs it."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from solving.settings import Settings
from solving.tables import duration, print_figures

_PROGRAM = Path(sys.executable).with_name("simplesimon")


class Cost(NamedTuple):
    wall: float
    cpu: float


def first_answer(settings: Settings) -> None:
    """from starting `simplesimon solve 116` to its end"""
    commands: dict[str, tuple[str | Path, ...]] = {
        "simplesimon solve 116": (_PROGRAM, "solve", "116"),
        "Python doing nothing": (sys.executable, "-c", ""),
    }
    rounds = [[_cost(*each).wall for each in commands.values()] for _ in range(settings.size(21))]
    medians = (duration(median(times)) for times in zip(*rounds, strict=True))
    print_figures(dict(zip(commands, medians, strict=True)))


def scaling(settings: Settings) -> None:
    """`simplesimon solve 1-100000 --quick --json` on one core and on all"""
    command = ("solve", f"1-{settings.size(100_000)}", "--quick", "--json", "--jobs")
    one, every = (_cost(_PROGRAM, *command, str(jobs)) for jobs in (1, settings.jobs))
    figures = {
        "--jobs 1": f"{duration(one.wall)}, with {duration(one.cpu)} of CPU time",
        f"--jobs {settings.jobs}": f"{duration(every.wall)}: {one.wall / every.wall:.2f}x as fast",
    }
    print_figures(figures)


def _cost(*command: str | Path) -> Cost:
    began, used = time.perf_counter(), _children_seconds()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return Cost(time.perf_counter() - began, _children_seconds() - used)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
