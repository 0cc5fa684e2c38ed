"""Whether some deal leads to a table, which is what tells the readings of a text apart."""

from functools import cache
from itertools import pairwise

from simplesimon.cards import DECK, KING
from simplesimon.games import Column, Game, Table


@cache
def fresh_table(game: Game) -> Table:
    """Shows the shape of the game's deals."""
    return game.lay_out(DECK)


def has_fresh_heights(table: Table, game: Game) -> bool:
    return [*map(len, table.columns)] == [*map(len, fresh_table(game).columns)]


def oddity(table: Table, game: Game, *, may_be_open: bool = False) -> str:
    """What shows that no deal leads to the table. Empty if some deal does."""
    if game.hides_cards and may_be_open and not table.face_down:
        return ""
    dealt = fresh_table(game)
    if game.hides_cards:
        depths = (_hidden_depth(column, dealt) for column in dealt.columns)
        found = (_odd_cover(table, *each) for each in enumerate(depths))
        return next(filter(None, found), "")
    # Solvitaire deals the tall columns on the right.
    heights = [*map(len, dealt.columns)]
    return _odd_card(table, heights[::-1]) and _odd_card(table, heights)


def is_backwards(table: Table, game: Game) -> bool:
    """Whether play builds these columns only if their exposed cards come first."""
    turned = table._replace(columns=tuple(column[::-1] for column in table.columns))
    return bool(oddity(table, game)) and not oddity(turned, game)


def _odd_card(table: Table, heights: list[int]) -> str:
    """Each card above its column's dealt height was put on the next rank."""
    for column, height in zip(table.columns, heights, strict=False):
        for under, card in pairwise(column[height - 1 :]):
            if under.rank != card.rank + 1:
                return f"{card} cannot have come to lie on {under}"
    return ""


def _hidden_depth(column: Column, table: Table) -> int:
    return max((n for n, card in enumerate(column, 1) if card in table.face_down), default=0)


def _odd_cover(table: Table, index: int, dealt_depth: int) -> str:
    """Cards lie face down only where they were dealt so, and are turned up only when uncovered."""
    column = table.columns[index] if index < len(table.columns) else ()
    depth = _hidden_depth(column, table)
    if depth > dealt_depth or not table.face_down.issuperset(column[:depth]):
        return f"card {depth} of column {index + 1} cannot lie face down"
    if depth == dealt_depth or len(column) < depth + 2:
        return ""
    under, card = column[depth : depth + 2]
    took_reserve = not table.reserve and index < 3
    if under == card + 4 or took_reserve or (under.rank == KING and not depth):
        return ""
    return f"{under} cannot have been turned up under {card}; a face-down card is written <JD>"
