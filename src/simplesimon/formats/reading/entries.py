"""Recognises the format of a text by its content, and reads the deals in it, lazily."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from typing import NamedTuple, TextIO

from simplesimon.deals import is_name
from simplesimon.errors import InputError
from simplesimon.formats.deal_lists import unguarded
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading import json_boards, numbers, rows, written
from simplesimon.formats.reading.deck import Board, attempt
from simplesimon.formats.reading.lines import Kind, is_comment, read_line
from simplesimon.formats.reading.named_rules import rules_named, with_rules
from simplesimon.formats.reading.tokens import count_cards
from simplesimon.formats.text import without_colours
from simplesimon.games import Game

LARGEST_DOCUMENT = 4 * 2**20
LONGEST_ROW = 4096

_NAMES_THAT_MAKE_A_LIST = 20
_MAIL_QUOTES = re.compile(r"\A(?: *>)+ ?")
# Other invisible characters stay until cards are read, for they may belong to a name.
_FILE_MARKS = re.compile("[\ufeff\x1a]|^[\u200b\u200e\u200f\u2060]+")
_XML = re.compile(r"\s*<(?:\?xml|![dD-]|kpat|dealer|html)")
_JSON_LINE = re.compile(r"\s*(?:\{.*\}|\[\[.*\]\])\s*")
_NOT_TEXT = {
    r"(?s).{0,20}PySol.*[\0-\x08]|VPySol|\ufffd[\x02-\x05]": "a game saved by PySolFC (.pso): "
    "give its game number, or export the position from PySolFC's File menu as a .board file",
    r"PK\x03\x04|\ufffd+\x11": "a spreadsheet or an archive, such as .xlsx: save the sheet as CSV",
    r"\{\\rtf": "rich text (.rtf): save it as plain text",
    r".*\0": "not text: save the board as plain text",
}

Numbered = Iterator[tuple[int, str]]


class Entry(NamedTuple):
    """A deal of a text: its board, why that cannot be read, or the name of numbered deals."""

    content: Board | InputError | str
    line: int
    name: str = ""
    is_listed: bool = True  # False for what is called by its file's name if it is alone there.
    game: Game | None = None  # That of the numbered deals.


def read_entries(file: TextIO, options: ReadOptions) -> Iterator[Entry]:
    """Raises InputError if the text as a whole cannot be read. One bad deal stops no other."""
    last = _last_line(file)

    def ruled(above: Iterable[str]) -> ReadOptions:
        return with_rules(map(_clean, [*above, last]), options)

    # A longer line comes in pieces, so that memory stays bounded.
    pieces = iter(lambda: file.readline(written.LARGEST_BOARD + 1), "")
    head: list[str] = []
    size = names = 0
    heading = None
    for piece in pieces:
        _refuse_other_files(piece, is_first=not head)
        head.append(piece)
        line, rest = _clean(piece), chain([piece], pieces)
        if (_XML.match(line) or json_boards.opens_json(line)) and _have_cards(head[:-1]):
            raise InputError(f"line {len(head)}: JSON or XML follows cards: give each its own file")
        if _XML.match(line):
            from simplesimon.formats.reading.kpat import read_kpat  # Its XML parser loads slowly.

            board = read_kpat(_document(rest), ruled(head))
            return iter([Entry(board, len(head), is_listed=False)])
        if json_boards.opens_json(line):
            if _JSON_LINE.fullmatch(line) and len(piece) <= written.LARGEST_BOARD:
                options = ruled(head)
                return _json_lines(_ruled_by(options, _lines(rest, len(head))), options)
            text = _document(rest)
            return _json(text, len(head), ruled(head + text.split("\n")))
        opens_cell = heading and len(heading.columns) == 1 and line.count('"') % 2
        if opens_cell or rows.is_row(line):
            options = ruled(head)
            return _list(_ruled_by(options, _lines(chain(head, pieces))), options)
        size += len(piece)
        if line.strip() and len(line) <= LONGEST_ROW and not rules_named(line):
            names += numbers.has_name(line)
            heading = heading if is_comment(line) else rows.read_heading(line)
        is_long = size > written.LARGEST_BOARD or len(head) > written.MOST_LINES
        if is_long or names == _NAMES_THAT_MAKE_A_LIST:
            break
    lines = _lines(chain(head, pieces))
    top = [_clean(piece).removesuffix("\n") for piece in head] if names else []
    if names and (numbers.is_headed(top) or not _have_cards(head)):
        options = ruled(takewhile(lambda line: not numbers.has_name(line), top))
        found = numbers.read_numbers(_ruled_by(options, lines), top, options.game)
        return (_numbered(name, number, rules, options) for number, name, rules in found)
    # Rules above the first board's title are those of all the boards.
    above = [*takewhile(lambda line: not is_comment(line), map(_clean, head))]
    if len(above) < len(head) and not _have_cards(above):
        options = with_rules(above, options)
    return _boards(lines, options)


def _last_line(file: TextIO) -> str:
    """Where we write the rules. Empty for a pipe or a long file, which is read only once."""
    if not file.seekable() or file.isatty() or file.tell():
        return ""
    text = file.read(written.LARGEST_BOARD + 1)
    file.seek(0)
    return text.rstrip().rpartition("\n")[2] if len(text) <= written.LARGEST_BOARD else ""


def _ruled_by(options: ReadOptions, lines: Numbered) -> Numbered:
    """The lines of a list but those that name its rules, of which none may come as news."""
    for number, line in lines:
        if not (rules := rules_named(line)):
            yield number, line
        elif options.showing(rules).game is not options.game:
            raise InputError(
                f"line {number}: the rules are named after the deals have begun: "
                "move this line to the top, or give --rules"
            )


def _numbered(name: str | InputError, line: int, rules: str | None, options: ReadOptions) -> Entry:
    found = attempt(options.showing, rules)
    return (
        Entry(found, line) if isinstance(found, InputError) else Entry(name, line, game=found.game)
    )


def _have_cards(pieces: Iterable[str]) -> bool:
    lines = (read_line(_clean(piece), 0) for piece in pieces if piece.strip())
    return any(line.kind is Kind.CARDS and len(line.cards) > 1 for line in lines)


def _refuse_other_files(piece: str, *, is_first: bool) -> None:
    for sign, kind in _NOT_TEXT.items():
        if (is_first or "\0" in piece) and re.match(sign, piece[:1000]):
            raise InputError(f"this is {kind}")


def _clean(line: str) -> str:
    return _MAIL_QUOTES.sub("", without_colours(_FILE_MARKS.sub("", line)))


def _lines(pieces: Iterable[str], first: int = 1) -> Numbered:
    """Numbered lines, of which only the first piece is kept."""
    is_whole = True
    for piece in pieces:
        if is_whole:
            yield first, _clean(piece).removesuffix("\n")
        is_whole = piece.endswith("\n")
        first += is_whole


def _document(pieces: Iterable[str]) -> str:
    parts, size = [], 0
    for piece in pieces:
        parts.append(piece)
        if (size := size + len(piece)) > LARGEST_DOCUMENT:
            raise InputError(
                f"too large: the limit for one piece of JSON or XML is {LARGEST_DOCUMENT >> 20} "
                "MiB, but a list with one deal on each line has none"
            )
    return "\n".join(map(_clean, "".join(parts).split("\n")))


def _boards(lines: Numbered, options: ReadOptions) -> Iterator[Entry]:
    for index, board in enumerate(written.split_boards(lines, options)):
        start = next((line.number for line in board if line.kind is Kind.CARDS), 0)
        if start or not index:
            content = attempt(written.read_written, board, options)
            yield Entry(content, start, written.title_of(board), is_listed=False)


def _json(text: str, first_line: int, given: ReadOptions) -> Iterator[Entry]:
    for line, value, options in json_boards.json_values(text, first_line, given):
        if isinstance(value, str | int | float) and "/" not in str(value):
            yield Entry(numbers.name_in(str(value)), line, game=options.game)
        else:
            name = json_boards.name_in(value)
            content = attempt(json_boards.read_json_board, value, options)
            yield Entry(content, line, name, is_listed=bool(name))


def _json_lines(lines: Numbered, options: ReadOptions) -> Iterator[Entry]:
    remarks = 0
    for number, line in lines:
        is_prose = {*line}.isdisjoint("[]{}") and not (is_name(line) or numbers.is_lost(line))
        if not line.strip() or is_comment(line):
            continue
        if is_prose and count_cards(line) < 2:
            if (remarks := remarks + 1) > written.MOST_LINES:
                raise InputError(f"line {number}: too many lines that are not JSON")
            continue
        remarks = 0
        try:
            if len(line) > written.LARGEST_BOARD:
                limit = written.LARGEST_BOARD // 1024
                raise InputError(f"too long: the limit for a line of JSON is {limit} KiB")
            yield from _json(line if line.lstrip()[0] in "[{" else "{,", number, options)
        except InputError as error:
            yield Entry(InputError(str(error).removeprefix(f"line {number}: ")), number)


def _list(lines: Numbered, options: ReadOptions) -> Iterator[Entry]:
    # Read on to a heading or the first sure row. Keep what may be a damaged row, but no title.
    first: list[tuple[int, str]] = []
    heading = None
    for number, line in filter(_is_filled, lines):
        if (
            rows.is_row(line)
            or (heading and line.count('"') % 2)
            or len(first) > written.MOST_LINES
        ):
            first.append((number, line))
            break
        found = rows.read_heading(line)
        if found and not (heading and heading.columns and heading.name is not None):
            heading, first = found, [row for row in first if count_cards(row[1]) > 1]
        elif (heading and heading.columns) or _may_be_row(line, heading):
            first.append((number, line))
    delimiter = heading.delimiter if heading else rows.delimiter_of(first[-1][1] if first else "")
    for number, line in filter(_is_filled, rows.records(chain(first, lines), delimiter)):
        if len(line) > LONGEST_ROW:
            yield Entry(InputError(f"a row has at most {LONGEST_ROW} characters"), number)
        else:
            row, rules = rows.split_rules(line, heading)
            name, board = rows.split_row(row, heading)
            yield Entry(attempt(_read_cell, board, rules, options), number, unguarded(name))


def _is_filled(line: tuple[int, str]) -> bool:
    return bool(line[1].strip(f"{numbers.PADDING}-:")) and not rows.is_remark(line[1])


def _may_be_row(line: str, heading: rows.Heading | None) -> bool:
    text = line.strip(numbers.PADDING)
    has_cells = (heading.delimiter if heading else "\t") in text
    return count_cards(line) > 1 or has_cells or is_name(text) or numbers.is_lost(text)


def _read_cell(board: str, rules: str | None, options: ReadOptions) -> Board:
    options = options.showing(rules)
    if "/" in board or "\n" not in board:
        return rows.read_row(board, options)
    lines = [read_line(text, number) for number, text in enumerate(board.split("\n"), 1)]
    return written.read_written(lines, options)
