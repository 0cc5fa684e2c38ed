"""Certifies a loss, in any game. docs/certificates.md defines the format."""

import zlib
from pathlib import Path
from typing import Unpack

from simplesimon import _core
from simplesimon.errors import EvidenceError, InputError, SimpleSimonError
from simplesimon.formats.disk import write_whole
from simplesimon.formats.text import printable
from simplesimon.games import Position
from simplesimon.solver.core import SPENT, VERDICTS, Budgets, Spent, budgets_of, encoded
from simplesimon.solver.solving import Result, solve
from simplesimon.verify.base import Allowance, TooLargeError, UnfinishedError
from simplesimon.verify.certificates import MAGIC, VERSION, confirm_body, lines_of

_CHUNK = 2**18  # compressed between two looks at the clock


class UncertifiedError(SimpleSimonError):
    """No certificate could be made. `spent` names the budget that ran out, if one did."""

    def __init__(self, reason: str, spent: Spent | None = None) -> None:
        super().__init__(reason)
        self.spent = spent


def certify(
    position: Position, *, after: Result | None = None, **budgets: Unpack[Budgets]
) -> bytes:
    """The certificate of a lost position. Raises UncertifiedError if it cannot be made.

    One budget covers solving and certifying. `after` is the result of solving the position: with
    it that is not done again, and what it used comes off the budgets.
    """
    return _Job(position, after, budgets).certificate()


def save_certificate(
    position: Position, path: Path, *, after: Result | None = None, **budgets: Unpack[Budgets]
) -> None:
    """As `certify`, into a file that is written whole or not at all."""
    data = certify(position, after=after, **budgets)
    try:
        write_whole(path, [data])
    except OSError as error:
        raise InputError(f"cannot write {printable(str(path))}: {error.strerror}") from None


def check_loss(
    position: Position, *, after: Result | None = None, **budgets: Unpack[Budgets]
) -> bool:
    """Certify a loss and have the checker confirm it, all within one budget, as for `certify`.

    False if the budget is too small. Raises EvidenceError if the position is not lost.
    """
    job = _Job(position, after, budgets)
    if job.solved.verdict == "winnable":
        raise EvidenceError("the solver finds a win")
    try:
        confirm_body(position, lines_of(job.proof(), job.allowance), job.allowance)
    except (UncertifiedError, UnfinishedError, TooLargeError):
        return False
    return True


class _Job:
    """A solved position, and what is left of its budgets."""

    def __init__(self, position: Position, after: Result | None, budgets: Budgets) -> None:
        self._position = position
        positions, seconds, size, flag = budgets_of("certify", budgets)
        self.solved = after or solve(position, quick=True, **budgets)
        seconds -= self.solved.seconds
        self._budgets = max(positions - self.solved.positions, 0), seconds, size, flag
        self.allowance = Allowance(seconds, size, flag.is_set if flag else bool)

    def proof(self) -> bytes:
        """The body of the certificate."""
        position, verdict = self._position, self.solved.verdict
        if verdict != "unwinnable":
            reason = f"only a loss has one, and the verdict is {verdict}"
            raise UncertifiedError(reason, self.solved.spent)
        code, spent_code, body = _core.prove(position.game.name, encoded(position), self._budgets)
        if VERDICTS[code] == "winnable":
            raise EvidenceError("the search for a proof of the loss reaches a win")
        if spent := SPENT[spent_code]:
            raise _ran_out(spent)
        if VERDICTS[code] == "unknown":
            raise UncertifiedError("the proof is past the limits of a certificate's size")
        return body

    def certificate(self) -> bytes:
        position, body = self._position, self.proof()
        packer = zlib.compressobj(wbits=31)
        head = f"{MAGIC} {VERSION}\ngame {position.game}\nstart {position.identity}\n"
        parts = [packer.compress(head.encode())]
        try:
            for start in range(0, len(body), _CHUNK):
                self.allowance.check_clock()
                parts.append(packer.compress(body[start : start + _CHUNK]))
        except UnfinishedError as error:
            raise _ran_out(error.spent) from None
        return b"".join([*parts, packer.compress(b"end\n"), packer.flush()])


def _ran_out(spent: Spent) -> UncertifiedError:
    cause = "it was cancelled" if spent == "cancelled" else f"the budget of {spent} ran out"
    return UncertifiedError(f"the loss is proved, but {cause} before the proof was written", spent)
