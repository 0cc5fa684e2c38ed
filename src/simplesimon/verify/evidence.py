"""Checks whatever is offered as evidence, by its kind."""

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from simplesimon.deals import NamedDeal
from simplesimon.errors import InputError
from simplesimon.formats.text import counted
from simplesimon.games import Move, Position
from simplesimon.verify.base import Allowance, Win
from simplesimon.verify.certificates import MAGIC, MAX_BYTES, confirm_loss, is_certificate
from simplesimon.verify.known import checker_of
from simplesimon.verify.solutions import as_file, check_result, check_solution


class Verified(NamedTuple):
    """What some evidence proves, and in words what was confirmed."""

    verdict: Literal["winnable", "unwinnable"]
    summary: str


@runtime_checkable
class _Solved(Protocol):
    @property
    def moves(self) -> Sequence[Move]: ...


def verify(
    position: Position,
    evidence: _Solved | Iterable[Move | str | dict[str, object]] | str | bytes | os.PathLike[str],
    *,
    name: str = "",
) -> Verified:
    """Check a win or a loss without the solver.

    `evidence` is a `Result`, a list of moves, the text or bytes of a solution or a certificate, or
    the `Path` of one. `name` picks a deal from the results of several. Raises EvidenceError if the
    evidence fails, and InputError if it cannot be read.
    """
    checker_of(position)
    deal = NamedDeal(name, position)
    if isinstance(evidence, os.PathLike):
        try:
            with Path(evidence).open("rb") as file:
                return verify_file(deal, file)
        except OSError as error:
            raise InputError(f"cannot read {os.fspath(evidence)!r}: {error.strerror}") from None
    if isinstance(evidence, str):
        evidence = evidence.encode(errors="replace")
    if isinstance(evidence, bytes | bytearray):
        return verify_file(deal, as_file(bytes(evidence)))
    if isinstance(evidence, _Solved):
        members = {key: getattr(evidence, key, None) for key in ("moves", "verdict", "lower_bound")}
        return _won(check_result(position, members))
    return _won(check_result(position, evidence))


def verify_file(deal: NamedDeal, file: io.BufferedReader) -> Verified:
    """Check a solution or a certificate, which is told by its content."""
    if is_certificate(file.peek(len(MAGIC))):
        proof = confirm_loss(deal.position, file.read(MAX_BYTES + 1), Allowance())
        return Verified("unwinnable", proof.argument)
    return _won(check_solution(deal, file))


def _won(win: Win) -> Verified:
    note = f"\nThis holds for at least one reading of {win.ambiguity}." * bool(win.ambiguity)
    return Verified("winnable", f"The solution wins in {counted(win.moves, 'move')}.{note}")
