"""A game as it was played, read from a list of moves or from KPat's save.

Other programs count a supermove, or the removal of a suit, as one move. A record keeps their count.
"""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, pairwise, product
from pathlib import Path
from typing import NamedTuple, Self

from simplesimon.cards import DECK
from simplesimon.coach.commentary import positions_along
from simplesimon.deals import NamedDeal
from simplesimon.errors import EvidenceError, IllegalMoveError, InputError, quote
from simplesimon.formats.fc_solve_reader import (
    MAX_MOVES,
    Transcript,
    is_transcript,
    read_transcript,
)
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.kpat import read_kpat_history
from simplesimon.formats.result_files import Passage, find_result
from simplesimon.games import FOUNDATIONS, Game, Move, Position, game_named
from simplesimon.games.simple_simon.supermoves import plan_supermove
from simplesimon.verify.certificates import MAGIC, is_certificate
from simplesimon.verify.simple_simon.transcripts import Table, ambiguity, stages_of
from simplesimon.verify.solutions import as_file, moves_in

_MAY_STAY = "suits-may-stay"
_RULES_LINE = re.compile(r"^The rules are ([a-z,-]+)", re.MULTILINE)


class Turn(NamedTuple):
    """The `move` of that `number`, from 1, is played by the single moves `steps`.

    `written` is the move in a file's own words, where they are not ours.
    """

    number: int
    before: Position
    move: Move
    steps: Sequence[Move]
    written: str = ""


class Record(NamedTuple):
    """So many moves were `played` from `start` to `position`. Any later turns were taken back.

    A move that changes nothing by our rules, such as removing a suit that has left, has no turn.
    """

    start: Position
    position: Position
    played: int
    turns: Sequence[Turn]

    @classmethod
    def of(cls, start: Position, moves: Iterable[Move]) -> Self:
        """Of single moves. IllegalMoveError names one that fails."""
        line = list(moves)
        positions = positions_along(start, line)
        turns = [Turn(n, positions[n - 1], move, (move,)) for n, move in enumerate(line, 1)]
        return cls(start, positions[-1], len(line), turns)

    def single_moves(self) -> list[Move]:
        """Those that lead from `start` to `position`."""
        return [step for turn in self.turns if turn.number <= self.played for step in turn.steps]


def read_game(
    source: str | bytes | os.PathLike[str],
    start: Position | None = None,
    *,
    name: str = "",
    rules: str | None = None,
) -> Record:
    """Read KPat's save, or with a `start` any list of moves that `verify` reads, won or not.

    `source` is the text or bytes, or the `Path` of the file. `name` picks a deal from the results
    of several. Without `rules`, a file that shows its own is played by them. Raises InputError.
    """
    if not isinstance(start, Position | None):
        raise InputError(f"expected a Position, not {type(start).__name__}")
    deal = None if start is None else NamedDeal(name, start.under(rules or start.rules))
    if isinstance(source, os.PathLike):
        try:
            with Path(source).open("rb") as file:
                return record_in(file, deal, rules)
        except OSError as error:
            raise InputError(f"cannot read {os.fspath(source)!r}: {error.strerror}") from None
    if not isinstance(source, str | bytes):
        raise InputError(f"a game is text, bytes or a Path, not {type(source).__name__}")
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return record_in(as_file(data), deal, rules)


def record_in(file: io.BufferedReader, deal: NamedDeal | None, rules: str | None) -> Record:
    """As `read_game`, for a deal that is under the `rules` already."""
    if is_certificate(file.peek(len(MAGIC))):
        raise InputError("this is a certificate, which has no moves: 'verify' checks it")
    result = find_result(file, deal.name if deal else "")
    if isinstance(result, Passage) and result.text.lstrip().startswith("<"):
        return _of_kpat(result.text, deal, rules)
    if deal is None:
        raise InputError("this is no game saved by KPat; a list of moves needs its deal too")
    try:
        if isinstance(result, Passage) and is_transcript(result.text):
            return _of_transcript(deal, read_transcript(*result), rules)
        return _of_moves(deal.position, result, rules)
    except EvidenceError as error:
        raise IllegalMoveError(str(error)) from None


def _of_moves(start: Position, result: object, rules: str | None) -> Record:
    moves = list(islice(moves_in(result), MAX_MOVES + 1))
    if len(moves) > MAX_MOVES:
        raise InputError(f"a game may have at most {MAX_MOVES:,} moves")
    if rules is None and (named := _rules_named_in(result)):
        return Record.of(start.under(named), moves)
    try:
        return Record.of(start, moves)
    except IllegalMoveError:
        # As in `verify`: moves by the standard rules, for a board that shows that suits may stay.
        if rules is None and start.rules == _MAY_STAY:
            with suppress(IllegalMoveError):
                return Record.of(start.under("standard"), moves)
        raise


def _rules_named_in(result: object) -> str | None:
    if isinstance(result, Passage):
        return found[1] if (found := _RULES_LINE.search(result.text)) else None
    named = result.get("rules") if isinstance(result, Mapping) else None
    return named if isinstance(named, str) else None


def _of_kpat(text: str, deal: NamedDeal | None, rules: str | None) -> Record:
    options = ReadOptions.of(deal.position.game.family if deal else game_named(), rules=rules)
    boards, current = read_kpat_history(text, options)
    positions = [board.position for board in boards]
    if deal and deal.position.columns != positions[0].columns:
        raise InputError("KPat's game began with other cards: give its save alone, without a deal")
    return _through(positions, current, [""] * len(positions))


def _of_transcript(deal: NamedDeal, transcript: Transcript, rules: str | None) -> Record:
    game = deal.position.game
    if game not in (game_named(), game_named(rules=_MAY_STAY)):
        raise InputError(f"Freecell Solver's output is no game of {game.title}")
    try:
        tables = _only_reading(deal, transcript, game)
    except EvidenceError:
        if rules is not None or game.suits_may_stay:
            raise
        game = game_named(rules=_MAY_STAY)  # As in `verify`: it may split a finished suit.
        tables = _only_reading(deal, transcript, game)
    positions = [
        Position(([DECK[card - DECK[0]] for card in column] for column in table), game=game)
        for table in tables
    ]
    return _through(positions, len(transcript.steps), [step.text for step in transcript.steps])


def _only_reading(deal: NamedDeal, transcript: Transcript, game: Game) -> list[Table]:
    """The start and the table after each step. Of several readings, only a win is believed."""
    starts = [deal.columns, deal.position.columns]
    *earlier, (ends, unclear) = stages_of(starts, transcript, may_split=game.suits_may_stay)
    tables = [min(ends, key=lambda table: sum(map(len, table)))]
    is_sure, origins = len(ends) == 1, ends
    for stage in reversed(earlier):
        first, *others = origins[tables[-1]]
        tables.append(first)
        is_sure, origins = is_sure and not others, stage.tables
    if unclear and not is_sure and any(tables[0]):
        raise InputError(f"the game depends on {ambiguity(unclear)}")
    return tables[::-1]


def _through(positions: Sequence[Position], played: int, written: Sequence[str]) -> Record:
    turns = [
        _turn_between(number, before, after)._replace(written=written[number - 1])
        for number, (before, after) in enumerate(pairwise(positions), 1)
        if before != after
    ]
    return Record(positions[0], positions[played], played, turns)


def _turn_between(number: int, before: Position, after: Position) -> Turn:
    for move in _candidates(before, after):
        with suppress(IllegalMoveError):
            is_removal = move.target == FOUNDATIONS
            steps = [move] if is_removal else plan_supermove(before, move.card, move.target)
            position = positions_along(before, steps)[-1]
            # KPat can take a suit off in the move that finishes it.
            for removal in position.game.takings_off(position.table):
                if removal.card.suit in after.cleared_suits:
                    steps.append(removal)
                    position = position.play(removal)
            if position == after:
                return Turn(number, before, move, steps)
    raise IllegalMoveError(f"move {number} is not legal under the rules {quote(before.rules)}")


def _candidates(before: Position, after: Position) -> Iterator[Move]:
    """The moves of a card that has left its column, to wherever something has changed."""
    changed = [n for n, column in enumerate(before.columns) if column != after.columns[n]]
    for source, target in product(changed, [*changed, FOUNDATIONS]):
        for card in before.columns[source][len(after.columns[source]) :]:
            yield Move(card, source, target)
