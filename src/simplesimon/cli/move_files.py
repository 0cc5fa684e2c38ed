"""Opens the FILE of `verify` and `review`, and names it in errors."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from simplesimon.errors import InputError
from simplesimon.formats.text import printable
from simplesimon.sources import STDIN
from simplesimon.verify.solutions import as_file, is_solution_cell


@contextmanager
def opened(word: str) -> Iterator[io.BufferedReader]:
    """A file, standard input, or the word itself if it is a study's solution."""
    is_cell = is_solution_cell(word) and not os.path.exists(word)  # noqa: PTH110 (of any length)
    title = "standard input" if word == STDIN else "the solution" if is_cell else printable(word)
    with naming(title), as_file(os.fsencode(word)) if is_cell else _file(word) as file:
        yield file


@contextmanager
def naming(title: str) -> Iterator[None]:
    """Puts the name of a file before whatever keeps it from being read."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{title}: {error}") from None
    except OSError as error:
        raise InputError(f"{title}: {error.strerror}") from None


def _file(word: str) -> io.BufferedReader:
    if word != STDIN:
        return Path(word).open("rb")
    if sys.stdin is None:
        raise InputError("it is closed")
    return open(sys.stdin.fileno(), "rb", closefd=False)
