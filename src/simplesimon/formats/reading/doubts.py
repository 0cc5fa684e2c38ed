"""Why lines of sound cards are refused: the cause, and the way on."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from simplesimon.cards import Card
from simplesimon.errors import InputError
from simplesimon.formats.reading.alignment import Picture, read_pictures
from simplesimon.formats.reading.arising import fresh_table, is_backwards, oddity
from simplesimon.formats.reading.deck import Piles, attempt, other_game, table_of
from simplesimon.formats.reading.lines import Line
from simplesimon.formats.reading.tokens import Token
from simplesimon.games import Game

_LINKS_BY_CHANCE = 3
_BESIDE = (
    "the three cards at the side may be a column or the reserve: put the columns' numbers above "
    "the picture, and 'Reserve' above a reserve"
)
_FILL_IN = "write '--' in each gap, and at the end of each short row"


def runs_down(rows: Sequence[Line]) -> bool:
    """Whether more cards follow the next higher one of their suit down the page than along it."""

    def links(piles: Iterable[Sequence[Card | None]]) -> int:
        return sum(a == b + 4 for pile in piles for a, b in pairwise(pile) if b)

    lines = table_of([line.cards for line in rows]).columns
    return links(zip_longest(*lines)) > links(lines) + _LINKS_BY_CHANCE


def two_readings() -> InputError:
    return InputError(
        "the lines could be the columns or the rows of the table: give --layout columns if each "
        "line is a column, or --layout rows if the columns run down"
    )


def two_pictures() -> InputError:
    return InputError(
        "the picture lines up in more than one way, as when the room on its left may be a margin "
        "or empty columns: write '--' in each gap and in each empty column"
    )


def lost_gaps(otherwise: str = "") -> InputError:
    return InputError(
        "the lines look like the rows of the table, but show no gaps: if those were closed up, "
        f"a card may have slipped into another column, so {_FILL_IN}{otherwise}"
    )


def lost_room(odd: str) -> InputError:
    return InputError(
        f"no deal leads to this picture ({odd}): it may have lost the room at the start of its "
        f"lines, so {_FILL_IN}"
    )


def backwards(layout: str) -> InputError:
    return InputError(
        "the columns seem to be written exposed card first, for no deal leads to them as they "
        f"stand: write each buried card first, or give --layout {layout} if they are right"
    )


def check_picture(pictures: Sequence[Picture], reserve: Sequence[Token], game: Game) -> None:
    """Raise InputError if a picture that nothing heads may be meant in another way."""
    tables = ((picture, table_of(picture.columns, reserve)) for picture in pictures)
    possible = [(picture, table) for picture, table in tables if not oddity(table, game)]
    if len(possible) > 1 and not all(picture.has_gaps for picture, _ in possible):
        raise two_pictures()
    for _, table in possible if game.has_reserve and not reserve else ():
        piles = [column for column in table.columns if column]
        if any(
            len(pile) == len(fresh_table(game).reserve) and table.face_down.isdisjoint(pile)
            for pile in (piles[0], piles[-1])
        ):
            raise InputError(_BESIDE)


def no_reading(
    rows: Sequence[Line],
    columns: Piles | InputError,
    pictures: list[Picture] | InputError,
    reserve: Sequence[Token],
    game: Game,
) -> InputError:
    """Finds the likeliest cause. What it says decides no board."""

    def odd(piles: Piles) -> str:
        return oddity(table_of(piles, reserve), game)

    picture = None if isinstance(pictures, InputError) else pictures[-1]
    if picture and picture.has_gaps:
        if is_backwards(table_of(picture.columns, reserve), game):
            return backwards("rows")
        if not picture.is_intact:
            return lost_room(odd(picture.columns))
        return InputError(
            f"no deal leads to this picture ({odd(picture.columns)}): check it, and give "
            "--layout rows if it is right"
        )
    upturned = attempt(read_pictures, rows[::-1], None, game)
    if isinstance(upturned, list) and upturned[-1].has_gaps and not odd(upturned[-1].columns):
        return InputError("the columns grow upwards in this picture: put the buried cards on top")
    lines = [line.cards for line in rows]
    hint = other_game(game, width=len(rows))
    is_one_wider = {*map(len, lines[:3])} == {game.width + 1} and not hint
    if game.has_reserve and not reserve and is_one_wider:
        return InputError(f"{_BESIDE}; or give --layout columns if each line is a column")
    lengths = [game.width, *map(len, lines)]
    could_be_rows = all(above >= below for above, below in pairwise(lengths))
    if isinstance(columns, InputError):
        is_other_game = hint and len(lines[0]) < game.width - 1
        is_odd = odd(lines) and not is_other_game
        if could_be_rows and (len(rows) > game.width + 1 or is_odd or runs_down(rows)):
            return pictures if isinstance(pictures, InputError) else lost_gaps()
        return columns
    if is_backwards(table_of(columns, reserve), game):
        return backwards("columns")
    way_on = "give --layout columns if each line is a column"
    if odd(columns):
        way_on = f"no deal leads to these columns ({odd(columns)}): {way_on} all the same"
    if picture:
        return lost_gaps(f"; {way_on}")
    return InputError(f"{pictures}; {way_on}" if could_be_rows else way_on)
