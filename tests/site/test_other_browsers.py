"""The page's other tests run in Chromium."""

import json

import pytest
from web.player import AT_REST, READ_COLUMNS
from web.serving import FileServer

from simplesimon import Move, deal, solve, write_site

SETTINGS = json.dumps({"version": 1, "reducedMotion": True})
DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


def shows(browser, position):
    wanted = json.dumps(position.written_columns(), separators=",:")
    browser.wait_for(f"JSON.stringify(({READ_COLUMNS})()) === '{wanted}' && !!({AT_REST})()")


def to(browser, selector):
    """The step that takes a pointer to the strip of a card that always shows."""
    box = browser.value(f'document.querySelector("{selector}").getBoundingClientRect().toJSON()')
    x, y = round(box["x"] + box["width"] / 2), round(box["y"] + 8)
    return {"type": "pointerMove", "duration": 0, "x": x, "y": y}


def ends(browser, move):
    selectors = [f"[data-card='{move.card}']", f"[data-column='{move.target + 1}'] > :last-child"]
    return [to(browser, each) for each in selectors]


def pointer(*steps, kind="mouse", number=1):
    source = {"type": "pointer", "id": f"{kind} {number}", "parameters": {"pointerType": kind}}
    return {**source, "actions": steps}


def press(browser, key):
    steps = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
    browser.act({"type": "key", "id": "keyboard", "actions": steps})


def drag(browser, move):
    start, end = ends(browser, move)
    browser.act(pointer(start, DOWN, end, UP))


def try_the_gestures(browser, start, *, has_touch):
    """Each would show in the position that the next one leads to, if it played a card too many."""
    to_spades, to_hearts = Move("7S", 2, 5), Move("7S", 2, 9)
    (seven, spades), (_, hearts) = ends(browser, to_spades), ends(browser, to_hearts)

    def leads_to(move):
        shows(browser, start.play(move))
        assert browser.value("document.querySelectorAll('.held, .dragged').length") == 0
        press(browser, "u")
        shows(browser, start)

    for kind in ("mouse", "touch") if has_touch else ("mouse",):
        browser.act(pointer(seven, DOWN, UP, kind=kind))
        leads_to(to_spades)
        hold = {"type": "pause", "duration": 700}
        browser.act(pointer(seven, DOWN, hold, UP, hearts, DOWN, UP, kind=kind))
        leads_to(to_hearts)
    if has_touch:
        right_click = [{**step, "button": 2} for step in (DOWN, UP)]
        browser.act(pointer(seven, DOWN, hearts, *right_click, UP))
        browser.act(pointer(seven, DOWN, spades, UP, kind="touch"))
        leads_to(to_spades)
        # The driver loses a finger that lands in the same instant as another.
        rest = {"type": "pause"}
        browser.act(
            pointer(seven, DOWN, rest, rest, rest, UP, kind="touch"),
            pointer(hearts, rest, DOWN, spades, UP, kind="touch", number=2),
        )
        browser.wait_for("document.querySelector('#announcer').textContent.includes('Zoom 70%')")
        shows(browser, start)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_dealt_hinted_and_won(name, request, tmp_path_factory):
    browser = request.getfixturevalue(name)
    with FileServer(write_site(tmp_path_factory.mktemp("site")).parent) as server:
        browser.open(f"{server.url}images/logo.svg")
        browser.value(f"localStorage.setItem('simplesimon.settings', '{SETTINGS}')")
        browser.open(f"{server.url}?deal=116")
        position = deal(116)
        shows(browser, position)
        # WebKit's driver for Linux has no fingers, and holds one button at a time.
        try_the_gestures(browser, position, has_touch=name == "firefox")
        press(browser, "h")
        browser.wait_for("document.querySelector('#message-text').textContent.includes('. It ')")
        browser.wait_for("navigator.serviceWorker.controller?.state === 'activated'")
    for move in solve(position).moves:
        drag(browser, move)
        shows(browser, position := position.play(move))
    browser.wait_for("document.body.innerText.includes('You won!')")
