"""A study's stored rows, a chunk at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import groupby

import pyarrow as pa
import pyarrow.compute as pc

from simplesimon.study import chunks
from simplesimon.study.features import features_of
from simplesimon.study.features.boards import Boards, open_deals_marked
from simplesimon.study.folder import ChunkId, Folder
from simplesimon.study.manifest import Manifest
from simplesimon.study.numbered import Numbers
from simplesimon.study.plan import ChunkDeals, planned_chunks
from simplesimon.study.schema import numbers, schema
from simplesimon.study.scratch import scratch_database

OnDamage = Callable[[str], object]


def read_chunk(folder: Folder, chunk: ChunkId) -> bytes | None:
    """A chunk's file, unless it is missing or damaged."""
    data = folder.chunk_bytes(chunk)
    return data if chunks.is_sound(data, folder.label(chunk)) else None


def sound_chunks(
    folder: Folder, columns: Sequence[str], on_damage: OnDamage
) -> Iterator[tuple[ChunkId, pa.Table]]:
    """The stored rows in order. `on_damage` gets the names of the chunks that are left out.

    Raises InputError, perhaps after some rows, if the manifest is not that of these chunks.
    """
    for chunk in folder.stored:
        if not folder.planned_rows(chunk):
            raise folder.disagreement(str(chunk))
    for _, group in groupby(folder.stored, key=lambda chunk: chunk.addition):
        unsound, is_vouched_for = [], False
        for chunk in group:
            if data := read_chunk(folder, chunk):
                rows, is_vouched_for = chunks.decode(data, columns), True
                if len(rows) != folder.planned_rows(chunk):
                    raise folder.disagreement(str(chunk))
                yield chunk, rows
            else:
                unsound.append(chunk)
        for chunk in unsound:
            # One seal that holds shows that the manifest is right, and the others damaged.
            if not is_vouched_for and chunks.may_be_sound(folder.chunk_bytes(chunk)):
                raise folder.disagreement(str(chunk))
            on_damage(str(chunk))


def row_tables(folder: Folder, columns: Sequence[str], on_damage: OnDamage) -> Iterator[pa.Table]:
    """Every stored row, with the columns that an older study lacks worked out."""
    return (rows for _, rows in _completed_chunks(folder, columns, on_damage))


def _completed_chunks(
    folder: Folder, columns: Sequence[str], on_damage: OnDamage
) -> Iterator[tuple[ChunkId, pa.Table]]:
    game = folder.manifest.game
    stored = set(schema(game, folder.manifest.version, folder.manifest.player).names)
    lacking = set(columns) - stored
    features = features_of(game).columns
    plan = planned_chunks(folder)
    for chunk, rows in sound_chunks(folder, sorted({*columns, "deal"} & stored), on_damage):
        if "board" in rows.schema.names and folder.manifest.version == 2:
            marked = open_deals_marked(rows["board"])
            rows = rows.drop_columns("board").append_column("board", marked)
        if "number" in lacking:
            rows = rows.append_column("number", numbers(rows["deal"]))
        if "rules" in lacking:
            rows = rows.append_column("rules", pa.repeat(game.rules, len(rows)))
        if of_boards := lacking - {"number", "rules"}:
            pieces = next(pieces for planned, pieces in plan if planned == chunk)
            boards = Boards(ChunkDeals(pieces, game))
            for name in of_boards:
                values = boards.texts() if name == "board" else features[name].measure(boards)
                rows = rows.append_column(name, pa.array(values))
        yield chunk, rows.select(columns)


def may_repeat(manifest: Manifest) -> bool:
    """Whether a board may be stored twice, as versions 1 and 2 did under two names."""
    if manifest.is_tidy:
        return False
    numbered = Numbers(manifest.game, [])
    distinct = sum(new.count for deals in manifest.ranges for new in numbered.add(deals))
    return distinct < manifest.count


@dataclass
class Repeats:
    """How many rows were left out, and how many of those came from files."""

    all: int = 0
    listed: int = 0


def distinct_rows(
    folder: Folder, columns: Sequence[str], on_damage: OnDamage, repeats: Repeats
) -> Iterator[pa.Table]:
    """As `row_tables`, with only the first row of each board."""
    if not may_repeat(folder.manifest):
        yield from row_tables(folder, columns, on_damage)
        return
    with scratch_database("CREATE TABLE seen (digest PRIMARY KEY) WITHOUT ROWID") as database:
        for chunk, rows in _completed_chunks(folder, list({*columns, "board"}), on_damage):
            boards = rows["board"].cast(pa.binary()).to_pylist()
            is_repeat = [
                not database.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest,)).rowcount
                for digest in (blake2b(board, digest_size=16).digest() for board in boards)
            ]
            addition = folder.manifest.additions[chunk.addition]
            repeats.all += sum(is_repeat)
            repeats.listed += sum(is_repeat[addition.numbered_in(chunk.number) :])
            yield rows.select(columns).filter(pc.invert(is_repeat))
