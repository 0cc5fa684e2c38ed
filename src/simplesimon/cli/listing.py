"""Answers for many deals: worked out on threads, printed in order, and summed up."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple, TypeVar

from simplesimon.cli.terminal import error_text
from simplesimon.formats.text import counted
from simplesimon.sources import BadDeal

Item = TypeVar("Item")

UNKNOWN = "unknown"
UNREADABLE = "unreadable"


class Answer(NamedTuple):
    """For one deal or a batch: each deal's outcome, and what to print."""

    outcomes: Sequence[str]
    text: str
    errors: str = ""
    least_status: int = 0  # Above 0 if something else that was asked for could not be done.
    remarks: Sequence[str] = ()  # For the summary, which says each once.

    @property
    def status(self) -> int:
        if UNREADABLE in self.outcomes:
            return 2
        return max(self.least_status, int(UNKNOWN in self.outcomes))

    def show(self) -> int:
        print(self.text, end="", flush=True)
        print(self.errors, end="", file=sys.stderr)
        return self.status


def unreadable(deal: BadDeal) -> Answer:
    return Answer([UNREADABLE], "", error_text(deal.error))


class Listing(NamedTuple):
    """`outcomes` are always counted in the summary, and `remark` ends it."""

    outcomes: Sequence[str]
    total: int | None
    jobs: int
    is_for_people: bool
    remark: str

    def show(
        self,
        answer: Callable[[Item], Answer],
        items: Iterable[Item],
        interrupt: Callable[[], None],
        **pace: int,
    ) -> int:
        """Print the answers as they come, and give the exit status. `pace` is `in_order`'s."""
        from simplesimon.cli.progress import ProgressBar
        from simplesimon.solver.threads import in_order

        began = time.perf_counter()
        tally = Counter(dict.fromkeys(self.outcomes, 0))
        status, remarks = 0, {self.remark: True}
        jobs = min(self.jobs, self.total or self.jobs)
        with (
            closing(ProgressBar(self.total)) as bar,
            closing(in_order(answer, items, jobs, interrupt, **pace)) as ticks,
        ):
            for answers in ticks:
                bar.write("".join(each.text for each in answers), sys.stdout)
                bar.write("".join(each.errors for each in answers), sys.stderr)
                tally.update(chain.from_iterable(each.outcomes for each in answers))
                status = max([status, *(each.status for each in answers)])
                remarks.update((f". {said}", True) for each in answers for said in each.remarks)
                bar.update(tally.total(), _counts(tally))
        seconds = time.perf_counter() - began
        summary = f"{counted(tally.total(), 'deal')} in {seconds:.1f} s: {_counts(tally)}"
        print(summary, *remarks, sep="", file=sys.stdout if self.is_for_people else sys.stderr)
        return status


def _counts(tally: Counter[str]) -> str:
    return ", ".join(f"{count} {outcome}" for outcome, count in tally.items())
