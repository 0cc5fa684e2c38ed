"""Reads a list of deals' numbers, perhaps with a heading and with notes in other cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from simplesimon.deals import NAME_EXAMPLES, is_name
from simplesimon.errors import InputError, quote
from simplesimon.formats.reading import rows
from simplesimon.formats.reading.deck import FOREIGN_CARD
from simplesimon.formats.reading.lines import LOST_CELL, is_comment
from simplesimon.formats.reading.tokens import plain, tokens_of
from simplesimon.games import GAMES, Game

PADDING = ' \t\n\xa0;,|"'

_DELIMITERS = "\t;|,"
_REMARK = re.compile(r"\s#\s.*")
_LOST = re.compile(rf"{LOST_CELL.pattern}|(?i:<?n[/.]?a\.?>?|nan|null|none|\?+|-)")
_TITLE = re.compile(r"\D*|[^\d\s]\S* \S+ .*", re.DOTALL)
# As a data frame saves whole numbers that have a gap among them. Longer ones have lost digits.
_FLOAT = re.compile(r"([0-9]{1,15})[.,]00?")
_HEADINGS = [
    re.compile(rf"(?:pysol |pysolfc |kpat )?{word}s?(?: number| no| nr| num| id)?")
    for word in ("deal", "number", "game")
] + [re.compile("kpat")]
_VERDICTS = {"winnable", "unwinnable", "unknown"}
_HOW_TO_HEAD = "head the column of the numbers 'deal'"


class _Heading(NamedTuple):
    keys: list[str]
    deal: int  # The cell that holds the number.


def has_name(line: str) -> bool:
    """Whether a cell of the line could be a deal's name, or the heading of such names."""
    cells = re.split(f"[{_DELIMITERS}]", _REMARK.sub("", plain(line)), maxsplit=30)
    return any(map(_is_name, cells)) or _heading(cells) is not None


def is_lost(text: str) -> bool:
    """Whether it is what programs and people write for a value that they lack."""
    return _LOST.fullmatch(text.strip(PADDING)) is not None


def is_headed(top: Sequence[str]) -> bool:
    """Whether the first lines have a heading such as "deal,notes", so that notes may name cards."""
    delimiter = _delimiter(top)
    headings = (_heading(rows.cells_of(line, delimiter)) for line in top[:10])
    return any(each and sum(map(bool, each.keys)) > 1 and len(each.keys) < 7 for each in headings)


def name_in(text: str) -> str | InputError:
    """The name in a cell, or why it is none."""
    text = text.strip(' \xa0"')
    if whole := _FLOAT.fullmatch(text):
        return whole[1]
    if re.fullmatch(r"[0-9]{1,3}\.000", text):
        plainly = f"{text[:-4]} or {text.replace('.', '')}"
        return InputError(f"{quote(text)} could be deal {plainly}: write it without the point")
    if is_name(text):
        return text
    return InputError(f"{quote(text)} is not a deal, such as {NAME_EXAMPLES}")


def read_numbers(
    lines: Iterable[tuple[int, str]], top: Sequence[str], game: Game
) -> Iterator[tuple[int, str | InputError, str | None]]:
    """Each row's line, its name or fault, and any rules. `top` has the first lines."""
    delimiter, heading, has_begun = _delimiter(top), None, False
    for number, line in rows.records(lines, delimiter):
        text = plain(line) if '"' in line else _REMARK.sub("", plain(line))
        cells = [cell.strip() for cell in rows.cells_of(text, delimiter)]
        first = next(filter(None, cells), "")
        if text.strip() == '""':  # How pandas writes a lost value that is alone in its row.
            first = "n/a"
        if not first or (not text.strip(f"{PADDING}:").strip("-|") and "--" in text):
            continue
        if is_comment(line) and not (_is_name(first) and first[1:2] != " "):
            continue
        if not has_begun and (found := _heading(cells)):
            heading = found
        elif has_begun or heading or is_lost(first) or not _TITLE.fullmatch(text):
            has_begun = True
            if heading:
                rules = dict(zip(heading.keys, cells, strict=False)).get("rules")
                yield number, _under(heading, cells, game), rules
            else:
                yield number, _unheaded(cells), rows.split_rules(text)[1]
            continue
        is_of_boards = heading and {"verdict", *rows.BOARD_KEYS} & {*heading.keys}
        if is_of_boards or (not heading and rows.read_heading(text)):
            raise InputError(
                f"line {number}: the list is headed {quote(text)}, but has no boards, and a name "
                "is not taken for a deal's number: head a list of numbers 'deal' or 'deal,notes'"
            )


def _is_name(text: str) -> bool:
    return is_name(text.strip(' \xa0"\n')) or _FLOAT.fullmatch(text.strip(PADDING)) is not None


def _delimiter(top: Sequence[str]) -> str:
    """That of the heading, or else of the first row that has one."""
    for line in top:
        for delimiter in filter(line.__contains__, _DELIMITERS):
            cells = rows.cells_of(line, delimiter)
            if len(cells) > 1 and (_heading(cells) or any(map(_is_name, cells))):
                return delimiter
    return ","


def _heading(cells: Sequence[str]) -> _Heading | None:
    keys = [rows.key_of(cell) for cell in cells]
    found = (n for word in _HEADINGS for n, key in enumerate(keys) if word.fullmatch(key))
    deal = next(found, None)
    return None if deal is None or any(map(_is_name, cells)) else _Heading(keys, deal)


def _under(heading: _Heading, cells: Sequence[str], game: Game) -> str | InputError:
    row = dict(zip(heading.keys, map(rows.key_of, cells), strict=False))
    for other in GAMES:
        if row.get("game") == rows.key_of(other.family) and other.family != game.family:
            return InputError(f"this is a deal of {other.title}: give --game {other.family}")
    if any(map(_is_name, cells[len(heading.keys) :])):
        return InputError(
            "the row has more numbers than the heading has cells: commas part cells, so write one "
            "deal on each line, without commas in its number"
        )
    name = name_in(cells[heading.deal] if heading.deal < len(cells) else "")
    is_kpats = heading.keys[heading.deal].startswith("kpat") and str(name)[0].isdigit()
    return f"kpat:{name}" if is_kpats else name


def _unheaded(cells: Sequence[str]) -> str | InputError:
    name, *notes = [*filter(None, cells)] or [""]
    if not _is_name(name):
        return name_in(name)
    if any(map(_is_name, notes)):
        return InputError(
            "the row has several numbers, for commas part cells: write one deal on each line, "
            f"without commas in its number, or {_HOW_TO_HEAD}"
        )
    words = tokens_of(" ".join(notes).replace("/", " "))[:1]
    if _VERDICTS & {*notes} or any(t.card or FOREIGN_CARD.fullmatch(t.text) for t in words):
        return InputError(
            f"{quote(name)} may be the name of a board, which is not taken for a deal's number: "
            "if it is a number, head the list 'deal,notes'"
        )
    return name_in(name)
