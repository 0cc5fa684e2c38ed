"""The proofs of a loss that only Simple Simon has. docs/certificates.md defines them."""

from collections.abc import Iterable, Iterator

from simplesimon.errors import EvidenceError, InputError, quote
from simplesimon.formats.text import counted
from simplesimon.games import Position
from simplesimon.verify import searching
from simplesimon.verify.base import Allowance, Proof
from simplesimon.verify.simple_simon import moves
from simplesimon.verify.simple_simon.closure import check_closure
from simplesimon.verify.simple_simon.count import Count
from simplesimon.verify.simple_simon.diagrams import read_diagrams
from simplesimon.verify.simple_simon.terms import Rules

_BUT_WHERE_DEAD = " but where a count shows too little room to win"


def check_proof(
    rules: Rules, position: Position, lines: Iterator[str], allowance: Allowance
) -> Proof:
    kind = next(lines, "")
    columns = list(map(bytes, position.columns))
    if kind == "diagrams":
        return _check_diagrams(columns, lines, None, allowance)
    count = Count(columns, allowance)
    if kind == "count diagrams":
        return _check_diagrams(columns, lines, count, allowance)
    most = searching.bound_of("count search", kind)
    if kind != "count" and most is None:
        raise InputError(f"the certificate is damaged: {quote(kind, 20)} is no kind of proof")
    if next(lines, None) is not None:
        raise InputError(f"the certificate is damaged: nothing may follow {kind!r}")
    if most is not None:
        return _check_search(rules, position, most, count, allowance)
    if not count.is_lost(columns):
        raise EvidenceError("the count leaves room for a win")
    return Proof(1, "A count shows that in no order is there room to move every misplaced card.")


def _check_diagrams(
    columns: list[bytes], lines: Iterator[str], count: Count | None, allowance: Allowance
) -> Proof:
    roots = read_diagrams(lines, allowance)
    check_closure(columns, roots, count.is_dead if count else lambda _: False, allowance)
    size = sum(root.size for root in roots.values())
    return Proof(
        size,
        f"The certificate's set of {counted(size, 'position')} holds the start, holds no win, "
        f"and no move leaves it{_BUT_WHERE_DEAD if count else ''}.",
    )


def _check_search(
    rules: Rules, position: Position, most: int, count: Count, allowance: Allowance
) -> Proof:
    def successors(key: bytes) -> Iterable[bytes]:
        return () if count.is_lost(key.split(b"\0")) else moves.successors(key, rules)

    size = searching.exhaust(
        moves.key_of(position),
        successors,
        lambda key: not any(key),
        most,
        allowance,
    )
    return Proof(
        size,
        f"A search of {counted(size, 'position')} finds no win, "
        f"and leaves no move untried{_BUT_WHERE_DEAD}.",
    )
