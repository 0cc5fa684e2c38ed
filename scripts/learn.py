"""Makes cpp/simon/search/weights.hpp, the costs that steer the search, from its own results.

    scripts/uv run --extra study python scripts/learn.py

The search plays some deals. Each position that it visits is then labelled: 0 if the win did not
pass through it, and otherwise more, the nearer the win was. The cost becomes the logistic
regression of those labels on the position's terms, and the search plays the next deals with it.

Each attempt of a portfolio learns from the deals that the attempts before it miss, so they come
out unlike each other. The deals lie above 1,000,000, apart from all that the solver is measured on.
"""

import ctypes
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simplesimon.deals import DealRange
from simplesimon.solver.batches import solve_batch
from simplesimon.solver.core import VERDICTS

ROOT = Path(__file__).resolve().parents[1]
SIMON = ROOT / "cpp" / "simon"
_STRUCT = (SIMON / "search" / "cost.hpp").read_text().partition("struct Weights")[2]
SETTINGS = re.findall(r"int (\w+);", _STRUCT.partition("};")[0])
FIRST_DEAL = 1_000_001
COST_PER_LOGIT = 64
ROUNDS = 12
# Each round weighs the lessons of the rounds before it by this much, as their engine was worse.
MEMORY = 0.6
RIDGE = 20.0

Costs = NDArray[np.float64]  # Of each term, and last a constant, which no search needs.


class Plan(NamedTuple):
    """How far one attempt may search, and how it learns."""

    limit: int
    deals_a_round: int
    discount: float  # A label is this to the power of the strides that are left.
    settings: dict[str, int]


def _settings(crowding: int, idle: int, untidy: int, **more: int) -> dict[str, int]:
    crowded = {"crowded_stage": crowding, "crowded_skeleton": crowding}
    return crowded | {"idle": idle, "untidy": untidy, "split": 80} | more


ATTEMPTS = (
    Plan(120, 3000, 0.75, _settings(13, 110, 125, haste=1, count_after=18, ample=2)),
    Plan(400, 1000, 0.9, _settings(15, 60, 18, ample=2)),
    Plan(1200, 250, 0.95, _settings(16, 60, 0, ample=4)),
    Plan(4000, 60, 0.95, _settings(20, 4, 20, ample=4)),
)


class Engine:
    """The search of learning.cpp."""

    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        self.terms: int = library.terms()

    def run(
        self, plan: Plan, costs: Costs, boards: list[bytes]
    ) -> tuple[list[int], NDArray[np.int8]]:
        """Each board's work, below zero if it is not won; and the lessons."""
        settings = np.array([plan.settings.get(name, 0) for name in SETTINGS], np.intc)
        weights = settings.tobytes() + rounded(costs).tobytes() + bytes(settings.itemsize)
        scores, taught = (ctypes.c_int * len(boards))(), ctypes.c_size_t()
        questions = weights, plan.limit, b"".join(boards), len(boards)
        lessons = self._library.run_search(*questions, scores, ctypes.byref(taught))
        return list(scores), np.ctypeslib.as_array(lessons, (taught.value, 1 + self.terms))

    def learn(self, plan: Plan, costs: Costs, boards: list[bytes]) -> Costs:
        """Newton's method. What the earlier rounds taught is kept as a quadratic."""
        stream = cycle(boards)
        known = RIDGE * np.eye(len(costs))
        for _ in range(ROUNDS):
            _, lessons = self.run(plan, costs, list(islice(stream, plan.deals_a_round)))
            strides = lessons[:, 0]
            labels = np.where(strides < 0, 0, plan.discount**strides)
            terms = np.column_stack([lessons[:, 1:], np.ones_like(strides)]).astype(np.float32)
            before = costs
            for _ in range(3):
                chance = 1 / (1 + np.exp(terms @ costs.astype(np.float32)))
                spread = terms * np.sqrt(chance * (1 - chance))[:, None]
                curve = known + spread.T @ spread
                slope = (labels - chance).astype(np.float32) @ terms + known @ (costs - before)
                step = np.linalg.solve(curve, slope)
                costs = costs - step / max(1, np.abs(step).max())
            known = MEMORY * curve + (1 - MEMORY) * RIDGE * np.eye(len(costs))
        return costs

    def portfolio(self, plans: tuple[Plan, ...], boards: list[bytes]) -> list[tuple[Plan, Costs]]:
        attempts, costs = [], self.first_guess()
        for plan in plans:
            if len(boards) >= plan.deals_a_round:  # Or there are too few to learn from.
                costs = self.learn(plan, costs, boards)
            attempts.append((plan, costs))
            boards = list(self._missed(plan, costs, boards))
            print(f"{plan.limit} positions leave {len(boards)}", file=sys.stderr)
        return attempts

    def _missed(self, plan: Plan, costs: Costs, boards: list[bytes]) -> Iterator[bytes]:
        """A few at a time, as their lessons take memory."""
        for start in range(0, len(boards), plan.deals_a_round):
            some = boards[start : start + plan.deals_a_round]
            scores, _ = self.run(plan, costs, some)
            yield from (board for board, score in zip(some, scores, strict=True) if score < 0)

    def first_guess(self) -> Costs:
        """Each card that is not on its own parent costs the same. Its terms come first."""
        costs = np.zeros(self.terms + 1)
        costs[: 4 * 13], costs[-1] = 0.1, -2
        return costs


def rounded(costs: Costs) -> NDArray[np.int8]:
    return np.clip(np.rint(costs[:-1] * COST_PER_LOGIT), -127, 127).astype(np.int8)


def build(folder: str) -> ctypes.CDLL:
    sources = [SIMON / f"{part}.cpp" for part in ("board", "position", "count", "search/cost")]
    unit = "".join(f'#include "{file}"\n' for file in [*sources, ROOT / "scripts" / "learning.cpp"])
    flags = "-std=c++20", "-O3", "-shared", "-fPIC", "-fno-semantic-interposition"
    path = f"{folder}/learning.so"
    command = [os.environ.get("CXX", "c++"), *flags, f"-I{ROOT / 'cpp'}", "-xc++", "-", "-o", path]
    subprocess.run(command, input=unit.encode(), check=True)
    library = ctypes.CDLL(path)
    library.run_search.restype = ctypes.POINTER(ctypes.c_int8)
    return library


def winnable_boards(count: int) -> list[bytes]:
    deals = DealRange("", FIRST_DEAL, FIRST_DEAL + count - 1)
    batch = solve_batch(deals, max_positions=200_000)
    size = len(batch.boards) // count
    return [
        batch.boards[size * index : size * (index + 1)]
        for index, verdict in enumerate(batch.verdicts)
        if VERDICTS[verdict] == "winnable"
    ]


def initializer(plan: Plan, costs: Costs) -> str:
    settings = " ".join(f".{name} = {plan.settings.get(name, 0)}," for name in SETTINGS)
    terms = ", ".join(map(str, rounded(costs)))
    lines = [*textwrap.wrap(settings.replace(" = ", "="), 96), ".terms={"]
    lines += [*textwrap.wrap(terms, 96), "}"]
    return "{" + "".join(f"\n    {line}" for line in lines) + "\n}"


def array(name: str, attempts: list[tuple[Plan, Costs]]) -> str:
    listed = "".join(f"{{{plan.limit}, {initializer(plan, costs)}}},\n" for plan, costs in attempts)
    kind = f"std::array<Attempt<Weights>, {len(attempts)}>"
    return f"inline constexpr {kind} {name}{{{{\n{listed}}}}};\n\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        attempts = Engine(build(folder)).portfolio(ATTEMPTS, winnable_boards(600_000))
    (SIMON / "search" / "weights.hpp").write_text(
        "// Made by scripts/learn.py.\n// clang-format off\n#pragma once\n\n"
        '#include "search/portfolio.hpp"\n#include "simon/search/cost.hpp"\n\n'
        "namespace patience::simon {\n\n"
        + array("kAttempts", attempts)
        + "}  // namespace patience::simon\n"
    )


if __name__ == "__main__":
    main()
