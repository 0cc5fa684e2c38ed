"""Many deals in one call to the core, which for an easy deal is less work than Python's share."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from simplesimon import _core
from simplesimon.deals import DealRange
from simplesimon.errors import InputError
from simplesimon.games import GAMES, Position
from simplesimon.solver.core import (
    QUICK,
    SPENT,
    VERDICTS,
    Cancel,
    budgets_for,
    decoded_moves,
    encoded,
)
from simplesimon.solver.solving import Result, Work

# Enough to make Python's share small, and few enough that results still come as a stream.
BATCH_DEALS = 256


@dataclass(frozen=True, slots=True)
class Batch:
    """The first wins found and the other verdicts, as flat buffers in the machine's byte order."""

    boards: bytes  # End to end, each as `encoded` gives it.
    board_ends: bytes  # uint32
    verdicts: bytes  # Indexes of VERDICTS.
    spent: bytes  # Indexes of SPENT.
    work: bytes  # uint64, three a deal: all positions, the prover's, the shortener's.
    seconds: bytes  # float64
    codes: bytes  # uint16, one a move, which `decoded_moves` reads.
    offsets: bytes  # uint32, one more than there are deals: where each one's codes begin.

    def results(self) -> Iterator[Result]:
        moves = decoded_moves(self.codes)
        work = memoryview(self.work).cast("Q")
        for verdict, spent, positions, proving, seconds, (begin, end) in zip(
            self.verdicts,
            self.spent,
            work[::3],
            work[1::3],
            memoryview(self.seconds).cast("d"),
            pairwise(memoryview(self.offsets).cast("I")),
            strict=True,
        ):
            shares = Work(positions - proving, proving)
            yield Result(
                VERDICTS[verdict], moves[begin:end], positions, seconds, SPENT[spent], None, shares
            )


def solve_batch(
    deals: DealRange | Sequence[Position],
    *,
    max_positions: int | None = None,
    timeout: float | None = None,
    memory_mb: int | None = None,
    cancel: Cancel | None = None,
) -> Batch:
    """As `solve` with `quick`, for each of a few thousand deals at most, all of one game."""
    budgets = budgets_for(max_positions, timeout, memory_mb, cancel)
    game, *others = (
        [deals.game] if isinstance(deals, DealRange) else {each.game for each in deals} or GAMES[:1]
    )
    if others:
        raise InputError("the positions of a batch must be of one game")
    boards, ends = encoded_boards(deals)
    return Batch(boards, ends, *_core.solve_boards(game.name, boards, ends, budgets, QUICK))


def encoded_boards(deals: DealRange | Sequence[Position]) -> tuple[bytes, bytes]:
    """The `boards` and `board_ends` of a batch."""
    if isinstance(deals, DealRange):
        boards = _core.deal_boards(deals.game.name, deals.prefix, str(deals.first), deals.count)
        sizes = [len(boards) // deals.count] * deals.count
    else:
        each = list(map(encoded, deals))
        boards, sizes = b"".join(each), list(map(len, each))
    return boards, array("I", accumulate(sizes)).tobytes()


def in_batches(deals: DealRange) -> Iterator[DealRange]:
    """A range of any length, cut for `solve_batch`."""
    for first in range(deals.first, deals.last + 1, BATCH_DEALS):
        yield replace(deals, first=first, last=min(first + BATCH_DEALS - 1, deals.last))
