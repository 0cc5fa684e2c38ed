"""The counts that a running study gives its caller."""

from dataclasses import dataclass, field

VERDICTS = ("winnable", "unwinnable", "unknown")


@dataclass
class StudyProgress:
    """How far a study is.

    `done` counts the deals of the chunks that need no more work. Of the stored rows, `retries`
    are unknown and due for this larger budget, and `unchecked` are due for the checker.
    """

    planned: int = 0
    done: int = 0
    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0
    retries: int = 0
    unchecked: int = 0
    damaged: list[str] = field(default_factory=list)
    workers: int | None = None
    won: int = 0  # By the study's player.

    @property
    def stored(self) -> int:
        return self.winnable + self.unwinnable + self.unknown
