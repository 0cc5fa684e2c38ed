"""Reads a picture: finds the column that each card stands in, by its cell or by what is above."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from simplesimon.errors import InputError
from simplesimon.formats.reading.deck import wrong_width
from simplesimon.formats.reading.lines import Line
from simplesimon.formats.reading.tokens import Token
from simplesimon.games import Game

_DELIMITERS = "\t|;,"

Span = tuple[int, int]


class Picture(NamedTuple):
    columns: list[list[Token]]
    has_gaps: bool  # A placeholder, or room in place of a card that has one to its right.
    is_closed_up: bool  # It would look the same if its gaps had been closed up.
    is_intact: bool  # It shows that no row has lost room at its start either.


class _Measure(NamedTuple):
    """Where the tokens of each row and the columns' numbers stand."""

    rows: list[list[Span]]
    numbers: list[Span]
    cells: int = 0  # How many there are to a row, if a delimiter makes cells.
    is_padded: bool = False  # Empty cells fill the short rows up.


def read_pictures(
    rows: Sequence[Line], numbers: Line | None, game: Game, *, doubts_margin: bool = False
) -> list[Picture]:
    """Each way in which the rows line up. Raises InputError if there is none.

    Room on the left that is just right for empty columns is taken for them, unless `doubts_margin`.
    """
    width = len(numbers.tokens) if numbers else game.width
    if (widest := max(len(line.tokens) for line in rows)) > width:
        raise wrong_width(game, widest)
    pictures: list[Picture] = []
    errors = []
    for measure in _measures(rows, numbers):
        try:
            for heads in _heads(rows[0], measure, width, game, doubts_margin):
                picture = _picture(rows, measure, heads, width)
                if all(picture.columns != other.columns for other in pictures):
                    pictures.append(picture)
        except InputError as error:
            errors.append(error)
    if not pictures:
        raise errors[0]
    return pictures


def standing_under(word: Token, heading: Line, rows: Sequence[Line]) -> list[Token]:
    """The cards of the rows that stand under a word of their heading."""
    heading = heading._replace(tokens=(word,))
    measure = _measures(rows, heading)[0]
    head = measure.numbers[0] if measure.numbers else (0, 1)
    return [
        token
        for line, spans in zip(rows, measure.rows, strict=True)
        for token, span in zip(line.tokens, spans, strict=True)
        if token.card and _overlap(span, head)
    ]


def _measures(rows: Sequence[Line], numbers: Line | None) -> list[_Measure]:
    for delimiter in _DELIMITERS:
        if cells := _in_cells(rows, numbers, delimiter):
            return [cells]
    # A ten written "10" may push the rest of its row along, or may not.
    heads = _as_typed(numbers) if numbers else []
    return [_Measure(list(map(spans, rows)), heads) for spans in (_as_typed, _two_wide)]


def _in_cells(rows: Sequence[Line], numbers: Line | None, delimiter: str) -> _Measure | None:
    def cells(line: Line) -> list[Span]:
        return [(n := line.text.count(delimiter, 0, t.start) - edge, n + 1) for t in line.tokens]

    text = rows[0].text.strip(" ")
    edge = int(delimiter == "|" and text.startswith("|"))
    measured = list(map(cells, rows))
    if delimiter not in text or any(len(set(row)) < len(row) for row in measured):
        return None
    heads = cells(numbers) if numbers and delimiter in numbers.text else []
    is_padded = len({line.text.count(delimiter) for line in rows}) == 1
    return _Measure(measured, heads, text.count(delimiter) + 1 - 2 * edge, is_padded)


def _room(text: str) -> int:
    return sum(map(str.isspace, text))


def _as_typed(line: Line) -> list[Span]:
    def place(index: int) -> int:
        return len(line.text[:index].expandtabs())

    return [(place(token.start), place(token.end)) for token in line.tokens]


def _two_wide(line: Line) -> list[Span]:
    spans, place, index = [], 0, 0
    for token in line.tokens:
        place += _room(line.text[index : token.start]) + 2
        spans.append((place - 2, place))
        index = token.end
    return spans


def _pitch(spans: Sequence[Span]) -> int:
    """How far apart neighbouring columns are, whether cards line up by their starts or ends."""
    steps = (max(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(spans))
    return min(steps, default=spans[0][1] - spans[0][0] + 1)


def _is_numbered(measure: _Measure) -> bool:
    """Numbers that stand closer than cards can are no guide to them."""
    narrowest = 0 if measure.cells else min(end - start for start, end in measure.rows[0])
    return bool(measure.numbers) and _pitch(measure.numbers) > narrowest


def _heads(
    line: Line, measure: _Measure, width: int, game: Game, doubts_margin: bool
) -> list[dict[int, Span]]:
    """The columns that the first row may begin, each with its place."""
    first, numbers = measure.rows[0], measure.numbers
    if len(first) == width:
        return [dict(enumerate(first))]
    if _is_numbered(measure):
        over = [[n for n, number in enumerate(numbers) if _overlap(span, number)] for span in first]
        with suppress(ValueError):
            return [{slot: span for (slot,), span in zip(over, first, strict=True)}]
        raise InputError("the first row does not stand under the numbers of the columns")
    exact: list[dict[int, Span]] = []
    others = []
    for pitch in _pitches(measure):
        steps = (int((right[0] - left[0]) / pitch + 0.5) for left, right in pairwise(first))
        slots = [0, *accumulate(steps)]
        # Room on the left is empty columns if it is just right for them. Or else some is a margin.
        (room, rest), spare = divmod(first[0][0], pitch), width - 1 - slots[-1]
        leads = range(min(room, spare) + 1)
        found = [{lead + n: span for n, span in zip(slots, first, strict=True)} for lead in leads]
        if room <= spare and not rest and line.label is None and measure.cells <= width:
            exact += found if doubts_margin else found[-1:]
        others += found
    if not others:
        raise wrong_width(game, slots[-1] + 1)
    return exact or others


def _pitches(measure: _Measure) -> list[int]:
    """How far apart the columns may be. The first row need not show two that are neighbours."""
    if measure.cells:
        return [1]
    first, widest = measure.rows[0], max(end - start for row in measure.rows for start, end in row)
    common = gcd(*(start - first[0][0] for start, _ in first))
    fitting = [pitch for pitch in range(widest + 1, min(common, 40) + 1) if common % pitch == 0]
    return fitting or [_pitch(first)]


def _picture(
    rows: Sequence[Line], measure: _Measure, heads: dict[int, Span], width: int
) -> Picture:
    columns: list[list[Token]] = [[] for _ in range(width)]
    is_indented = has_holes = False
    for depth, (line, spans) in enumerate(zip(rows, measure.rows, strict=True)):
        slots = [
            index if len(spans) == width else _slot(span, heads, token)
            for index, (span, token) in enumerate(zip(spans, line.tokens, strict=True))
            if token.card
        ]
        for slot, token in zip(slots, line.cards, strict=True):
            if len(columns[slot]) != depth:
                raise _stray(token)
            columns[slot].append(token)
        is_indented |= slots[0] > min(heads)
        has_holes |= slots[-1] - slots[0] >= len(slots)
    # Cards of unequal widths can seem to leave room where there is only a space.
    is_loose = not measure.cells and not _is_tight(rows)
    has_holes &= bool(measure.cells) or is_loose
    is_filled_in = any(token.is_gap for line in rows for token in line.tokens)
    has_gaps = is_filled_in or is_indented or has_holes or min(heads) > 0
    is_guided = not measure.cells and _is_numbered(measure)
    is_guided = is_guided and all(_fits(measure.numbers[n], span) for n, span in heads.items())
    is_intact = is_filled_in or is_indented or is_guided or measure.is_padded
    is_intact |= any(line.text[0].isspace() for line in rows) and (has_gaps or is_loose)
    return Picture(columns, has_gaps, not (has_gaps or is_loose or is_intact), is_intact)


def _is_tight(rows: Sequence[Line]) -> bool:
    return all(_room(x.text[a.end : b.start]) <= 1 for x in rows for a, b in pairwise(x.tokens))


def _slot(span: Span, heads: dict[int, Span], token: Token) -> int:
    over = [slot for slot, head in heads.items() if _overlap(span, head)]
    if len(over) != 1 or not _fits(span, heads[over[0]]):
        raise _stray(token)
    return over[0]


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _fits(one: Span, other: Span) -> bool:
    """Whether either lies within the other."""
    return (one[0] - other[0]) * (one[1] - other[1]) <= 0


def _stray(token: Token) -> InputError:
    return InputError(
        f"{token.place}: {token.card} does not stand under a card of the row above: "
        "line the columns up, or write '--' in each gap"
    )
