"""The checker of Simple Simon, under each of its rules."""

from collections.abc import Iterable, Iterator

from simplesimon.formats.fc_solve_reader import Transcript
from simplesimon.games import Column, Move, Position
from simplesimon.verify.base import Allowance, Checker, Proof, Win
from simplesimon.verify.simple_simon import losses, moves, transcripts, wins
from simplesimon.verify.simple_simon.terms import Rules


class SimpleSimonChecker(Checker):
    def __init__(self, switches: list[str]) -> None:
        self._rules = Rules("solvitaire" in switches, "suits-may-stay" in switches)

    def check_win(self, position: Position, moves: Iterable[Move]) -> None:
        wins.replay(position, moves, self._rules)

    def key(self, position: Position) -> bytes:
        return moves.key_of(position)

    def successors(self, key: bytes) -> Iterable[bytes]:
        return moves.successors(key, self._rules)

    def disorder(self, key: bytes) -> int:
        return moves.disorder(key)

    def check_proof(self, position: Position, lines: Iterator[str], allowance: Allowance) -> Proof:
        if self._rules.solvitaire:
            return super().check_proof(position, lines, allowance)
        return losses.check_proof(self._rules, position, lines, allowance)

    def check_transcript(
        self, position: Position, written: tuple[Column, ...], transcript: Transcript
    ) -> Win:
        if self._rules.solvitaire:
            return super().check_transcript(position, written, transcript)
        unclear = transcripts.check_transcript(
            [written, position.columns], transcript, may_split=self._rules.suits_may_stay
        )
        return Win(len(transcript.steps), transcripts.ambiguity(unclear) if unclear else "")
