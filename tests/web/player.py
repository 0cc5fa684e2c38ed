"""Plays the page as a person does, and follows the game with the Python rules."""

import json
from functools import cached_property
from urllib.parse import urlencode

from playwright.sync_api import expect

from simplesimon import Card, Position
from simplesimon.games import DEAL_RESERVE
from simplesimon.games.base import run_length
from web.finger import Finger

READ_COLUMNS = """() => [...document.querySelectorAll("[data-column]")].map(
    (column) => [...column.querySelectorAll(".card")].map((card) => card.dataset.card ?? null))"""

AT_REST = """() => document.querySelector("#table[aria-busy=false] [tabindex='0']") &&
    !document.getAnimations().some((each) => each.effect.target.matches(".table .card") &&
        !(each instanceof CSSTransition))"""

READ_STORAGE = """() => Object.fromEntries(Object.keys(localStorage)
    .filter((key) => key.startsWith("simplesimon.")).map((key) => [key, localStorage[key]]))"""

# The ballast stays, so that making room and filling it again is cheap.
FILL_STORAGE = """() => {
    localStorage.ballast ??= "x".repeat(5_100_000);
    let text = localStorage.stopper ?? "";
    for (let size = 2 ** 17; size >= 1; size /= 2) {
        try {
            localStorage.stopper = text + "x".repeat(size);
            text = localStorage.stopper;
        } catch {}
    }
}"""

CLICK_AT = """([clientX, clientY]) => document.elementFromPoint(clientX, clientY)
    .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }))"""

CLICK_MOVES = """async (moves) => {
    const click = (selector) => document.querySelector(selector).click();
    for (const { card, to, reserve } of moves) {
        click(reserve ? "#reserve" : `[data-card="${card}"]`);
        if (!reserve) click(`[data-column="${to}"] > :last-child`);
        while (document.querySelector("#table[aria-busy=true]")) {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }
}"""

# Presses Hint to see a move and again to play it, so many times or until the win.
PLAY_HINTS = """async (count) => {
    const button = document.querySelector("[data-command=hint]");
    for (; count > 0 && button.ariaDisabled !== "true"; count -= 1) {
        button.click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (!document.querySelector(".hinted"));
        button.click();
    }
}"""


def link_to(what, game=None):
    """The query that opens a position, or a game's deal of that number."""
    if isinstance(what, Position):
        rules = None if what.rules == "standard" else what.rules
        query = {"game": what.game.family, "rules": rules, "board": str(what)}
    else:
        query = {"game": game, "deal": what}
    query = {name: value for name, value in query.items() if value is not None}
    return f"?{urlencode(query)}" if query else ""


def as_shown(position):
    """The columns as `READ_COLUMNS` gives them, where a face-down card is None."""
    hidden = position.face_down
    return [[None if card in hidden else str(card) for card in each] for each in position.columns]


class Player:
    def __init__(self, page):
        self.page = page
        self.message = page.locator("#message-text")
        self.review = page.locator("#review-text")
        self.announcer = page.locator("#announcer")
        self.notices = page.locator("#notices")

    @cached_property
    def finger(self):
        return Finger(self)

    def open(self, url, *, wait=True):
        self.page.goto(url)
        if wait:
            self.rest()
        return self

    def reload(self):
        self.page.reload()
        self.rest()

    def rest(self):
        self.page.wait_for_function(AT_REST)

    @property
    def position(self):
        """The table of a game of Simple Simon."""
        return Position(map(Card.parse, column) for column in self.page.evaluate(READ_COLUMNS))

    def sees(self, position):
        shows = f"(wanted) => JSON.stringify(({READ_COLUMNS})()) === wanted && ({AT_REST})()"
        self.page.wait_for_function(shows, arg=json.dumps(as_shown(position), separators=",:"))

    def sees_figures(self, **figures):
        for name, figure in figures.items():
            expect(self.page.locator(f"#{name}")).to_have_text(str(figure))

    def sees_victory(self, timeout=None):
        expect(self.page.get_by_role("heading", name="You won!")).to_be_visible(timeout=timeout)

    def sees_review(self):
        """Waits until every move has been judged."""
        self.page.wait_for_selector("#review[aria-busy=false]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def card(self, card):
        return self.page.locator(f"[data-card='{card}']")

    def spot(self, selector):
        """A point on the strip of a card that always shows."""
        return self.page.evaluate(
            """(selector) => {
                const box = document.querySelector(selector).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + 8];
            }""",
            selector,
        )

    def spot_of(self, card):
        return self.spot(f"[data-card='{card}']")

    def end_of(self, index):
        return self.spot(f"[data-column='{index + 1}'] > :last-child")

    def drag(self, move):
        self.drag_between(self.spot_of(move.card), self.end_of(move.target))

    def drag_between(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def tap_twice(self, move):
        self.finger.tap(self.spot_of(move.card))
        self.finger.tap(self.end_of(move.target))

    def click_late(self, point):
        """The click that a slow phone sends long after a tap."""
        self.page.evaluate(CLICK_AT, point)

    def type_move(self, position, move):
        """Hearts and parts of runs go by the arrows and Enter, the rest by column numbers."""
        column = position.columns[move.source]
        self.press(str(move.source + 1)[-1])
        if move.card.suit == "H" or column[-run_length(column)] != move.card:
            self.press("Escape", "ArrowRight", "ArrowLeft")
            self.press(*["ArrowUp"] * (len(column) - 1 - column.index(move.card)), "Enter")
        self.press(str(move.target + 1)[-1])

    def play(self, position, moves, make=None):
        """A move that went wrong shows at the end, so only a suit that leaves is waited for."""
        for move in moves:
            if move == DEAL_RESERVE:
                self.page.locator("#reserve").click()
            else:
                (make or self.drag)(move)
            before, position = position, position.play(move)
            if position.cleared_suits != before.cleared_suits:
                self.sees(position)
        self.sees(position)
        return position

    def rush(self, moves):
        """Make moves as a screen reader does, by clicks without a pointer, all in one breath."""
        self.page.evaluate(CLICK_MOVES, [move.to_dict() for move in moves])

    def open_review(self):
        self.press("v")
        expect(self.page.locator("#review")).to_be_visible()

    def follow_hints(self, count):
        self.page.evaluate(PLAY_HINTS, count)

    def new_game(self):
        self.page.locator(".dock [data-command=newGame]").press("Enter")

    def start_deal(self, name):
        self.new_game()
        self.page.get_by_label("Play a numbered deal").fill(str(name))
        self.press("Enter")
        expect(self.page.locator("#deal-name")).to_have_text(f"Deal {name}")
        self.rest()

    def paste(self, text):
        """Pastes a board, and takes it as it is shown."""
        self.offer(text)
        self.button("Play this board").press("Enter")

    def offer(self, text):
        self.new_game()
        if not self.page.locator("#board-text").is_visible():
            self.page.get_by_text("Paste a board").click()
        self.page.locator("#board-text").fill(text)
        self.button("Play board").press("Enter")

    def open_statistics(self):
        self.press("s")
        expect(self.page.locator("#statistics")).to_be_visible()

    def shared_link(self):
        """The link that Share opens on."""
        self.press("e")
        link = self.page.get_by_label("Link", exact=True).input_value()
        self.press("Escape")
        return link

    def statistics(self):
        self.open_statistics()
        tiles = self.page.locator("[data-figure]").evaluate_all(
            "(tiles) => tiles.map((tile) => [tile.dataset.figure, tile.textContent])"
        )
        self.press("Escape")
        return dict(tiles)

    def storage(self):
        return self.page.evaluate(READ_STORAGE)

    def records(self, folder):
        start = f"simplesimon.{folder}."
        return [json.loads(text) for key, text in self.storage().items() if key.startswith(start)]

    def fill_storage(self):
        """Use up the browser's real quota, to the last character."""
        self.page.evaluate(FILL_STORAGE)

    def make_room(self):
        self.page.evaluate("localStorage.removeItem('stopper')")

    def save(self):
        """The record of the game that was saved last."""
        stored = self.storage()
        latest = json.loads(stored["simplesimon.latest"])["id"]
        return json.loads(stored[f"simplesimon.game.{latest}"])
