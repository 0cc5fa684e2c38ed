"""The DEALS of a command: names, ranges, boards, files and standard input, all read lazily."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from simplesimon.deals import NAME_EXAMPLES, BadDeal, DealRange, NamedDeal, parse_range
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions

__all__ = [
    "STDIN",
    "BadDeal",
    "DealRange",
    "NamedDeal",
    "count_deals",
    "only_deal",
    "parse_range",
    "read_deals",
    "split_at_name",
]

STDIN = "-"
_PLAIN = ReadOptions()


def read_deals(
    words: Iterable[str], options: ReadOptions = _PLAIN
) -> Iterator[NamedDeal | BadDeal]:
    """The deals that the words name, in order. What cannot be read does not stop the rest.

    A word with the shape of a name or a range is one, even if there is such a file.
    """
    for word in words:
        try:
            yield from parse_range(word, options.game) or _read(word, options)
        except InputError as error:
            yield BadDeal(word, str(error))


def only_deal(word: str, deals: Iterable[NamedDeal | BadDeal]) -> NamedDeal:
    """The one deal that a word names. Raises InputError if it is unreadable or names several."""
    first, *others = islice(deals, 2)
    if isinstance(first, BadDeal):
        raise InputError(first.error)
    if others:
        raise InputError(f"{quote(word)} holds several deals, but one is needed")
    return first


def count_deals(words: Iterable[str]) -> int | None:
    """How many deals the words name, without dealing. None unless all are names or ranges."""
    total = 0
    for word in words:
        try:
            deals = parse_range(word)
        except InputError:
            return None
        if deals is None:
            return None
        total += deals.count
    return total


def split_at_name(word: str) -> tuple[str, str] | None:
    """The two parts of PATH:NAME, if the first is a file or folder and the whole is none."""
    if ":" not in word or _exists(word):
        return None
    parts = ((word[: colon.start()], word[colon.end() :]) for colon in re.finditer(":", word))
    return next((part for part in parts if _exists(part[0]) and part[1]), None)


def _exists(path: str) -> bool:
    """Unlike `Path.exists`, never an error: the word may be a whole board."""
    return os.path.lexists(path)


def _read(word: str, options: ReadOptions) -> Iterator[NamedDeal | BadDeal]:
    from simplesimon.formats import files  # Numbered deals start sooner without it.

    if word == STDIN or _exists(word):
        yield from files.read_file(word, options, is_stdin=word == STDIN)
    elif parts := split_at_name(word):
        path, name = parts
        deals = files.read_file(path, options, is_stdin=False)
        found = [deal for deal in deals if deal.name in (name, word)]
        if not found:
            raise InputError(f"{quote(path, 200)} has no deal named {quote(name)}")
        yield from found
    elif files.is_board(word):
        yield from files.read_argument(word, options)
    else:
        hint = ": put spaces between several deals" if re.fullmatch("[0-9, ;-]{3,}", word) else ""
        raise InputError(
            f"{quote(word, 200)} is neither a file nor a deal, such as {NAME_EXAMPLES}{hint}"
        )
