"""Writes solutions as Freecell Solver does, byte for byte, in each of its output forms."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from simplesimon.cards import KING, Card
from simplesimon.formats.solutions import Outcome
from simplesimon.games import FOUNDATIONS, Column, Move
from simplesimon.games.base import run_length
from simplesimon.games.simple_simon.rules import COLUMNS

_OPENING = "-=-=-=-=-=-=-=-=-=-=-=-\n\n"
_SEPARATOR = "=" * 20 + "\n\n"
_SENTENCES = {
    "winnable": "This game is solveable.",
    "unwinnable": "I could not solve this game.",
    "unknown": "Iterations count exceeded.",
}


class Form(NamedTuple):
    """What Freecell Solver's output flags choose."""

    positions: bool = True  # off with -m
    moves: bool = False  # -m and -sam
    rows: bool = False  # -p
    ten_as_t: bool = False  # -t
    tokens: bool = False  # -sn and -snx
    counts: bool = False  # -snx


VERIFIER_FORM = Form(moves=True, rows=True, ten_as_t=True)  # -p -t -sam


class Shift(NamedTuple):
    """A move as Freecell Solver counts it: some cards, or a whole suit to the foundations."""

    source: int
    target: int
    cards: int


def result_text(columns: Sequence[Column], result: Outcome, form: Form) -> str:
    """The whole output. Freecell Solver's two counts are both the solver's `positions`."""
    solution = (
        solution_text(columns, _shifts(columns, result.moves), form)
        if result.verdict == "winnable"
        else ""
    )
    return (
        f"{solution}{_SENTENCES[result.verdict]}\n"
        f"Total number of states checked is {result.positions}.\n"
        f"This scan generated {result.positions} states.\n"
    )


def solution_text(columns: Sequence[Column], shifts: Iterable[Shift], form: Form) -> str:
    """All from the opening line up to the verdict."""
    table = list(columns)
    only_tokens = form.tokens and not form.positions
    parts = [_OPENING]
    if form.positions:
        parts += [_position_text(table, form), _SEPARATOR]
    for number, shift in enumerate(shifts, 1):
        move = _token(table, shift, form) if form.tokens else _sentence(shift)
        _make(table, shift)
        if only_tokens:
            parts.append(f"{move} " if number % 10 else f"{move} \n")
            continue
        if form.moves:
            parts.append(f"Move: {move} \n\n" if form.tokens else f"{move}\n\n")
        if form.positions:
            parts.append(_position_text(table, form))
        parts.append(_SEPARATOR)
    if only_tokens:
        parts.append("\n\n")
    return "".join(parts)


def _shifts(columns: Sequence[Column], moves: Sequence[Move]) -> Iterator[Shift]:
    """Our moves. Where suits leave by themselves, each removal is listed as it happens."""
    table = list(columns)
    suits_leave = all(move.target != FOUNDATIONS for move in moves)
    yield from _removals(table) if suits_leave else ()
    for card, source, target in moves:
        shift = Shift(source, target, len(table[source]) - table[source].index(card))
        _make(table, shift)
        yield shift
        yield from _removals(table) if suits_leave else ()


def _removals(table: list[Column]) -> Iterator[Shift]:
    for source in range(COLUMNS):
        while run_length(table[source]) == KING:
            shift = Shift(source, FOUNDATIONS, KING)
            _make(table, shift)
            yield shift


def _make(table: list[Column], shift: Shift) -> None:
    source, target, cards = shift
    if target != FOUNDATIONS:
        table[target] += table[source][-cards:]
    table[source] = table[source][:-cards]


def _sentence(shift: Shift) -> str:
    if shift.target == FOUNDATIONS:
        return f"Move the sequence on top of Stack {shift.source} to the foundations"
    return f"Move {shift.cards} cards from stack {shift.source} to stack {shift.target}"


def _token(table: list[Column], shift: Shift, form: Form) -> str:
    source, target, cards = shift
    if target == FOUNDATIONS:
        return f"{source}h"
    counted = form.counts and cards > 1 and not table[target]
    return f"{source + 1}{target + 1}" + (f"v{cards:x}" if counted else "")


def _position_text(table: list[Column], form: Form) -> str:
    def name(card: Card) -> str:
        return str(card) if form.ten_as_t else str(card).replace("T", "10")

    in_play = {card.suit for column in table for card in column}
    foundations = " ".join(f"{suit}-{0 if suit in in_play else 'K'}" for suit in "HCDS")
    columns = [list(map(name, column)) for column in table]
    if form.rows:
        lines = [f"Foundations: {foundations} ", "Freecells:"]
        lines += [f": {' '.join(column)}" for column in columns]
    else:
        lines = [" " * 24 + foundations, "", "", " -- " * COLUMNS]
        lines += ["".join(f"{c:>3} " for c in row) for row in zip_longest(*columns, fillvalue="")]
    return "\n".join(lines) + "\n\n\n"
