"""What `simplesimon study` says before, during and after its work."""

import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from simplesimon.cli.progress import ProgressBar
from simplesimon.errors import SimpleSimonError
from simplesimon.formats.solutions import thoughtful
from simplesimon.formats.text import counted, printable
from simplesimon.games import Game
from simplesimon.study.progress import StudyProgress
from simplesimon.study.report.numbers import duration

_SECONDS_A_LOG_LINE = 10


@contextmanager
def display() -> Iterator[Callable[[StudyProgress], None]]:
    """Gives the function that shows progress, and says how far a study came if it is stopped."""
    meter: _Meter | None = None

    def show(progress: StudyProgress) -> None:
        nonlocal meter
        meter = meter or _Meter(progress)
        meter.update()

    try:
        try:
            yield show
        finally:
            if meter:
                meter.bar.close()
    except (KeyboardInterrupt, SimpleSimonError):
        if meter:
            stored = f"{meter.progress.stored:,} of {meter.progress.planned:,} deals"
            print(f"Stopped with {stored} stored. The same command resumes.", file=sys.stderr)
        raise


class _Meter:
    """A bar on a terminal, or a line now and then in a log."""

    def __init__(self, progress: StudyProgress) -> None:
        for line in _opening_lines(progress):
            print(line, file=sys.stderr)
        self.progress = progress
        self.bar = ProgressBar(progress.planned)
        self._began = self._logged = time.monotonic()
        self._done_before = progress.done

    def update(self) -> None:
        now, progress = time.monotonic(), self.progress
        note = _verdicts(progress) + "; waiting for a worker" * (progress.workers == 0)
        self.bar.update(progress.done, note)
        if now > self._logged + _SECONDS_A_LOG_LINE and not sys.stderr.isatty():
            self._logged = now
            if gained := progress.done - self._done_before:
                left = (now - self._began) / gained * (progress.planned - progress.done)
                note += f"; {duration(left)} left"
            print(f"{progress.done:,} of {progress.planned:,}: {note}", file=sys.stderr)


def _opening_lines(progress: StudyProgress) -> Iterator[str]:
    for name in progress.damaged:
        yield f"{name} is damaged, and will be made again."
    if 0 < progress.stored < progress.planned:
        yield f"Resuming: {progress.stored:,} of {progress.planned:,} deals are stored."
    if progress.retries:
        yield f"Retrying {counted(progress.retries, 'unknown deal')} with the larger budget."
    if progress.unchecked:
        yield f"Checking {counted(progress.unchecked, 'stored verdict')}."


def closing_lines(
    progress: StudyProgress, game: Game, player: str | None, folder: Path
) -> Iterator[str]:
    yield f"{counted(progress.stored, 'deal')}: {_verdicts(progress)}{thoughtful(game)}."
    if player:
        yield f"The {player} player won {progress.won:,}."
    if progress.unknown:
        yield "Run it again with a larger budget to retry only the unknown deals."
    if progress.unchecked:
        yield f"The budget was too small to check {counted(progress.unchecked, 'lost deal')}."
    yield f"For the figures: simplesimon report {printable(shlex.quote(str(folder)))}"


def _verdicts(progress: StudyProgress) -> str:
    return (
        f"{progress.winnable:,} winnable, {progress.unwinnable:,} unwinnable, "
        f"{progress.unknown:,} unknown"
    )
