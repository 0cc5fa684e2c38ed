"""The checker of Scorpion."""

from collections.abc import Iterable, Iterator

from simplesimon.games import Move, Position
from simplesimon.verify.base import Allowance, Checker, Proof
from simplesimon.verify.scorpion import losses, rules, wins


class ScorpionChecker(Checker):
    def __init__(self, switches: list[str]) -> None:
        self._rules = rules.Rules(switches)

    def check_win(self, position: Position, moves: Iterable[Move]) -> None:
        wins.check_win(self._rules, position, moves)

    def key(self, position: Position) -> bytes:
        return rules.key_of(*rules.piles_of(position))

    def successors(self, key: bytes) -> Iterable[bytes]:
        return self._rules.successors(key)

    def disorder(self, key: bytes) -> int:
        columns, reserve = rules.unpacked(key)
        is_won = self._rules.is_won(columns, reserve)
        return 0 if is_won else 1 + rules.loose_cards(columns, reserve).bit_count()

    def check_proof(self, position: Position, lines: Iterator[str], allowance: Allowance) -> Proof:
        return losses.check_loss(self._rules, position, lines, allowance)
