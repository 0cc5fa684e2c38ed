"""A study's folder. Whatever is in it is whole: files appear by renaming, under a lock.

Names that begin with "_" are those that Parquet readers pass over.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

from simplesimon.errors import InputError, SimpleSimonError, quote
from simplesimon.formats.disk import write_whole
from simplesimon.formats.text import printable
from simplesimon.games import Game
from simplesimon.study.manifest import Manifest

MANIFEST = "_manifest.json"
_LOCK = "_lock"
_DRAFT = re.compile(r"_draft-[0-9]+\.tmp")
_LIST = re.compile(r"_deals-[0-9]+\.tsv")
_CHUNK = re.compile(r"part-([0-9]+)-([0-9]+)\.parquet")


class ChunkId(NamedTuple):
    addition: int
    number: int

    def __str__(self) -> str:
        return f"part-{self.addition:04}-{self.number:06}.parquet"


class Folder:
    def __init__(self, path: Path, manifest: Manifest, stored: Sequence[ChunkId] = ()) -> None:
        self.path = path
        self.manifest = manifest
        self.stored = stored

    @classmethod
    def open(cls, path: Path) -> Self:
        """An existing study, to read, with the chunks that it has now. It may be running."""
        file = path / MANIFEST
        try:
            # The chunks first: a running study writes the manifest before the chunks it plans.
            matches = filter(None, map(_CHUNK.fullmatch, _names(path)))
            stored = sorted({ChunkId(int(match[1]), int(match[2])) for match in matches})
            return cls(path, Manifest.from_json(file.read_bytes()), stored)
        except (FileNotFoundError, NotADirectoryError):
            reason = f"it has no {MANIFEST}" if path.is_dir() else "there is no such folder"
            raise InputError(f"{shown(path)} is not a study: {reason}") from None
        except OSError as error:
            raise InputError(f"{shown(error.filename or file)}: {error.strerror}") from None
        except InputError as error:
            raise InputError(f"{shown(file)}: {error}") from None

    @classmethod
    @contextmanager
    def claim(cls, path: Path, game: Game, player: str | None = None) -> Iterator[Self]:
        """A new or existing study, to write."""
        with writing(path):
            cls._open_or_begin(path, game, player)  # so that no stranger's folder gets a lock file
            path.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            _drop_drafts(path)
            try:
                yield cls._open_or_begin(path, game, player)
            finally:
                _drop_drafts(path)

    @classmethod
    def _open_or_begin(cls, path: Path, game: Game, player: str | None) -> Self:
        names = _names(path) if path.exists() else []
        if MANIFEST in names:
            folder = cls.open(path)
            if (theirs := folder.manifest.game) != game:
                raise InputError(
                    f"{shown(path)} is a study of {theirs.family} under the {theirs.rules} rules, "
                    f"and games do not mix: give --game {theirs.family} --rules {theirs.rules}, "
                    "or another folder"
                )
            if (name := folder.manifest.player) != player:
                has = f"the player {quote(name)}: name that one" if name else "no player: name none"
                raise InputError(f"{shown(path)} is a study with {has}, or give another folder")
            return folder
        if outer := study_around(path):
            raise InputError(
                f"{shown(path)} lies in the study {shown(outer)}, whose readers would take its "
                "rows too: give a folder outside it"
            )
        # A first run that was killed early leaves only its lock, and perhaps these.
        others = [name for name in names if not (_DRAFT.fullmatch(name) or _LIST.fullmatch(name))]
        if not names or others == [_LOCK]:
            return cls(path, Manifest(game, player=player))
        raise InputError(
            f"{shown(path)} is not empty and is not a study (it has no {MANIFEST}): "
            "give a new or empty folder"
        )

    def save_manifest(self) -> None:
        store(self.path / MANIFEST, [self.manifest.to_json().encode()])

    def save_list(self, lines: Iterable[str]) -> str:
        """Keep the listed deals of the addition that is about to be made. Returns their digest."""
        file = self._list_file(len(self.manifest.additions))
        store(file, (f"{line}\n".encode() for line in lines))
        return digest(file)

    def read_list(self, addition: int) -> Iterator[str]:
        """The listed deals of an addition, as lines of a deal list."""
        listed, file = self.manifest.additions[addition].listed, self._list_file(addition)
        if listed is None:
            return
        if not file.is_file() or digest(file) != listed.sha256:
            raise InputError(
                f"{shown(file)}, the study's copy of its listed deals, is missing or damaged: "
                "restore it, or begin again in another folder"
            )
        with file.open(encoding="utf-8", newline="\n") as lines:
            if sum(1 for _ in lines) != listed.count:
                raise self.disagreement(file.name)
            lines.seek(0)
            yield from (line.removesuffix("\n") for line in lines)

    def listed(self) -> Iterator[str]:
        for addition in range(len(self.manifest.additions)):
            yield from self.read_list(addition)

    def _list_file(self, addition: int) -> Path:
        return self.path / f"_deals-{addition:04}.tsv"

    def label(self, chunk: ChunkId) -> str:
        """What a chunk is sealed with, so that one of another study or place is not taken."""
        manifest = self.manifest
        label = f"{manifest.game_label} {manifest.additions[chunk.addition].fingerprint} {chunk}"
        return label if manifest.version == 1 else f"{label} {manifest.version}"

    def chunk_bytes(self, chunk: ChunkId) -> bytes:
        file = self.path / str(chunk)
        try:
            return file.read_bytes()
        except PermissionError as error:
            raise InputError(f"{shown(file)}: {error.strerror}") from None
        except OSError:
            return b""

    def planned_rows(self, chunk: ChunkId) -> int:
        additions = self.manifest.additions
        is_planned = chunk.addition < len(additions)
        return additions[chunk.addition].rows_in(chunk.number) if is_planned else 0

    def lost_chunks(self) -> Iterator[ChunkId]:
        """Those that have been stored, and are there no longer."""
        for index, addition in enumerate(self.manifest.additions[: self.manifest.finished]):
            numbers = range(-(-addition.count // addition.chunk_size))
            chunks = (ChunkId(index, number) for number in numbers)
            yield from (chunk for chunk in chunks if not (self.path / str(chunk)).exists())

    def disagreement(self, name: str) -> InputError:
        return InputError(
            f"{shown(self.path / MANIFEST)} does not describe {name}, so nothing was changed: "
            "restore the manifest as it was, or, if that file is another study's, move it away"
        )


def study_around(path: Path) -> Path | None:
    """The study among whose chunks a reader of Parquet would find this file or folder."""
    place = path.resolve()
    for inner in (place, *place.parents):
        if inner.name.startswith(("_", ".")):
            break
        with suppress(InputError):
            if (inner.parent / MANIFEST).is_file():
                return Folder.open(inner.parent).path
    return None


def store(file: Path, data: Iterable[bytes]) -> None:
    """Put a whole file in place or none, even if the power fails."""
    with writing(file):
        write_whole(file, data, file.with_name(f"_draft-{os.getpid()}.tmp"))


@contextmanager
def writing(path: Path, way_on: str = "") -> Iterator[None]:
    """Turn a full disk and its kin into a message."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"cannot write {shown(path)}: {error.strerror}"
        raise SimpleSimonError(f"{message} ({way_on})" if way_on else message) from None


def shown(path: Path | str) -> str:
    return printable(str(path))


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system frees the lock if the process dies. A lock that is a mere file would stay."""
    from filelock import FileLock, Timeout

    lock = FileLock(path / _LOCK, blocking=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"another study is running in {shown(path)}") from None
    except OSError as error:
        raise SimpleSimonError(
            f"cannot lock {shown(path)} ({error.strerror}): a study needs a folder that it may "
            "write, on a file system with locks"
        ) from None
    try:
        yield
    finally:
        lock.release()


def _drop_drafts(path: Path) -> None:
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, _names(path)):
            (path / name).unlink()


def _names(path: Path) -> list[str]:
    return [file.name for file in path.iterdir()]


def digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
