"""Which stored rows a run has yet to retry or to check."""

import zlib
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from simplesimon.study.manifest import Run, StoredBudget

BACKLOG_COLUMNS = ("deal", "verdict", "checked", "budget")


def to_retry(rows: pa.Table, run: Run) -> list[int]:
    """The unknown deals for which some limit is now larger."""
    tried = pc.unique(rows["budget"]).drop_null().to_pylist()
    outgrown = [text for text in tried if run.budget.exceeds(StoredBudget.parse(text))]
    return where(pc.is_in(rows["budget"], pa.array(outgrown, pa.string())))


def to_check(rows: pa.Table, run: Run) -> list[int]:
    """A sample goes by name, so it is the same on every run, and a larger one holds a smaller."""
    due: list[int] = []
    for verdict, share in (("winnable", run.check_wins), ("unwinnable", run.check_losses)):
        if share:
            unchecked = where(pc.and_not(pc.equal(rows["verdict"], verdict), rows["checked"]))
            names = rows["deal"].take(pa.array(unchecked, pa.int64())).to_pylist()
            due += (
                row
                for row, name in zip(unchecked, names, strict=True)
                if zlib.crc32(name.encode()) < share * 2**32
            )
    return due


def count_rows(rows: pa.Table, run: Run) -> Counter[str]:
    """The rows by verdict, and the "retries" and "unchecked" among them."""
    verdicts = pc.value_counts(rows["verdict"]).to_pylist()
    counts = Counter({entry["values"]: entry["counts"] for entry in verdicts})
    counts.update(retries=len(to_retry(rows, run)), unchecked=len(to_check(rows, run)))
    if "won" in rows.schema.names:
        counts.update(won=len(where(rows["won"])))
    return counts


def where(marks: pa.ChunkedArray | pa.Array) -> list[int]:
    return list(pc.indices_nonzero(marks).to_pylist())
