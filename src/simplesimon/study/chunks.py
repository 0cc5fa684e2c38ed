"""A chunk is one Parquet file of rows, sealed with a digest that shows any damage."""

import hashlib
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.parquet as pq

# The digest lies in the file's own metadata, so that one rename stores rows and digest together.
# It covers every byte of the file, with zeros in its own place.
_SEAL = b"sha256:"
_BLANK = b"0" * 64
_LABEL = b"simplesimon.label"
_SELDOM_REPEATED = {"deal", "solution", "seconds", "number", "board", "played"}


def encode(rows: pa.Table, label: str) -> bytes:
    """The file that holds `rows`. `label` says which chunk of which study it is."""
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        rows.schema,
        compression="zstd",
        use_dictionary=[name for name in rows.schema.names if name not in _SELDOM_REPEATED],
        store_schema=False,
    ) as writer:
        writer.write_table(rows)
        writer.add_key_value_metadata({_LABEL: label, "simplesimon.seal": _SEAL + _BLANK})
    data: bytes = sink.getvalue().to_pybytes()
    start, digest = _seal(data, label)
    return data[:start] + digest + data[start + len(digest) :]


def is_sound(data: bytes, label: str) -> bool:
    """Whether these are the very bytes that `encode` gave for this label."""
    start, digest = _seal(data, label)
    return data.startswith(digest, start)


def may_be_sound(data: bytes) -> bool:
    """Whether this can be an undamaged chunk of some study. The first release stored no label."""
    try:
        file = pq.ParquetFile(pa.BufferReader(data))
        if label := (file.metadata.metadata or {}).get(_LABEL):
            return is_sound(data, label.decode())
        file.read(use_threads=False)
    except (pa.ArrowException, OSError, ValueError):
        return False
    return True


def decode(data: bytes, columns: Sequence[str] | None = None) -> pa.Table:
    rows = pq.ParquetFile(pa.BufferReader(data)).read(columns, use_threads=False)
    return rows.replace_schema_metadata()


def _seal(data: bytes, label: str) -> tuple[int, bytes]:
    """Where the digest belongs, and what it should be."""
    start, view = data.rfind(_SEAL) + len(_SEAL), memoryview(data)
    digest = hashlib.sha256(label.encode())
    for part in (view[:start], _BLANK, view[start + len(_BLANK) :]):
        digest.update(part)
    return start, digest.hexdigest().encode()
