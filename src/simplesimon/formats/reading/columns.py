"""Reads lines as columns, where a blank line may be an empty column or mere spacing."""

from collections.abc import Sequence
from itertools import pairwise

from simplesimon.cards import KING
from simplesimon.errors import InputError, quote
from simplesimon.formats.reading.deck import Piles, table_of, wrong_width
from simplesimon.formats.reading.lines import Kind, Line
from simplesimon.formats.reading.tokens import Token
from simplesimon.games import Game
from simplesimon.games.base import run_length

_TEXT = (Kind.PROSE, Kind.TITLE, Kind.COMMENT)
_HOW_TO_MARK = ": write ':' on a line of its own for each empty column"


def read_columns(lines: Sequence[Line], game: Game) -> Piles:
    places = [index for index, line in enumerate(lines) if line.kind is Kind.CARDS]
    written = [lines[index] for index in places]
    if len(written) == 1 and len(cards := written[0].cards) > game.width:
        raise InputError(
            f"{len(cards)} cards are on one line, but nothing says where a column ends: "
            "put '/' between the columns, or write each on a line of its own"
        )
    between = [lines[above + 1 : below] for above, below in pairwise(places)]
    before, after = lines[: places[0]][::-1], lines[places[-1] + 1 :]
    empties = _empty_columns(before, between, after, game)
    for count, outer, line in ((empties[0], before, written[0]), (empties[-1], after, written[-1])):
        text = next((each for each in outer if each.kind is not Kind.BLANK), line)
        if count and text.kind in _TEXT and written[0].label is None:
            raise InputError(
                f"the blank line by the text of line {text.number} may be mere spacing, and then "
                f"an empty column has been left out{_HOW_TO_MARK}"
            )
    if all(line.cards for line in written):
        _check_finished_suits(lines, places, game)
    has_bullets = all(line.tokens[0].is_gap for line in written if line.tokens)
    first_label = 0 if any(line.label == 0 for line in lines) else 1
    columns: list[Sequence[Token]] = [()] * empties[0]
    for line, gap in zip(written, empties[1:], strict=True):
        if line.label not in (None, len(columns) + first_label):
            raise InputError(f"line {line.number}: column {line.label} is out of order")
        for token in line.tokens[has_bullets:][: len(line.cards)]:
            if token.is_gap:
                raise InputError(f"{token.place}: {quote(token.text, 20)} is a gap in a column")
        columns += [line.cards, *[()] * gap]
    return columns


def _check_finished_suits(lines: Sequence[Line], places: Sequence[int], game: Game) -> None:
    """A whole suit above or below the rest may be a foundation, if a blank line can replace it."""
    blanks = [n for n, line in enumerate(lines) if line.kind is Kind.BLANK and n > places[0]]
    inner = [n for n in blanks if n < places[-1]]
    for line, spare in ((lines[places[0]], blanks), (lines[places[-1]], inner)):
        (cards,) = table_of([line.cards]).columns
        is_suit = len(cards) == KING == run_length(cards) and line.label is None
        if is_suit and len(places) + len(spare) > game.width and not line.layout:
            raise InputError(
                f"line {line.number}: this whole suit may be a column, or may have left the table, "
                f"with a blank line for an empty column: leave out a suit that has gone, and "
                f"{_HOW_TO_MARK[2:]}"
            )


def _empty_columns(
    before: Sequence[Line], between: Sequence[Sequence[Line]], after: Sequence[Line], game: Game
) -> list[int]:
    """How many of the blank lines before, between and after the columns are empty columns."""
    wanted = game.width - len(between) - 1
    inner = [sum(line.kind is Kind.BLANK for line in lines) for lines in between]
    blanks = [_leading_blanks(before), *inner, _leading_blanks(after, past_headings=True)]
    if wanted > sum(blanks):
        blanks[0] = _leading_blanks(before, past_headings=True)
    if wanted < 0:
        advice = ": begin the reserve's line with 'Reserve:'" * (wanted == -1 and game.has_reserve)
        raise wrong_width(game, len(between) + 1, advice)
    if wanted > sum(blanks):
        raise wrong_width(game, len(between) + 1 + sum(blanks), _HOW_TO_MARK)
    if wanted in (0, sum(blanks)) or sum(map(bool, blanks)) == 1:
        return [min(gap, wanted) for gap in blanks]
    # Blank lines among the columns count before those around them, unless they set off a heading.
    outer = wanted - sum(inner)
    firsts = [first for first in range(min(blanks[0], outer) + 1) if outer - first <= blanks[-1]]
    if len(firsts) != 1 or any(0 < n < len(lines) for n, lines in zip(inner, between, strict=True)):
        raise InputError(
            f"cannot tell which {wanted} of the {sum(blanks)} blank lines "
            f"{'is an empty column' if wanted == 1 else 'are empty columns'}{_HOW_TO_MARK}"
        )
    return [firsts[0], *inner, outer - firsts[0]]


def _leading_blanks(lines: Sequence[Line], *, past_headings: bool = False) -> int:
    count = 0
    for line in lines:
        if line.kind is Kind.BLANK:
            count += 1
        elif not past_headings or line.kind in (Kind.PROSE, Kind.TITLE):
            break
    return count
