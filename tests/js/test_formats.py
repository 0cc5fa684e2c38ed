"""The page reads boards as the Python package does."""

from formats.writing import SURE, samples
from js.node import call_js


def test_every_marked_form_is_read():
    calls = [[form(p), {"game": p.game.name}] for form in SURE.values() for p in samples(2)]
    found = call_js("formats/read-board.js", "readBoard", calls)
    assert not [each for each in found if "error" in each]
