"""Reads the board as fc-solve does, and refuses a bad one in the sentences that scripts expect."""

import os
import re
import sys
from contextlib import suppress
from itertools import takewhile

from simplesimon.cards import DECK
from simplesimon.errors import InputError
from simplesimon.formats.boards import written_board
from simplesimon.formats.disk import read_up_to
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board
from simplesimon.formats.reading.entries import LARGEST_DOCUMENT
from simplesimon.formats.reading.tokens import count_cards
from simplesimon.formats.text import decode, printable
from simplesimon.games import game_named
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON
from simplesimon.games.simple_simon.solvitaire import SOLVITAIRE

_HEADINGS = ("found", "decks", "freecells", "fc:")
_WIDE_GAP = re.compile(r"[ \t]{2}\S|^[ \t]", re.MULTILINE)


def read_board(name: str | None, layout: str | None, rules: str) -> Board:
    """The board in a file or on standard input."""
    if game_named(SIMPLE_SIMON, rules) is SOLVITAIRE:
        raise InputError("Freecell Solver's output cannot show Solvitaire's rules.")
    data = _read_bytes(name)
    try:
        options = ReadOptions.of(SIMPLE_SIMON, layout, rules=rules)
        if len(data) <= LARGEST_DOCUMENT and layout != "rows":
            with suppress(InputError):
                return _first_ten_lines(decode(data), options)
        return written_board(data, options)
    except InputError as error:
        raise InputError(_sentence(str(error))) from None


def _read_bytes(name: str | None) -> bytes:
    if name is None and "FREECELL_SOLVER_QUIET" not in os.environ:
        print("Reading the board from the standard input.", file=sys.stderr)
    try:
        return read_up_to(None if name == "-" else name, LARGEST_DOCUMENT)
    except (OSError, ValueError):
        shown = printable(name or "-")
        raise InputError(f'Could not open file "{shown}" for input. Exiting.') from None


def _first_ten_lines(text: str, options: ReadOptions) -> Board:
    """To fc-solve each line is a column, a blank one too, and what follows the tenth is nothing."""
    lines = text.split("\n", 100)
    headings = len([*takewhile(_is_heading, lines)])
    end = headings + SIMPLE_SIMON.width
    head = "".join(line + "\n" for line in lines[:end])
    if _WIDE_GAP.search(head):
        with suppress(InputError):  # It may be a picture that is ten rows deep.
            return written_board(head, options)
    board = written_board(head, options._replace(layout="columns"))
    # Without its foundations, fc-solve takes no board that lacks a suit.
    is_whole = headings or sum(map(len, board.columns)) == len(DECK)
    if not is_whole and any(count_cards(line[:200]) for line in lines[end:]):
        raise InputError("the board goes on")
    return board


def _is_heading(line: str) -> bool:
    return line.strip().lower().startswith(_HEADINGS)


def _sentence(fault: str) -> str:
    if extra := re.search(r"(\w\w) is (doubled|also on the foundations)", fault):
        return f"There's an extra card: {extra[1]}."
    if missing := re.match(r"(\w\w)( \w\w)* (is|are) missing", fault):
        return f"There's a missing card: {missing[1]}."
    return f"Not enough input. ({fault})"
