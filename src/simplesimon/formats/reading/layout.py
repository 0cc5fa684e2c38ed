"""The one place that decides whether the lines of a board are its columns or its rows.

Marks settle it. Without them, just one reading must be a position that some deal leads to.
"""

from collections.abc import Sequence
from functools import partial

from simplesimon.errors import InputError
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading import doubts
from simplesimon.formats.reading.alignment import Picture, read_pictures
from simplesimon.formats.reading.arising import has_fresh_heights, is_backwards, oddity
from simplesimon.formats.reading.columns import read_columns
from simplesimon.formats.reading.deck import Board, attempt, board_of, table_of, wrong_width
from simplesimon.formats.reading.lines import RESERVE_WORD, Kind, Line
from simplesimon.formats.reading.tokens import Token
from simplesimon.games import Game, Table


def arrange(lines: Sequence[Line], reserve: Sequence[Token], options: ReadOptions) -> Board:
    """The board of lines whose cards are sound."""
    game, layout = options.game, options.layout
    rows = [line for line in lines if line.kind is Kind.CARDS and line.cards]
    said = {line.layout for line in lines if line.kind in (Kind.CARDS, Kind.RULE)}
    numbers = _numbers(lines, rows, game)
    if layout == "rows" and "columns" in said:
        raise InputError("the lines are marked as columns, so --layout rows does not fit")
    if layout == "columns" or "columns" in said or not (rows or numbers):
        columns = read_columns(lines, game)
        # A ':' for an empty column says what the lines are, but not which way they run.
        is_settled = layout or any(line.layout for line in rows)
        if not is_settled and is_backwards(table_of(columns, reserve), game):
            raise doubts.backwards("columns")
        return board_of(columns, reserve, options)
    if not rows:
        return board_of([()] * game.width, reserve, options)
    # The rest of the text may show a margin. And a reserve makes the columns' places count.
    others = (line.text for line in lines if line.kind not in (Kind.CARDS, Kind.BLANK))
    doubts_margin = bool(reserve) or any(text.startswith("  ") for text in others)
    pictures = attempt(partial(read_pictures, rows, numbers, game, doubts_margin=doubts_margin))
    if layout or numbers or "rows" in said:
        return _marked_picture(rows, numbers, pictures, reserve, options)
    return _only_reading(lines, rows, pictures, reserve, options)


def _only_reading(
    lines: Sequence[Line],
    rows: Sequence[Line],
    pictures: list[Picture] | InputError,
    reserve: Sequence[Token],
    options: ReadOptions,
) -> Board:
    game = options.game
    columns = attempt(read_columns, lines, game)
    readings = [] if isinstance(columns, InputError) else [("columns", columns)]
    is_fresh = any(has_fresh_heights(table_of(piles), game) for _, piles in readings)
    for picture in [] if isinstance(pictures, InputError) else pictures:
        table = table_of(picture.columns, reserve)
        # Short lines pass for columns by chance, but their runs show which way they go.
        if not is_fresh and doubts.runs_down(rows) and not oddity(table, game):
            readings = [each for each in readings if each[0] == "rows"]
        # Rows with no gap may have lost theirs, unless they are those of a fresh deal.
        if picture.has_gaps or has_fresh_heights(table, game):
            readings.append(("rows", picture.columns))
    left = {
        board_of(piles, reserve, options): layout
        for layout, piles in readings
        if _can_arise(table_of(piles, reserve), options)
    }
    if [*left.values()] == ["rows"] and isinstance(pictures, list):
        doubts.check_picture(pictures, reserve, game)
    if len(left) == 1:
        return next(iter(left))
    if left:
        raise doubts.two_readings() if "columns" in left.values() else doubts.two_pictures()
    raise doubts.no_reading(rows, columns, pictures, reserve, game)


def _can_arise(table: Table, options: ReadOptions) -> bool:
    may_be_open = options.face_down == "none" or has_fresh_heights(table, options.game)
    return not oddity(table, options.game, may_be_open=may_be_open)


def _marked_picture(
    rows: Sequence[Line],
    numbers: Line | None,
    pictures: list[Picture] | InputError,
    reserve: Sequence[Token],
    options: ReadOptions,
) -> Board:
    game, heads = options.game, numbers.tokens if numbers else ()
    beside = [n for n, head in enumerate(heads) if RESERVE_WORD.fullmatch(head.text)]
    if heads and len(heads) - len(beside) != game.width:
        raise wrong_width(game, len(heads) - len(beside))
    if isinstance(pictures, InputError):
        raise pictures
    if len(pictures) > 1:
        pictures = [x for x in pictures if _can_arise(table_of(x.columns, reserve), options)]
    if len(pictures) != 1:
        raise doubts.two_pictures()
    columns, _, is_closed_up, is_intact = pictures[0]
    reserve = [*reserve, *(token for n in beside for token in columns.pop(n))]
    table = table_of(columns, reserve)
    if is_closed_up and not has_fresh_heights(table, game):
        raise doubts.lost_gaps()
    if odd := oddity(table, game, may_be_open=True):
        # The numbers may be those of a table that has a column on each line.
        sideways = table_of([line.cards for line in rows], reserve)
        if not options.layout and len(rows) == game.width and not oddity(sideways, game):
            raise doubts.two_readings()
        if not is_intact:
            raise doubts.lost_room(odd)
    return board_of(columns, reserve, options)


def _numbers(lines: Sequence[Line], rows: Sequence[Line], game: Game) -> Line | None:
    """The line that heads the columns: their numbers, or dashes as Freecell Solver draws them."""
    has_placeholders = any(token.is_gap for line in rows for token in line.tokens)
    for line in lines:
        is_dashes = line.kind is Kind.CARDS and len(line.tokens) == game.width and not line.cards
        if line.kind is Kind.NUMBERS or (is_dashes and not has_placeholders):
            return line
    return None
