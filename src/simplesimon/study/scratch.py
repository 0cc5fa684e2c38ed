"""Room on the disk for more boards than fit in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from simplesimon.errors import SimpleSimonError


@contextmanager
def scratch_database(tables: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect("")) as database:
            database.executescript(tables)
            yield database
    except sqlite3.OperationalError as error:
        raise SimpleSimonError(
            f"cannot keep the list of deals in a temporary file ({error}): the disk is full, or "
            "the size of files is limited. Set TMPDIR to use another disk"
        ) from None
