"""The solver. This is the only package that imports the compiled core."""

from simplesimon.solver.core import (
    DEFAULT_MAX_POSITIONS,
    DEFAULT_MEMORY_MB,
    Budgets,
    Cancel,
    Spent,
    Verdict,
    encoded,
)
from simplesimon.solver.many import solve_many, usable_cores
from simplesimon.solver.solving import Result, Work, explore, solve

__all__ = [
    "DEFAULT_MAX_POSITIONS",
    "DEFAULT_MEMORY_MB",
    "Budgets",
    "Cancel",
    "Result",
    "Spent",
    "Verdict",
    "Work",
    "encoded",
    "explore",
    "solve",
    "solve_many",
    "usable_cores",
]
