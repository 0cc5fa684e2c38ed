"""Our own output for a solved deal: a line of JSON, or numbered moves for a person to follow."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Protocol

from simplesimon.cards import SUIT_NAMES, Card
from simplesimon.formats.text import counted
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS, Game, Move, Position


class Outcome(Protocol):
    """What is written of the solver's `Result`."""

    @property
    def verdict(self) -> str: ...
    @property
    def moves(self) -> Sequence[Move]: ...
    @property
    def positions(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    @property
    def spent(self) -> str | None: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def winnable_under(self) -> str | None: ...


@cache
def move_json(move: Move) -> str:
    return _json(move.to_dict())


def result_json(name: str, result: Outcome, **more: object) -> str:
    """One line of JSON, with `more` as further members.

    It is put together by hand: encoding each move afresh would take as long as finding it.
    """
    moves = map(move_json, result.moves)
    line = result_line(_json(name), result.verdict, moves, result.positions, result.seconds)
    more |= {"spent": result.spent, "lower_bound": result.lower_bound}
    return line + json_ending(more | {"winnable_under": result.winnable_under})


def result_line(
    name: str, verdict: str, moves: Iterable[str], positions: int, seconds: float
) -> str:
    """The members that every result has, from a name and moves that are JSON already."""
    return (
        f'{{"deal": {name}, "verdict": "{verdict}", "moves": [{", ".join(moves)}], '
        f'"positions": {positions}, "seconds": {seconds:.6f}'
    )


def json_ending(members: Mapping[str, object]) -> str:
    """What closes a `result_line`: those of the members that have a value."""
    present = {key: value for key, value in members.items() if value is not None}
    return f", {_json(present)[1:]}" if present else "}"


def _json(value: object) -> str:
    import json  # Solving a deal starts sooner without it.

    return json.dumps(value)


def game_members(game: Game, *, fair: bool = False) -> dict[str, object]:
    """What JSON adds to a verdict on a game with hidden cards, or under other rules."""
    hidden = {"game": game.family, "thoughtful": not fair} if game.hides_cards else {}
    return hidden | ({} if game.rules == "standard" else {"rules": game.rules})


def switches_text(game: Game) -> str:
    """How a game settles the points on which programs differ."""
    if game.suits_leave:
        suits = "leaves at once"
    else:
        suits = "stays on the table" if game.suits_stay else "stays until it is taken off"
    when = "only when no other move is left" if game.has_late_reserve else "at any time"
    return f"a finished suit {suits}" + f", and the reserve is dealt {when}" * game.has_reserve


def rules_text(game: Game) -> str:
    """Which rules a verdict is for, as a sentence without its stop."""
    return f"The rules are {game.rules}" + f": {switches_text(game)}" * (game.rules != "solvitaire")


def thoughtful(game: Game, *, briefly: bool = False) -> str:
    """What text adds to a verdict on a game with hidden cards."""
    if not game.hides_cards:
        return ""
    return " (thoughtful)" if briefly else " (thoughtful: with all cards known)"


def verdict_text(result: Outcome) -> str:
    """The verdict in a few words: "winnable in 61 moves"."""
    if result.verdict == "unknown":
        if result.spent == "cancelled":
            return "unknown (cancelled)"
        return f"unknown (the budget of {result.spent} ran out)"
    if result.verdict == "unwinnable":
        other = result.winnable_under
        return result.verdict + f" under the standard rules, but winnable under {other}" * bool(
            other
        )
    length = len(result.moves)
    text = f"winnable in {counted(length, 'move')}"
    if result.lower_bound is None:
        return text
    if result.lower_bound == length:
        return f"{text} (optimal)"
    return f"{text} (at least {result.lower_bound} are needed)"


def move_lines(
    position: Position,
    moves: Sequence[Move],
    show: Callable[[Card], str] = str,
    plan: Iterable[tuple[str, Sequence[Move]]] = (),
) -> Iterator[str]:
    """Numbered moves, under the aims of any plan, each with a remark for play with real cards:

    Aim: Empty column 10
     12. 6H from column 10 to column 1    (3 cards, onto 7S)
    """
    aims = (None if index else aim for aim, steps in plan for index in range(len(steps)))
    for number, move in enumerate(moves, 1):
        if aim := next(aims, None):
            yield f"Aim: {aim}"
        after = position.play(move)
        remarks = ", ".join(_remarks(position, move, after, show))
        words = f"{move!s:<31}".replace(str(move.card), show(move.card)) if move.card else move
        yield f"{number:>3}. {words!s:<31} {remarks and f'({remarks})'}".rstrip()
        position = after


def _remarks(
    before: Position, move: Move, after: Position, show: Callable[[Card], str]
) -> Iterator[str]:
    if move == DEAL_RESERVE:
        yield " ".join(map(show, before.reserve))
    elif move.target != FOUNDATIONS:
        source, target = before.columns[move.source], before.columns[move.target]
        if (carried := len(source) - source.index(move.card)) > 1:
            yield f"{carried} cards"
        yield f"onto {show(target[-1])}" if target else "to a space"
    for card in sorted(before.face_down - after.face_down):
        yield f"turns up {show(card)}"
    if move.target != FOUNDATIONS and _count(after) < _count(before):
        gone = (suit for suit in after.cleared_suits if suit not in before.cleared_suits)
        yield from (f"the {SUIT_NAMES[suit]} leave" for suit in gone)


def _count(position: Position) -> int:
    return sum(map(len, position.columns)) + len(position.reserve)
