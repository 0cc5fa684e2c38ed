"""Timing solves, in processes of their own so that each has its own peak memory."""

import multiprocessing
import re
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

from simplesimon import Position, board_text, deal
from simplesimon.solver import Result, Work, solve
from solving.peer import FreecellSolver

OURS = "simplesimon"
BASELINE = "the-last-mohican"
_DEALS_A_TURN = 100


class Trial(NamedTuple):
    number: int
    verdict: str
    cpu_seconds: float
    work: Work


class Run(NamedTuple):
    trials: list[Trial]
    peak_mb: float

    @property
    def cpu_seconds(self) -> float:
        return sum(trial.cpu_seconds for trial in self.trials)

    def numbers(self, verdict: str) -> list[int]:
        return [trial.number for trial in self.trials if trial.verdict == verdict]


@cache
def race(numbers: Sequence[int], *solvers: str) -> dict[str, Run]:
    """The solvers take turns, one at a time, so that a drift in the machine's speed hits all."""
    trials: dict[str, list[Trial]] = {solver: [] for solver in solvers}
    spawn = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pools = {solver: stack.enter_context(ProcessPoolExecutor(1, spawn)) for solver in solvers}
        for start in range(0, len(numbers), _DEALS_A_TURN):
            turn = numbers[start : start + _DEALS_A_TURN]
            for solver, pool in pools.items():
                trials[solver] += pool.submit(_take_turn, solver, turn).result()
        return {s: Run(trials[s], pool.submit(_peak_mb).result()) for s, pool in pools.items()}


def replay(position: Position, result: Result) -> None:
    """A figure from a wrong win would be worthless, so stop at one."""
    end = position
    for move in result.moves:
        end = end.play(move)
    if end.is_won != (result.verdict == "winnable"):
        raise SystemExit(f"the moves do not bear out {result.verdict!r} for {position}")


def _take_turn(solver: str, numbers: Sequence[int]) -> list[Trial]:
    if solver != OURS:
        return [_time_peer(_peer(solver), number) for number in numbers]
    positions = [deal(number) for number in numbers]
    timed = [_time_ours(position) for position in positions]
    trials = []
    for number, position, (result, seconds) in zip(numbers, positions, timed, strict=True):
        replay(position, result)
        trials.append(Trial(number, result.verdict, seconds, result.work))
    return trials


def _time_ours(position: Position) -> tuple[Result, float]:
    began = time.process_time()
    result = solve(position, quick=True)
    return result, time.process_time() - began


_peer = cache(FreecellSolver)


def _time_peer(peer: FreecellSolver, number: int) -> Trial:
    board = board_text(deal(number)).encode()
    began = time.process_time()
    is_won, iterations = peer.solve(board)
    seconds = time.process_time() - began
    # It tries only some of the legal moves, so running out of them proves nothing.
    return Trial(number, "winnable" if is_won else "unknown", seconds, Work(iterations))


def _peak_mb() -> float:
    """From /proc, because getrusage carries over the peak of the parent process."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
