"""Reading no more of a file than a limit, and writing all of one where no harm is done."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from simplesimon.errors import InputError, quote

_STUDY_FILE = re.compile(
    r"_manifest\.json|_lock|_deals-[0-9]+\.tsv|part-[0-9]+-[0-9]+\.parquet", re.IGNORECASE
)
_HEAD_BYTES = 2**16


def read_up_to(name: str | None, limit: int) -> bytes:
    """A file, or standard input for None, or just enough of it to show that it is too large."""
    if name is None:
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def check_output(
    path: Path,
    kind: str,
    is_ours: Callable[[bytes], object],
    *,
    inputs: Iterable[str | os.PathLike[str] | int] = (),
    force: bool = False,
) -> None:
    """Raise InputError unless `kind`, such as "a certificate", may be written to `path`.

    A file is replaced only if it is empty, if `is_ours` knows its first 64 kB for our own output of
    that kind, or by force. Call this for every file before the work begins.
    """
    name = quote(str(path), 200)
    check_spared(path, inputs)
    if path.is_dir():
        raise InputError(f"{name} is a folder, so {kind} cannot be written there")
    if blocker := next((each for each in path.parents if each.is_file()), None):
        raise InputError(f"{name} cannot be written: {quote(str(blocker), 200)} is not a folder")
    if not path.is_file():
        return
    if not force and (head := read_up_to(str(path), _HEAD_BYTES)) and not is_ours(head):
        raise InputError(
            f"{name} exists, and is not {kind} that simplesimon wrote: "
            "choose another name, or replace it with --force"
        )


def check_spared(path: Path, inputs: Iterable[str | os.PathLike[str] | int]) -> None:
    """Nothing replaces a part of a study, or one of the `inputs`: paths or open files' numbers."""
    name = quote(str(path), 200)
    if any(map(_is_part_of_study, (path, Path(os.path.realpath(path))))):
        raise InputError(f"{name} is one of a study's own files: choose another name")
    if os.path.isfile(path) and any(_is_same_file(path, each) for each in inputs):  # noqa: PTH113
        raise InputError(f"{name} is an input, and would be overwritten: choose another name")


def _is_part_of_study(path: Path) -> bool:
    return bool(_STUDY_FILE.fullmatch(path.name)) and path.with_name("_manifest.json").exists()


def _is_same_file(path: Path, other: str | os.PathLike[str] | int) -> bool:
    try:
        return os.path.samestat(path.stat(), os.stat(other))  # noqa: PTH116
    except (OSError, ValueError):
        return False


@contextmanager
def whole_file(path: Path, draft: Path | None = None) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on the disk.

    A link is followed, and a device or a pipe is simply written to. An OSError names `path`.
    """
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as file:
                yield file
        else:
            yield from _replacement(path.resolve(), draft)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None


def write_whole(path: Path, data: Iterable[bytes], draft: Path | None = None) -> None:
    """A full disk or a power cut leaves an earlier file whole."""
    with whole_file(path, draft) as file:
        file.writelines(data)


def _replacement(path: Path, draft: Path | None) -> Iterator[BinaryIO]:
    draft = draft or path.with_name(f".draft-{os.urandom(6).hex()}")
    try:
        with draft.open("wb") as file:
            yield file
        # Opened anew, because a text wrapper closes the file that it was given.
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no earlier file, or no modes on this disk.
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
