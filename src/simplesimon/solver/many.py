"""Solving many deals, side by side."""

import os
from collections.abc import Callable, Generator, Iterable
from contextlib import closing

from simplesimon.deals import deal
from simplesimon.errors import InputError
from simplesimon.games import Position
from simplesimon.solver.core import Cancel, check_count
from simplesimon.solver.solving import Result, solve
from simplesimon.solver.threads import Done, Item, in_order


def usable_cores() -> int:
    """The cores that this process may run on, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def solve_many(
    deals: Iterable[Position | int | str],
    *,
    jobs: int | None = None,
    game: str = "simple-simon",
    rules: str | None = None,
    quick: bool = False,
    shortest: bool = False,
    max_positions: int | None = None,
    timeout: float | None = None,
    memory_mb: int | None = None,
    cancel: Cancel | None = None,
) -> Generator[Result, None, None]:
    """The result of `solve` for each position, or each numbered deal of `game`, in their order.

    `deals` may be endless: the `jobs` threads keep only a bounded way ahead of the reader, and
    closing the iterator stops them. The budgets hold for each deal.
    """
    if isinstance(deals, str | Position):
        raise InputError("solve_many takes several deals, such as a list or a range")

    def answer(one: Position | int | str, stop: Cancel) -> Result:
        position = one if isinstance(one, Position) else deal(one, game=game)
        return solve(
            position,
            quick=quick,
            shortest=shortest,
            max_positions=max_positions,
            timeout=timeout,
            memory_mb=memory_mb,
            cancel=stop,
            rules=rules,
        )

    return side_by_side(answer, deals, jobs, cancel)


def side_by_side(
    answer: Callable[[Item, Cancel], Done],
    items: Iterable[Item],
    jobs: int | None,
    cancel: Cancel | None,
) -> Generator[Done, None, None]:
    """The answers in the order of the items. Each must end when its `Cancel` says so."""
    threads = usable_cores() if jobs is None else jobs
    check_count("jobs", threads)
    stop = Cancel(cancel)

    def answers() -> Generator[Done, None, None]:
        ticks = in_order(lambda item: answer(item, stop), items, threads, stop.cancel)
        with closing(ticks) as batches:
            for batch in batches:
                yield from batch

    return answers()
