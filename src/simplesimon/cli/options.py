"""Arguments that several commands share."""

import argparse
import math
import re
from typing import TYPE_CHECKING, TypedDict

from simplesimon.errors import quote

if TYPE_CHECKING:
    import datetime

BUDGET_FLAGS = {"positions": "--max-positions", "time": "--timeout", "memory": "--memory"}
MOST_JOBS = 1024

_GROUPED = re.compile("[1-9][0-9]{0,2}(,[0-9]{3})+")


class Budget(TypedDict):
    """Keyword arguments for `solve`. None stands for the default."""

    max_positions: int | None
    timeout: float | None
    memory_mb: int | None


def add_budget(parser: argparse.ArgumentParser) -> None:
    # Here, because `verify` shares this module and must not load the solver.
    from simplesimon.solver import DEFAULT_MAX_POSITIONS, DEFAULT_MEMORY_MB

    group = parser.add_argument_group("budgets for each deal (a spent budget gives 'unknown')")
    group.add_argument(
        "--max-positions",
        type=positive_int,
        metavar="N",
        help=f"bound the work, repeatably (default: {DEFAULT_MAX_POSITIONS:,})",
    )
    group.add_argument("--timeout", type=positive_float, metavar="SECONDS", help="bound the time")
    group.add_argument(
        "--memory",
        type=positive_int,
        metavar="MB",
        help=f"bound the memory (default: {DEFAULT_MEMORY_MB})",
    )


def budget(args: argparse.Namespace) -> Budget:
    return Budget(max_positions=args.max_positions, timeout=args.timeout, memory_mb=args.memory)


def add_daily(parser: argparse._ActionsContainer, what: str) -> None:
    import datetime

    parser.add_argument(
        "--daily",
        nargs="?",
        type=date,
        const=datetime.date.today(),
        metavar="DATE",
        help=f"{what} of a day, such as 2027-01-31 (default: today)",
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    from simplesimon.solver import usable_cores

    parser.add_argument(
        "-j",
        "--jobs",
        type=_job_count,
        default=usable_cores(),
        metavar="N",
        help="how many cores to use (default: all, here %(default)s)",
    )


def add_force(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--force",
        action="store_true",
        help="replace a file that is not this command's own earlier output",
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        help="standard; pysolfc, kpat or aisleriot, for that program's; solvitaire; or the "
        "switches suits-may-stay, suits-stay and late-reserve, joined by commas (default: those "
        "that the board shows, or else standard)",
    )


def positive_int(text: str) -> int:
    """A whole number above zero, also as "1,000,000", "1_000_000" or "1e6"."""
    number = positive_float(text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    if not number.is_integer() or number > 2**53:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number of up to 15 digits")
    return int(number)


def positive_float(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a number above zero")
    return number


def date(text: str) -> "datetime.date":
    import datetime  # Solving a deal starts sooner without it.

    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{quote(text)} is not a date, such as 2027-01-31"
        ) from None


def _job_count(text: str) -> int:
    jobs = positive_int(text)
    if jobs > MOST_JOBS:
        raise argparse.ArgumentTypeError(f"the limit is {MOST_JOBS}")
    return jobs
