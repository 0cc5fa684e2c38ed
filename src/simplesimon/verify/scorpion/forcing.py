"""Moves that must come before a late reserve is dealt, and might as well come at once.

docs/scorpion.md has the argument.
"""

from simplesimon.verify.scorpion.knots import Start
from simplesimon.verify.scorpion.rules import FACE_DOWN, KINGS, Rules, carryings, loose_cards

_KINGS = sum(1 << king for king in KINGS)
_TURNED_UP = bytes(byte % FACE_DOWN for byte in range(256))


def play_forced_moves(rules: Rules, start: Start, columns: list[bytes]) -> int:
    """Play them, in a position before the deal, and give their number."""
    movable = loose_cards(columns, b"") & ~_KINGS
    for card in start.reserve:
        movable &= ~start.needing(card - 4)
    played = 0
    while True:
        table = b"\0".join([*columns, b""]).translate(_TURNED_UP)
        for card, source, target in carryings(columns):
            others = movable & ~start.needing(card)
            if card not in KINGS and not _may_lose_its_parent(table, card, others):
                rules.carry(columns, card, source, target)
                movable &= ~(1 << card)
                played += 1
                break
        else:
            return played


def _may_lose_its_parent(table: bytes, card: int, movable: int) -> bool:
    """Whether moves of the `movable` cards could bring the card's parent to lie above it."""
    parent, coming = card + 4, [card]
    awaited = movable << 4  # The parents of those cards.
    for lowest in coming:
        place = table.index(lowest)
        pile = table[place : table.index(0, place)]
        if parent in pile:
            return True
        for above in pile:
            if awaited >> above & 1:
                awaited ^= 1 << above
                coming.append(above - 4)
    return False
