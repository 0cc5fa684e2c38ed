"""Replays Freecell Solver's moves, which include supermoves and suit removals.

There a finished suit lies on the table until a move removes it. Its `-sn` notation does not say
how many cards go to an empty column, so every legal reading is followed.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from simplesimon.cards import KING
from simplesimon.errors import EvidenceError, IllegalMoveError, InputError
from simplesimon.formats.fc_solve_reader import Step, Transcript
from simplesimon.games import FOUNDATIONS, Column
from simplesimon.verify.simple_simon.terms import COLUMNS, NO_SINGLE_CARDS, why_not_on
from simplesimon.verify.terms import CARDS, FINISHED_SUITS, stops_short

MAX_GUESSES = 200_000

Table = tuple[bytes, ...]


class Stage(NamedTuple):
    """The tables that some steps may have led to, each with those that it may have come from.

    `unclear` numbers the steps so far that had more than one legal reading.
    """

    tables: Mapping[Table, Sequence[Table]]
    unclear: list[int]


def check_transcript(
    starts: Iterable[Iterable[Column]], transcript: Transcript, *, may_split: bool = True
) -> list[int]:
    """Raise EvidenceError unless the steps win from one of `starts`, the layouts of one position.

    Returns the numbers of the moves that had more than one legal reading.
    """
    ((tables, unclear),) = deque(stages_of(starts, transcript, may_split=may_split), 1)
    if left := min(sum(map(len, table)) for table in tables):
        raise stops_short(left, len(transcript.steps))
    return unclear


def stages_of(
    starts: Iterable[Iterable[Column]], transcript: Transcript, *, may_split: bool
) -> Iterator[Stage]:
    """The start, and the stage after each step. Raises EvidenceError at an illegal one."""
    tables = _as_shown({tuple(map(bytes, columns)): [] for columns in starts}, transcript, 0)
    # Only -snx has tokens with a count, and there a token without one moves a single card.
    extended = any(step.cards is not None for step in transcript.steps)
    unclear: list[int] = []
    guesses = 0
    yield Stage(tables, unclear)
    for number, step in enumerate(transcript.steps, 1):
        after: dict[Table, list[Table]] = {}
        faults = []
        for table in sorted(tables):
            try:
                readings = _readings(table, step, extended)
                for each in readings if may_split else _keeping_suits_whole(table, step, readings):
                    after.setdefault(each, []).append(table)
            except IllegalMoveError as error:
                faults.append(error)
        if not after:
            doubt = f" however one reads {ambiguity(unclear)}" if unclear else ""
            raise EvidenceError(f"move {number} ({step.text}) is illegal{doubt}: {faults[0]}")
        after = _as_shown(after, transcript, number)
        if len(after) > len(tables) - len(faults):
            unclear.append(number)
        tables = after
        guesses += len(tables) - 1
        if guesses > MAX_GUESSES:
            raise InputError(f"there are too many ways to read {ambiguity(unclear)}")
        yield Stage(tables, unclear)


def ambiguity(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:10])) + (", ..." if numbers[10:] else "")
    return (
        f"the ambiguous move{'s' if numbers[1:] else ''} {listed} "
        "(-sn does not say how many cards go to an empty column; -snx does)"
    )


def _as_shown(
    tables: dict[Table, list[Table]], transcript: Transcript, number: int
) -> dict[Table, list[Table]]:
    """Those of the tables that match what the file shows."""
    if number not in transcript.shown:
        return tables
    shown = tuple(transcript.shown[number])
    if shown in tables:
        return {shown: tables[shown]}
    if number == 0:
        raise EvidenceError("the solution is for another deal: it shows a different start")
    raise EvidenceError(f"the position shown after move {number} is not what that move leads to")


def _readings(table: Table, step: Step, extended: bool) -> list[Table]:
    source, target = step.source, step.target
    if max(source, target) >= COLUMNS:
        raise IllegalMoveError(f"there is no stack {max(source, target)}")
    if not table[source]:
        raise IllegalMoveError(f"column {source + 1} is empty")
    if target == FOUNDATIONS:
        return [_remove_suit(table, step)]
    if source == target:
        raise IllegalMoveError("cards must move to another column")
    if step.cards is not None:
        return [_shift(table, source, target, step.cards)]
    if table[target]:
        # The ranks fix the count. Where none fits, trying one card names the rule.
        count = (table[target][-1] >> 2) - (table[source][-1] >> 2)
        return [_shift(table, source, target, count if 0 < count <= len(table[source]) else 1)]
    readings = [_shift(table, source, target, 1)]
    with suppress(IllegalMoveError):
        while not extended:
            readings.append(_shift(table, source, target, len(readings) + 1))
    return readings


def _keeping_suits_whole(table: Table, step: Step, readings: list[Table]) -> list[Table]:
    """A finished suit that is never split is only in the way, so the win holds if it leaves."""
    column = table[step.source]
    if not column.endswith(FINISHED_SUITS):
        return readings
    whole = [after for after in readings if len(column) - len(after[step.source]) == KING]
    if not whole:
        raise IllegalMoveError("it splits a finished suit, which only suits-may-stay allows")
    return whole


def _remove_suit(table: Table, step: Step) -> Table:
    if step.cards is not None:
        raise IllegalMoveError(NO_SINGLE_CARDS)
    if not table[step.source].endswith(FINISHED_SUITS):
        raise IllegalMoveError(f"column {step.source + 1} ends in no whole suit; {NO_SINGLE_CARDS}")
    after = list(table)
    after[step.source] = table[step.source][:-KING]
    return tuple(after)


def _shift(table: Table, source: int, target: int, count: int) -> Table:
    column, pile = table[source], table[target]
    if not 0 < count <= len(column):
        raise IllegalMoveError(
            f"column {source + 1} cannot give {count} of its {len(column)} cards"
        )
    run = column[-count:]
    if any(below >> 2 != (card >> 2) + 1 for below, card in pairwise(run)):
        raise IllegalMoveError(f"{CARDS[run[0]]} is covered: only a descending run moves")
    if pile and pile[-1] >> 2 != (run[0] >> 2) + 1:
        raise IllegalMoveError(why_not_on(run[0], pile[-1]))
    pieces = 1 + sum(below != card + 4 for below, card in pairwise(run))
    spaces = table.count(b"") - (not pile)
    if pieces > 2**spaces:
        raise IllegalMoveError(
            f"the run from {CARDS[run[0]]} has {pieces} same-suit pieces, and a supermove with "
            f"{spaces} spare empty columns carries at most {2**spaces}"
        )
    after = list(table)
    after[source], after[target] = column[:-count], pile + run
    return tuple(after)
