"""Two ways to do one job, which take turns in one process so that both meet the same machine."""

import importlib
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder
from itertools import starmap
from pathlib import Path
from types import ModuleType
from typing import Any

from simplesimon._core import Flag  # noqa: TID251

ITEMS_A_TURN = 100

# What to do, and the arguments of each call.
Side = tuple[Callable[..., object], Sequence[tuple[Any, ...]]]


def times_as_fast(ours: Side, other: Side) -> str:
    seconds = [0.0, 0.0]
    for start in range(0, len(ours[1]), ITEMS_A_TURN):
        for index, (work, items) in enumerate((ours, other)):
            turn = items[start : start + ITEMS_A_TURN]
            began = time.process_time()
            deque(starmap(work, turn), maxlen=0)
            seconds[index] += time.process_time() - began
    new, old = (1e6 * each / len(ours[1]) for each in seconds)
    return f"{new:.1f} against {old:.1f} microseconds: {old / new:.1f} times as fast"


@cache
def installed_in(folder: Path) -> ModuleType:
    """The package as `pip install --target` left it there, loaded beside our own."""
    from unittest.mock import patch  # It would add to the peak memory of the other sections.

    with (
        patch.dict(sys.modules),
        patch.object(sys, "path", [str(folder), *sys.path]),
        patch.object(sys, "meta_path", [BuiltinImporter, FrozenImporter, PathFinder]),
        warnings.catch_warnings(action="ignore"),  # Both cores have a Flag, and must share ours.
    ):
        for name in [name for name in sys.modules if name.partition(".")[0] == "simplesimon"]:
            del sys.modules[name]
        package = importlib.import_module("simplesimon")
        if not Path(package.__file__ or "").is_relative_to(folder):
            raise SystemExit(f"simplesimon is not installed in {folder}")
        vars(importlib.import_module("simplesimon._core")).setdefault("Flag", Flag)
        for name in "Move", "Position", "deal", "solve":  # Loaded later, they would be ours.
            setattr(package, name, getattr(package, name))
    return package
