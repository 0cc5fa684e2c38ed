"""Solves deals and makes their rows, a column at a time: Python's share must stay small."""

from dataclasses import asdict
from functools import cache
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from simplesimon.solver import explore
from simplesimon.solver.batches import Batch, solve_batch
from simplesimon.solver.core import SPENT, VERDICTS, decoded_moves
from simplesimon.study.backlog import where
from simplesimon.study.features import features_of
from simplesimon.study.features.boards import Boards, sizes
from simplesimon.study.manifest import StoredBudget
from simplesimon.study.plan import ChunkDeals
from simplesimon.study.schema import numbers, schema

_Number = TypeVar("_Number", bound=np.generic)


def new_rows(deals: ChunkDeals, budget: StoredBudget) -> pa.Table:
    """A row for each deal, with no verdict checked yet."""
    batches = [solve_batch(some, **asdict(budget)) for some in deals.batches()]
    names = pa.array(deals.names(), pa.string())
    verdicts = pa.array(VERDICTS).take(_joined(batches, "verdicts", np.uint8))
    won, lost = pc.equal(verdicts, "winnable"), pc.equal(verdicts, "unwinnable")
    moves = sizes(one.offsets[4:] for one in batches)
    boards = Boards(deals, [(one.boards, one.board_ends) for one in batches])
    columns = {
        "deal": names,
        "verdict": verdicts,
        "solution": pc.if_else(won, _solutions(_joined(batches, "codes", np.uint16), moves), None),
        "moves": pc.if_else(won, moves, None),
        "positions": _joined(batches, "work", np.uint64)[::3],
        "seconds": _joined(batches, "seconds", np.float64),
        "checked": np.zeros(len(deals), np.bool_),
        "spent": pa.array(SPENT).take(_joined(batches, "spent", np.uint8)),
        "budget": pc.if_else(pc.or_(won, lost), None, str(budget)),
        **_extents(deals, where(lost)),
        **{name: each.measure(boards) for name, each in features_of(deals.game).columns.items()},
        "number": numbers(names),
        "board": boards.texts(),
        "rules": pa.repeat(deals.game.rules, len(deals)),
    }
    return pa.table(columns, schema(deals.game))


def _joined(batches: list[Batch], buffer: str, kind: type[_Number]) -> NDArray[_Number]:
    return np.frombuffer(b"".join(getattr(batch, buffer) for batch in batches), kind)


def _solutions(codes: NDArray[np.uint16], lengths: NDArray[np.int64]) -> pa.Array:
    used = np.bincount(codes) > 0
    words = pa.array(map(_word, np.flatnonzero(used).tolist()), pa.string())
    places = np.cumsum(used, dtype=np.int32) - 1
    ends = np.cumsum(np.append(0, lengths), dtype=np.int32)
    return pc.binary_join(pa.ListArray.from_arrays(ends, words.take(places[codes])), " ")


@cache
def _word(code: int) -> str:
    return decoded_moves(np.uint16(code).tobytes())[0].brief()


def _extents(deals: ChunkDeals, lost: list[int]) -> dict[str, list[int | None]]:
    reachable: list[int | None] = [None] * len(deals)
    dead_after = reachable.copy()
    most = features_of(deals.game).most_reachable
    for row in lost:
        if extent := explore(deals.position(row), most):
            reachable[row], dead_after[row] = extent
    return {"reachable": reachable, "dead_after": dead_after}
