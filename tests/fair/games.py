"""Games for the tests of fair play."""

from simplesimon import hint

# A hint at this budget takes about a millisecond.
HASTY = {"max_positions": 5000}


def followed(position, **budgets):
    """Each position of a game that follows the fair hints, with its hint."""
    for _ in range(200):
        found = hint(position, fair=True, **budgets)
        yield position, found
        if not found.move:
            return
        position = position.play(found.move)
    raise AssertionError("the hints go in a circle")


def shown_by(position, move):
    """The cards that a move deals or turns up, as `View.play` takes them."""
    after = position.play(move)
    turned = position.face_down - after.face_down
    dealt = position.reserve[len(after.reserve) :]
    return [*dealt, *(card for column in position.columns for card in column if card in turned)]
