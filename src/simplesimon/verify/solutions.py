"""Checks a solution: a list of moves, or a file whose form is told by its content."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from simplesimon.deals import NamedDeal
from simplesimon.errors import EvidenceError, InputError
from simplesimon.formats.fc_solve_reader import is_transcript, read_transcript, says_lost
from simplesimon.formats.result_files import Passage, find_result
from simplesimon.formats.text import counted
from simplesimon.games import Move, Position
from simplesimon.games.moves import move_from_text
from simplesimon.verify.base import Win
from simplesimon.verify.known import checker_of

# Moves read before they are played: any usual solution is found damaged before it is judged, and
# an illegal move ends the reading of a long one.
_AHEAD = 1000
# A line that is meant for a move must not be passed over: a game need not end in a win.
_MEANT_AS_MOVE = re.compile(
    r"(?i)[0-9]+[.)]\s|\W*(10|[2-9atjqk])[cdhs♣♦♥♠](\s+(from|to|on|onto)\b|[\s:]+[0-9]+\s*[->])"
)
_OUR_VERDICT = re.compile(r"\b(winnable|unwinnable|unknown)\b")
_VERDICT_LINE = re.compile(
    r"Verdict: (\w+)(?: in ([0-9][0-9,]{,20}) moves?)?(?: \(at least ([0-9]{1,20}) )?"
)
_CELL = re.compile(r"""[\s"']*(reserve[\s"']*\Z|(reserve\s+)?\w{2,3}:[0-9]+>[0-9])""")
_NO_MOVES = "it lists no moves, so it proves nothing; a loss is shown by a certificate"


class Claim(NamedTuple):
    """What a result says beside its moves, where it says so."""

    verdict: object = None
    lower_bound: object = None
    length: int | None = None

    def confirm(self, win: Win) -> Win:
        """Raise EvidenceError if the win belies the claim."""
        if str(self.verdict).lower() in ("unwinnable", "unknown"):
            said = f"the verdict is {self.verdict}"
        elif isinstance(self.lower_bound, int | float) and self.lower_bound > win.moves:
            said = f"at least {self.lower_bound} moves are needed"
        elif self.length not in (None, win.moves):
            said = f"the win has {self.length} moves"
        else:
            return win
        raise EvidenceError(
            f"it contradicts itself: it says that {said}, but wins in {counted(win.moves, 'move')}"
        )


def check_win(position: Position, moves: Iterable[Move], rules: str | None = None) -> None:
    """Raise EvidenceError, naming the first illegal move and its rule, unless the moves win.

    `rules` overrides those of the position's game.
    """
    checker = checker_of(position)
    if rules is not None:
        position = position.under(rules)
        checker = checker_of(position)
    checker.check_win(position, moves)


def check_result(position: Position, result: object) -> Win:
    """Check moves, each as a `Move`, as text or as in JSON; or a result's JSON that has them."""
    win = _replay(position, moves_in(result))
    if isinstance(result, Mapping):
        return Claim(result.get("verdict"), result.get("lower_bound")).confirm(win)
    return _text_claim(result.text).confirm(win) if isinstance(result, Passage) else win


def moves_in(result: object) -> Iterator[Move]:
    """The moves, legal or not, of a list, of JSON, or of a `Passage` of our own text."""
    if isinstance(result, Passage):
        if not is_solution_cell(result.text):
            return _text_moves(result)
        result = (word[0] for word in re.finditer(r"""[^\s"']+""", result.text))
    elif isinstance(result, Mapping):
        result = result.get("moves")
    if not isinstance(result, Iterable) or isinstance(result, str | Mapping):
        raise InputError('a solution needs a list of moves; in JSON, a list called "moves"')
    return _listed_moves(result)


def check_solution(deal: NamedDeal, file: bytes | io.BufferedReader) -> Win:
    """Raises InputError if the file cannot be read, and EvidenceError if it does not win.

    The deal's name picks from the results of several.
    """
    return check_found(
        deal, find_result(as_file(file) if isinstance(file, bytes) else file, deal.name)
    )


def check_found(deal: NamedDeal, result: object) -> Win:
    """As `check_solution`, for what `find_result` gives."""
    position = deal.position
    if not (isinstance(result, Passage) and is_transcript(result.text)):
        return check_result(position, result)
    transcript = read_transcript(*result)
    if not transcript.steps and not position.is_won:
        raise EvidenceError(_NO_MOVES)
    win = checker_of(position).check_transcript(position, deal.columns, transcript)
    return Claim("unwinnable" if says_lost(result.text) else None).confirm(win)


def as_file(data: bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(data))


def is_solution_cell(text: str) -> bool:
    """Whether text begins as a study's solutions do: "6H:10>1 5S:3>2"."""
    return bool(_CELL.match(text))


def _replay(position: Position, moves: Iterator[Move]) -> Win:
    length = 0

    def read_ahead() -> Iterator[Move]:
        nonlocal length
        while batch := list(islice(moves, _AHEAD)):
            length += len(batch)
            yield from batch
        if not length and not position.is_won:
            raise EvidenceError(_NO_MOVES)

    check_win(position, read_ahead())
    return Win(length)


def _listed_moves(entries: Iterable[Move | str | Mapping[str, object]]) -> Iterator[Move]:
    for number, entry in enumerate(entries, 1):
        try:
            yield entry if isinstance(entry, Move) else Move.parse(entry)
        except InputError as error:
            raise InputError(f"move {number}: {error}") from None


def _text_moves(page: Passage) -> Iterator[Move]:
    has_moves = False
    for number, line in page.lines():
        try:
            if move := move_from_text(line):
                has_moves = True
                yield move
            elif _MEANT_AS_MOVE.match(line):
                raise InputError('a move looks like "6H from column 10 to column 1"')
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    if not has_moves and not _OUR_VERDICT.search(page.text):
        raise InputError("this is neither a solution nor a certificate: it lists no moves")


def _text_claim(text: str) -> Claim:
    if not (line := _VERDICT_LINE.search(text)):
        return Claim()
    length, least = (
        int(digits.replace(",", "")) if digits else None for digits in line.groups()[1:]
    )
    return Claim(line[1], least, length)
