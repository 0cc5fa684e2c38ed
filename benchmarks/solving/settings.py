"""What the command line sets for every section."""

from pathlib import Path
from typing import NamedTuple


class Settings(NamedTuple):
    scale: float
    seed: int
    jobs: int
    beside: Path | None  # Where another version is installed.

    def size(self, full: int) -> int:
        return max(1, round(full * self.scale))
