"""Seeded random gestures, keys, undos, reloads, tab switches and failed writes, in two tabs."""

import json
import random
import time
from collections import Counter
from contextlib import contextmanager
from operator import le

from simplesimon import Card, Move, deal, solve
from simplesimon.games import DEAL_RESERVE
from web.boards import first_deal, move_name
from web.player import READ_COLUMNS, READ_STORAGE, as_shown
from web.records import history, played

SEED = 1
PATIENCE_SECONDS = 60
KEYS = [*"1234567890dhhcb", "Enter", "Escape", "ArrowLeft", "ArrowUp", "ArrowRight"]
FELT = (4, 400)
IN_PLAY = """() => [Number(document.getElementById("moves").textContent),
    ...[".held", ".dragged"].map((each) => document.querySelectorAll(each).length)]"""

# Tabs tell each other of every state of a game, also of those that cannot be stored.
LISTEN = """new BroadcastChannel("simplesimon.3").onmessage = ({ data: { record } }) => {
    if (!(window.newest?.revision > record.revision)) window.newest = record;
}"""

LOOK = f"""() => ({{
    columns: ({READ_COLUMNS})(),
    newest: window.newest,
    stored: ({READ_STORAGE})(),
    warns: document.getElementById("unsaved") !== null,
    moves: Number(document.getElementById("moves").textContent),
    wins: Number(document.getElementById("wins").textContent),
    said: document.getElementById("announcer").textContent.toLowerCase(),
}})"""


def until_it_holds(check):
    """Tabs take a moment to agree."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.03)


class Table:
    """Two tabs on one game, and what must hold of them."""

    def __init__(self, tabs, seed):
        self.tabs = tabs
        self.chance = random.Random(seed)
        self.record = None
        self.first_result = None
        self.seen = set()
        self.check()

    @property
    def player(self):
        return self.tabs[0]

    @property
    def position(self):
        return self.positions[self.record["cursor"]]

    def check(self):
        before = self.record
        looks = until_it_holds(self.agreed_looks)
        if before:
            assert self.record["revision"] >= before["revision"]
            if self.record["cursor"] == before["cursor"] + 1:
                self.check_the_last_move_was_named(looks[0]["said"])
        results = [text for key, text in looks[0]["stored"].items() if ".result." in key]
        self.first_result = self.first_result or results
        assert len(results) <= 1
        assert results == self.first_result
        self.seen |= {name for name in ("warns", "wins") if looks[0][name]}

    def agreed_looks(self):
        looks = [tab.page.evaluate(LOOK) for tab in self.tabs]
        heard = [look["newest"] for look in looks if look["newest"]]
        assert heard
        record = max(heard, key=lambda each: each["revision"])
        if not self.record or record["turns"] != self.record["turns"]:
            self.positions = history(record)
        self.record = record
        for look in looks:
            # The rules in Python see to it that this is all 52 cards, less whole suits.
            assert look["columns"] == as_shown(self.position)
            assert look["moves"] == sum(map(len, record["turns"][: record["cursor"]]))
            assert look["wins"] <= 1
            saved = json.loads(look["stored"][f"simplesimon.game.{record['id']}"])
            assert look["warns"] or saved.get("revision", len(saved["turns"])) == record["revision"]
        return looks

    def check_the_last_move_was_named(self, said):
        cursor = self.record["cursor"]
        before, now = self.positions[cursor - 1], self.position
        moves = [Move.from_dict(move) for move in self.record["turns"][cursor - 1]]
        if moves == [DEAL_RESERVE]:
            assert "dealt " in said
        elif "finishing the game" not in said or not now.is_won:
            column = before.columns[moves[0].source]
            card = min(set(column) & {move.card for move in moves}, key=column.index)
            target = [move.target for move in moves if move.card == card][-1]
            assert move_name(before, card, target) in said

    def any_card(self):
        shown = [card for column in as_shown(self.position) for card in column if card]
        return Card.parse(self.chance.choice(shown)) if shown else None

    def tap(self):
        if card := self.any_card():
            self.player.page.touchscreen.tap(*self.player.spot_of(card))

    def drag_anywhere(self):
        if card := self.any_card():
            end = (self.chance.uniform(5, 995), self.chance.uniform(5, 500))
            self.player.drag_between(self.player.spot_of(card), end)

    def drag_a_legal_move(self):
        if moves := [move for move in self.position.legal_moves() if move != DEAL_RESERVE]:
            self.player.drag(self.chance.choice(moves))

    @contextmanager
    def playing_nothing(self):
        """Gives the two ends of a legal move, if there is one, which must not be played."""
        moves = [move for move in self.position.legal_moves() if move != DEAL_RESERVE]
        move = self.chance.choice(moves) if moves else None
        player, before = self.player, self.player.page.evaluate(IN_PLAY)
        yield (player.spot_of(move.card), player.end_of(move.target)) if move else [FELT] * 2
        assert all(map(le, player.page.evaluate(IN_PLAY), before))

    def add_a_finger(self):
        with self.playing_nothing() as (start, _):
            self.player.finger.pinch(start, (start[0], start[1] + 60))

    def pan(self):
        with self.playing_nothing() as (start, _):
            self.player.finger.drag(FELT, start)

    def press_another_button_and_click_late(self):
        mouse = self.player.page.mouse
        with self.playing_nothing() as (start, end):
            mouse.move(*start)
            mouse.down()
            mouse.move(*end)
            mouse.click(*end, button=self.chance.choice(["right", "middle"]))
            mouse.up()
            self.player.finger.pinch(start, (start[0], start[1] + 60))
            self.player.click_late(start)

    def press_a_key(self):
        self.player.press(self.chance.choice(KEYS))

    def undo(self):
        self.player.press("u")

    def redo(self):
        self.player.press("y")

    def finish(self):
        if self.player.button("Finish").count():
            self.player.button("Finish").dispatch_event("click")

    def reload(self):
        self.player.reload()

    def switch_tabs(self):
        self.tabs.reverse()
        self.player.page.bring_to_front()

    def fill_the_storage(self):
        self.player.fill_storage()

    def make_room(self):
        self.player.make_room()


# How often each is taken, in a round.
ACTIONS = {
    Table.tap: 4,
    Table.drag_anywhere: 2,
    Table.drag_a_legal_move: 5,
    Table.add_a_finger: 1,
    Table.pan: 1,
    Table.press_another_button_and_click_late: 1,
    Table.press_a_key: 10,
    Table.undo: 5,
    Table.redo: 2,
    Table.finish: 1,
    Table.reload: 1,
    Table.switch_tabs: 3,
    Table.fill_the_storage: 2,
    Table.make_room: 1,
}


def play_at_random(visit, number, rounds, *, opening, stored=None, game=None):
    one = visit(number, stored=stored, has_touch=True, script=LISTEN, game=game)
    table = Table([one, visit(number, beside=one, script=LISTEN, game=game)], SEED)
    actions = list(Counter(ACTIONS).elements()) * rounds
    table.chance.shuffle(actions)
    for action in (*opening, *actions):
        action(table)
        table.check()
    return table.seen


def test_near_the_end_of_simple_simon_where_a_game_is_won_again_and_again(visit):
    moves = solve(deal(116)).moves
    stored = played(116, moves, cursor=len(moves) - 1)
    opening = [Table.redo, *[Table.undo] * 4]
    assert play_at_random(visit, 116, 2, opening=opening, stored=stored) == {"warns", "wins"}


def test_from_the_start_of_scorpion(visit):
    number = first_deal("winnable", "scorpion")
    opening = [Table.fill_the_storage, Table.drag_a_legal_move]
    assert play_at_random(visit, number, 1, opening=opening, game="scorpion") == {"warns"}
