"""Finds one deal's result in a file of any size, and holds only one result at a time."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeVar

from simplesimon.errors import InputError, quote
from simplesimon.formats.text import as_text, printable, visible, without_colours

LARGEST_RESULT = 16 * 2**20

_BLOCK = 2**16
# Comment lines, and the fences around text pasted from Markdown.
_DECORATION = re.compile("^(#|//|```).*", re.MULTILINE)
_TITLE = re.compile("^Deal (.+)$", re.MULTILINE)
_VISIBLE = re.compile(r"\S")

_Result = TypeVar("_Result")


class Passage(NamedTuple):
    """Whole lines of a file, and the number of the first."""

    text: str
    first_line: int = 1

    def lines(self) -> Iterator[tuple[int, str]]:
        """Those that are not blank, each with its number."""
        number, end = self.first_line, 0
        for line in re.finditer(r"\S.*", self.text):
            number += self.text.count("\n", end, line.start())
            end = line.end()
            yield number, line[0]


def find_result(file: io.BufferedReader, name: str) -> object:
    """The value in JSON, or else the `Passage` of text, that is about the deal of that name.

    A result that is alone in its file is taken whatever its name. Raises InputError.
    """
    blocks = _blocks(as_text(file))
    first = next((block for block in blocks if _VISIBLE.search(block.text)), Passage(""))
    blocks = chain([first], blocks)
    if first.text.lstrip().startswith(("{", "[")):
        values = _json_values(blocks)
        return _pick(((v.get("deal") if isinstance(v, dict) else None, v) for v in values), name)
    return _pick(_pages(blocks), visible(printable(name)))


def _pick(results: Iterable[tuple[object, _Result]], name: str) -> _Result:
    count = 0
    for title, result in results:
        if title == name:
            return result
        count += 1
    if count > 1:
        raise InputError(f"the file has several results, but none for deal {quote(name)}")
    return result


def _blocks(file: io.TextIOWrapper) -> Iterator[Passage]:
    number = 1
    while text := file.read(_BLOCK):
        text += file.readline(LARGEST_RESULT)
        if len(text) - text.rfind("\n") > LARGEST_RESULT:
            line = number + text.count("\n")
            raise InputError(f"line {line} is too long: the limit is {LARGEST_RESULT >> 20} MiB")
        yield Passage(_DECORATION.sub("", without_colours(visible(text))), number)
        number += text.count("\n")


def _check_size(size: int, first_line: int) -> None:
    if size > LARGEST_RESULT:
        raise InputError(
            f"the result that begins at line {first_line} is too large: "
            f"the limit is {LARGEST_RESULT >> 20} MiB"
        )


def _pages(blocks: Iterable[Passage]) -> Iterator[tuple[str | None, Passage]]:
    """What `solve --moves` writes for each deal, with the name in its title."""
    name, page, first_line = None, io.StringIO(), 0
    for text, number in blocks:
        first_line, start = first_line or number, 0
        for title in _TITLE.finditer(text):
            if name is not None:
                page.write(text[start : title.start()])
                yield name, Passage(page.getvalue(), first_line)
                page, start = io.StringIO(), title.start()
                first_line = number + text.count("\n", 0, start)
            name = title[1].strip()
        page.write(text[start:])
        _check_size(page.tell(), first_line)
    yield name, Passage(page.getvalue(), first_line)


def _json_values(blocks: Iterable[Passage]) -> Iterator[object]:
    """Values that follow each other, each laid out in any way."""
    parts: list[str] = []
    first_line = size = tried = 0
    for block in chain(blocks, [None]):
        if block:
            parts.append(block.text)
            first_line, size = first_line or block.first_line, size + len(block.text)
            # A value of many blocks is tried again only once it has grown by far.
            if size < min(8 * tried, LARGEST_RESULT):
                continue
        text, end = "".join(parts), 0
        decoder = json.JSONDecoder(object_hook=_sharing() if size > 16 * _BLOCK else None)
        try:
            while ahead := _VISIBLE.search(text, end):
                value, end = decoder.raw_decode(text, ahead.start())
                yield value
        except json.JSONDecodeError as error:
            if block is None or _VISIBLE.search(text, error.pos):
                line = first_line + error.lineno - 1
                raise InputError(f"line {line}: this is not JSON: {error.msg}") from None
        except (ValueError, RecursionError):
            raise InputError("the JSON is nested too deeply or has an absurd number") from None
        end = ahead.start() if ahead else len(text)
        parts, first_line = [text[end:]], first_line + text.count("\n", 0, end)
        size = tried = len(text) - end
        _check_size(size, first_line)


def _sharing() -> Callable[[dict[str, object]], object]:
    """Keeps equal moves once, for a long solution has few different ones."""
    seen: dict[str, object] = {}
    return lambda entry: seen.setdefault(repr(entry), entry) if "card" in entry else entry
