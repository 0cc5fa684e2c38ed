"""Draws a position as it lies on the table, with the columns running down."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from simplesimon.cards import Card
from simplesimon.games import Position


def picture_lines(position: Position, show: Callable[[Card], str] = str) -> Iterator[str]:
    """The lines, which read back as a board. `show` gives a card's two visible characters."""
    margin = " " * bool(position.face_down)

    def cell(card: Card | None) -> str:
        if card in position.face_down:
            return f"<{show(card)}>"
        return f"{margin}{show(card) if card else '  '}{margin}"

    gap = " " if margin else "  "
    numbers = range(1, position.game.width + 1)
    yield gap.join(f"{margin}{number:>2}{margin}" for number in numbers).rstrip()
    for row in zip_longest(*position.columns):
        yield gap.join(map(cell, row)).rstrip()
    if position.is_won:
        yield gap.join(["--"] * position.game.width)
    if position.reserve:
        form = "<{}>" if position.is_open_deal else "{}"  # As `str` writes it.
        yield f"Reserve: {' '.join(form.format(show(card)) for card in position.reserve)}"
    yield from rules_lines(position)


def rules_lines(position: Position) -> list[str]:
    """What ends a board under other rules. Freecell Solver reads nothing after the columns."""
    return [] if position.rules == "standard" else [f"Rules: {position.rules}"]
