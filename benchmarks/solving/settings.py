"""What the command line sets for every section."""

from typing import NamedTuple


class Settings(NamedTuple):
    scale: float
    seed: int
    jobs: int

    def size(self, full: int) -> int:
        return max(1, round(full * self.scale))
