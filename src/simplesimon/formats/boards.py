"""One board in or out. The format of a board that comes in is recognised by its content."""

import io
import json
from itertools import islice, pairwise

from simplesimon.cards import RANKS, Card
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.pictures import rules_lines
from simplesimon.formats.reading.arising import has_fresh_heights, oddity
from simplesimon.formats.reading.deck import Board
from simplesimon.formats.reading.entries import LARGEST_DOCUMENT, read_entries
from simplesimon.formats.text import decode
from simplesimon.games import Game, Position, View
from simplesimon.games.known import game_shown
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON


def parse_board(
    text: str | bytes,
    *,
    game: str | Game = "simple-simon",
    rules: str | None = None,
    layout: str | None = None,
    face_down: str | None = None,
) -> Position:
    """Read a board: lines of cards, a picture, JSON, a row of a deal list or KPat's saved game.

    `layout` says whether the lines are "columns" or "rows". `face_down` says whether a fresh deal
    of Scorpion that marks no card has the "usual" twelve face down, or "none". Raises InputError,
    which names the cause, unless the text is one sound board and can mean no other. Without
    `rules`, a board that shows its own is played by them.
    """
    return written_board(text, ReadOptions.of(game, layout, face_down, rules)).position


def parse_view(
    text: str | bytes,
    *,
    game: str | Game = "scorpion",
    rules: str | None = None,
    layout: str | None = None,
    face_down: str | None = None,
) -> View:
    """As `parse_board`, where "??" or "<??>" is a face-down or reserve card that is not known."""
    options = ReadOptions.of(game, layout, face_down, rules)
    return written_board(text, options._replace(takes_unknown=True)).position.view()


def written_board(text: str | bytes, options: ReadOptions) -> Board:
    """As `parse_board`, with the columns as they are written."""
    if not isinstance(text, str | bytes | bytearray | memoryview):
        raise InputError(f"a board is text or bytes, not {type(text).__name__}")
    if len(text) > LARGEST_DOCUMENT:
        raise InputError(f"too large for a board: the limit is {LARGEST_DOCUMENT >> 20} MiB")
    text = text if isinstance(text, str) else decode(text)
    if text.strip() == "/" * (options.game.width - 1):  # A won position, as `str` writes it.
        text = f"won\t{text.strip()}"
    entries = list(islice(read_entries(io.StringIO(text, newline=None), options), 2))
    if len(entries) != 1:
        count = "several" if entries else "no"
        raise InputError(f"this is a list of {count} deals, but one board is needed")
    content, line, _, is_listed, _ = entries[0]
    if isinstance(content, str):
        raise InputError(f"{quote(content)} is the name of a deal, but a board is needed")
    if isinstance(content, InputError):
        raise InputError(f"line {line}: {content}") if is_listed else content
    return content


def board_text(position: Position) -> str:
    """Freecell Solver's text, ending in a newline. A fresh deal is its columns and no more."""
    if not isinstance(position, Position):
        raise InputError(f"expected a Position, not {type(position).__name__}")
    lines = [" ".join(column) or ":" for column in position.written_columns()]
    if _needs_marks(position):
        lines = [line if line == ":" else f": {line}" for line in lines]
    if foundations := _foundations(position):
        lines.insert(0, f"Foundations: {foundations}")
    if position.reserve:
        lines.append(f"Reserve: {str(position).partition('|')[2]}")
    return "\n".join([*lines, *rules_lines(position)]) + "\n"


def board_json(position: Position) -> str:
    """Solvitaire's JSON, on one line."""
    if position.game.family != SIMPLE_SIMON.family:
        raise InputError(f"Solvitaire's JSON is for Simple Simon, not {position.game.title}")
    if position.game.suits_may_stay and not game_shown(SIMPLE_SIMON, position.table).suits_may_stay:
        raise InputError(
            f"Solvitaire's JSON cannot say that the rules are {position.rules}: give --format json "
            "to keep them, or --rules solvitaire for the cards alone"
        )
    piles = [[str(card).replace("T", "10") for card in column] for column in position.columns]
    return json.dumps({"tableau piles": piles})


def _needs_marks(position: Position) -> bool:
    """Whether bare lines would be refused: no deal leads to them, or they could be rows."""
    table, game = position.table, position.game
    if game.hides_cards and not table.face_down:
        return True
    heights = list(map(len, table.columns))
    could_be_rows = all(above >= below > 0 for above, below in pairwise([game.width, *heights]))
    return bool(oddity(table, game)) or (could_be_rows and not has_fresh_heights(table, game))


def _foundations(position: Position) -> str:
    in_play = {card for pile in (*position.columns, position.reserve) for card in pile}
    gone = {
        suit: sum(Card(rank, suit) not in in_play for rank in range(1, len(RANKS) + 1))
        for suit in "HCDS"
    }
    tops = " ".join(f"{suit}-{('0' + RANKS)[count]}" for suit, count in gone.items())
    return tops if any(gone.values()) else ""
