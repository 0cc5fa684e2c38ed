"""What a worker does: turns deals into the bytes of a chunk. It touches no file."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa

from simplesimon.errors import EvidenceError, SimpleSimonError
from simplesimon.games import Game, Move, Position
from simplesimon.solver import Result
from simplesimon.solver.certificates import check_loss
from simplesimon.study import chunks
from simplesimon.study.backlog import count_rows, to_check, to_retry
from simplesimon.study.folder import ChunkId
from simplesimon.study.manifest import Run, StoredBudget, program_version
from simplesimon.study.new_rows import new_rows
from simplesimon.study.plan import ChunkDeals, Piece
from simplesimon.study.playing import Entrant, with_games
from simplesimon.study.schema import PLAYED, schema
from simplesimon.verify import check_win


@dataclass(frozen=True)
class ChunkTask:
    """One chunk to make. Where it is `stored` already, only the rows that need it are redone."""

    chunk: ChunkId
    pieces: list[Piece]
    label: str
    game: Game
    format_version: int
    run: Run
    stored: bytes | None = None
    entrant: Entrant | None = None


@dataclass(frozen=True)
class FinishedChunk:
    """`data` is the file, or empty if the worker has stored it."""

    data: bytes
    counts: Counter[str]


def make_chunk(task: ChunkTask) -> FinishedChunk:
    run = task.run
    if run.program_version != program_version():
        raise SimpleSimonError(
            f"a worker has simplesimon {program_version()}, but the study runs "
            f"{run.program_version}: install the same version everywhere"
        )
    deals = ChunkDeals(task.pieces, task.game)
    if task.stored:
        rows = _retried(chunks.decode(task.stored), deals, run)
    else:
        rows = new_rows(deals, run.budget).select(schema(task.game, task.format_version).names)
        rows = with_games(rows, deals, task.entrant) if task.entrant else rows
    rows = _checked(rows, deals, run)
    return FinishedChunk(chunks.encode(rows, task.label), count_rows(rows, run))


def _retried(rows: pa.Table, deals: ChunkDeals, run: Run) -> pa.Table:
    again = to_retry(rows, run)
    if not again:
        return rows
    order = np.arange(len(rows))
    order[again] = len(rows) + np.arange(len(again))
    solved = new_rows(deals.only(again), run.budget)
    for name in PLAYED.keys() & rows.schema.names:
        solved = solved.append_column(name, rows[name].take(again))
    return pa.concat_tables([rows, solved.select(rows.schema.names)]).take(order)


def _checked(rows: pa.Table, deals: ChunkDeals, run: Run) -> pa.Table:
    """The checker gets the text that is stored, and a board that the core has not dealt."""
    due = to_check(rows, run)
    checked = rows["checked"].to_pylist()
    evidence = rows.select(["deal", "solution", "positions", "seconds"])
    for index, row in zip(due, evidence.take(pa.array(due, pa.int64())).to_pylist(), strict=True):
        try:
            checked[index] = _is_confirmed(deals.position(index), row, run.budget)
        except EvidenceError as error:
            raise EvidenceError(
                f"deal {row['deal']} is not stored, as its verdict fails the check: {error}"
            ) from None
    return rows.set_column(rows.schema.get_field_index("checked"), "checked", pa.array(checked))


def _is_confirmed(position: Position, row: dict[str, Any], budget: StoredBudget) -> bool:
    """False where the budget is too small to tell. A false verdict raises EvidenceError."""
    if row["solution"] is None:
        solved = Result("unwinnable", (), row["positions"], row["seconds"])
        return check_loss(position, after=solved, **asdict(budget))
    check_win(position, map(_move, row["solution"].split()))
    return True


_move = cache(Move.parse)
