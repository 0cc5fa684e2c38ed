"""Deals from a file, from standard input or from an argument."""

import io
import sys
from collections.abc import Iterator
from itertools import chain, groupby, islice
from typing import TextIO

from simplesimon.deals import BadDeal, NamedBoard, NamedDeal, parse_range
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board, UnmarkedError
from simplesimon.formats.reading.entries import Entry, read_entries
from simplesimon.formats.reading.rows import is_row
from simplesimon.formats.reading.tokens import tokens_of
from simplesimon.formats.text import as_text, printable
from simplesimon.games import Game

Deals = Iterator[NamedDeal | BadDeal]


def read_file(word: str, options: ReadOptions, *, is_stdin: bool) -> Deals:
    """A board that is alone there is named `word`. Raises InputError for a bad file."""
    title = "standard input" if is_stdin else printable(word)
    if is_stdin and sys.stdin is None:
        raise InputError("standard input is closed")
    try:
        # Not `sys.stdin` itself: a thread that waits on it would hold up Python's exit.
        with open(sys.stdin.fileno() if is_stdin else word, "rb", closefd=not is_stdin) as file:
            yield from _deals(as_text(file), word, title, options)
    except OSError as error:
        raise InputError(f"{title}: {error.strerror}") from None


def is_board(word: str) -> bool:
    """Whether an argument is meant for a board itself, even a damaged one."""
    tokens = tokens_of(word.replace("/", " "))
    return is_row(word) or sum(bool(token.card) for token in tokens) > max(1, len(tokens) / 2)


def read_argument(word: str, options: ReadOptions) -> Deals:
    title = f"the board {printable(word[:20])}..."
    deals = _deals(io.StringIO(word, newline=None), "", title, options)
    for deal in deals:
        if isinstance(deal, BadDeal):
            yield BadDeal(word, deal.error)
        else:
            is_named = deal.name and not deal.name.startswith(title)
            name = deal.name if is_named else str(deal.position)
            yield NamedBoard.of(name, deal.position, deal.columns)


def _deals(file: TextIO, word: str, title: str, options: ReadOptions) -> Deals:
    try:
        entries = read_entries(file, options)
        head = list(islice(entries, 1))
        # A program that feeds us a list may wait for an answer before it sends the next row.
        if head and not head[0].is_listed:
            head += islice(entries, 1)
            if len(head) == 1:
                yield _only_board(head[0], word)
                return
        if not head:
            raise InputError("it holds no deal")
        # The deals of a JSON list share its first line, and yet each needs a name of its own.
        for line, neighbours in groupby(chain(head, entries), lambda entry: entry.line):
            for count, entry in enumerate(neighbours, 1):
                name = entry.name or f"{title}:{line}{f'.{count}' * (count > 1)}"
                yield from _listed(entry, name, title, options.game)
    except InputError as error:
        raise InputError(f"{title}: {error}") from None


def _only_board(entry: Entry, name: str) -> NamedBoard:
    if not isinstance(entry.content, Board):
        raise InputError(str(entry.content))
    return NamedBoard.of(name, entry.content.position, entry.content.columns)


def _listed(entry: Entry, name: str, title: str, game: Game) -> Deals:
    """Raises InputError for a fault whose cure is one for the whole list."""
    content = entry.content
    place = f"line {entry.line} (deal {entry.name})" if entry.name else f"line {entry.line}"
    if "\ufffd" in entry.name:
        raise InputError(
            f"line {entry.line}: the name {quote(entry.name)} is garbled, for the file is not "
            "UTF-8: save it as UTF-8, which in a spreadsheet is the type 'CSV UTF-8'"
        )
    if isinstance(content, UnmarkedError):
        raise InputError(printable(f"{place}: {content}"))
    if isinstance(content, Board):
        yield NamedDeal(name, content.position)
        return
    if isinstance(content, str):
        try:
            yield from parse_range(content, entry.game or game) or ()
            return
        except InputError as error:
            content = error
    yield BadDeal(name, printable(f"{title}: {place}: {content}"))
