"""Checks whatever is offered as evidence, by its kind."""

import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from simplesimon.deals import NamedBoard, NamedDeal
from simplesimon.errors import EvidenceError, InputError, quote
from simplesimon.formats.fc_solve_reader import is_transcript
from simplesimon.formats.result_files import Passage, find_result
from simplesimon.formats.solutions import rules_text
from simplesimon.formats.text import counted
from simplesimon.games import Move, Position, game_named
from simplesimon.verify.base import Allowance, Win
from simplesimon.verify.certificates import MAGIC, MAX_BYTES, confirm_loss, game_of, is_certificate
from simplesimon.verify.known import checker_of
from simplesimon.verify.solutions import as_file, check_found, check_result

_MAY_STAY = "suits-may-stay"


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
    rules: str | None = None,
) -> Verified:
    """Check a win or a loss without the solver.

    `evidence` is a `Result`, a list of moves, the text or bytes of a solution or a certificate, or
    the `Path` of one. `name` picks a deal from the results of several. Raises EvidenceError if the
    evidence fails, and InputError if it cannot be read. The summary names the rules that the
    verdict is for: `rules`, if they are given, and otherwise as `verify_file` finds them.
    """
    checker_of(position)
    has_rules = rules is not None
    position = position if rules is None else position.under(rules)
    deal = NamedDeal(name, position)
    if isinstance(evidence, os.PathLike):
        try:
            with Path(evidence).open("rb") as file:
                return verify_file(deal, file, has_rules=has_rules)
        except OSError as error:
            raise InputError(f"cannot read {os.fspath(evidence)!r}: {error.strerror}") from None
    if isinstance(evidence, str):
        evidence = evidence.encode(errors="replace")
    if isinstance(evidence, bytes | bytearray):
        return verify_file(deal, as_file(bytes(evidence)), has_rules=has_rules)
    if isinstance(evidence, _Solved):
        members = {key: getattr(evidence, key, None) for key in ("moves", "verdict", "lower_bound")}
        return _won(check_result(position, members), position)
    return _won(check_result(position, evidence), position)


def verify_file(deal: NamedDeal, file: io.BufferedReader, *, has_rules: bool = False) -> Verified:
    """Check a solution or a certificate, which is told by its content.

    Unless the user has named the rules, two kinds of evidence hold under their own: Freecell
    Solver's, which may split a finished suit, and ours of the standard rules, for a board that
    shows that suits may stay.
    """
    position = deal.position
    standard = None
    if not has_rules and position.rules == _MAY_STAY:
        standard = NamedBoard.of(deal.name, position.under("standard"), position.columns)
    if is_certificate(file.peek(len(MAGIC))):
        data = file.read(MAX_BYTES + 1)
        if standard and game_of(data) == standard.position.game.name:
            return _lost(standard.position, data, f" That is no verdict under {_MAY_STAY}.")
        return _lost(position, data)
    result = find_result(file, deal.name)
    other = standard
    if isinstance(result, Passage) and is_transcript(result.text):
        may_split = not has_rules and position.game is game_named()
        other = (
            NamedBoard.of(deal.name, position.under(_MAY_STAY), deal.columns) if may_split else None
        )
    try:
        return _won(check_found(deal, result), position)
    except EvidenceError as error:
        fault = error
    if other:
        try:
            return _won(check_found(other, result), other.position)
        except EvidenceError as error:
            fault = fault if other is standard else error
    said = result.get("rules") if isinstance(result, dict) else None
    if isinstance(said, str) and said != position.rules:
        raise EvidenceError(f"{fault}; it is for the rules {quote(said)}, which --rules names")
    raise fault


def _lost(position: Position, certificate: bytes, note: str = "") -> Verified:
    proof = confirm_loss(position, certificate, Allowance())
    return Verified("unwinnable", f"{proof.argument}\n{rules_text(position.game)}.{note}")


def _won(win: Win, position: Position) -> Verified:
    note = f"\nThis holds for at least one reading of {win.ambiguity}." * bool(win.ambiguity)
    moves, rules = counted(win.moves, "move"), rules_text(position.game)
    return Verified("winnable", f"The solution wins in {moves}.{note}\n{rules}.")
