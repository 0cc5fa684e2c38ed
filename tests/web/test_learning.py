"""What lies behind Learn. How a try is judged is tested in tests/js/learning.test.js."""

import datetime
import json
from pathlib import Path

from playwright.sync_api import expect

from simplesimon import Move, Position, daily_deal, daily_puzzle, deal, solve
from web.records import as_stored, played
from web.screens import PHONE

SAMPLE = json.loads((Path(__file__).parent / "progress-version-3.json").read_text())
TODAY = datetime.date(2027, 1, 31)

SET_CLOCK = """(time) => {
    const gap = Date.parse(time) - Date.now();
    window.Date = class extends Date {
        constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
        static now() { return super.now() + gap; }
    };
}"""


def on_the_day(visit, **options):
    return visit(script=f"({SET_CLOCK})('{TODAY}T12:00')", **options)


def choose(player, name):
    player.press("p")
    player.page.locator("#learn").get_by_role("button", name=name).press("Enter")


def test_a_first_visit_offers_the_rules_once_and_a_wrong_try_is_told_why(visit):
    forget = "if (!sessionStorage.length) localStorage.clear()"
    player = visit(116, script=forget, **PHONE)
    player.button("Teach me").tap()
    expect(player.message).to_have_text("Finish the spades in 2 moves.")
    player.press("5", "6", "6", "7")
    expect(player.page.locator("#message-detail")).to_contain_text("used your 2 moves")
    player.button("Show me").press("Enter")
    expect(player.announcer).to_contain_text("Move 1 of 2. 2 of spades to 3 of spades")
    player.press("h", "h")
    player.button("Next").press("Enter")
    expect(player.page.locator("#deal-name")).to_have_text("First steps · 2 of 5")
    player.reload()
    player.sees(deal(116))
    expect(player.button("Teach me")).to_have_count(0)
    assert (len(player.records("game")), player.records("result")) == (1, [])


def test_a_puzzle_leaves_the_game_as_it_was_even_if_another_tab_plays_on(visit):
    first, second, *_ = solve(deal(116)).moves
    player = on_the_day(visit, stored=played(116, [first]))
    puzzle = daily_puzzle(TODAY)
    choose(player, "Puzzle of the day")
    player.sees(puzzle.position)
    other = visit(beside=player)
    position = other.play(deal(116).play(first), [second])
    player.page.mouse.click(*player.spot_of(puzzle.moves[0].card))
    expect(player.announcer).to_contain_text("Picked up")
    player.press("Escape")
    player.rush(puzzle.moves)
    expect(player.message).to_have_text("Solved!")
    player.button("Back to game").press("Enter")
    player.sees(position)
    (save,) = player.records("game")
    assert (len(save["turns"]), save["helped"], player.records("result")) == (2, False, [])
    assert [each["solvedOn"] for each in player.records("progress")] == [str(TODAY)]


def test_stored_progress_comes_back(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    stored = as_stored(SAMPLE) | played(116, [])
    player = on_the_day(visit, stored=stored, permissions=permissions)
    page = player.page
    player.open_statistics()
    expect(page.locator("#mistakes-trend")).to_contain_text("2.0 in your last game")
    player.press("Escape", "p")
    for words in ["2 of 5 done", "Solved.", "Level 2 of 5. 3 solved", "1 position to try again"]:
        expect(page.locator("#learn")).to_contain_text(words)
    page.get_by_label("Saturday 30 January, won alone").check()
    expect(page.locator("#daily-par")).to_contain_text("Par is 80 moves")
    player.button("Copy result").press("Enter")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "2027-01-30\n★ Won alone: 104 moves, 2 mistakes, time 6:12. Par 80.\n" in copied

    assert copied.endswith("&day=2027-01-30")

    player.press("Escape")
    choose(player, "Your mistakes")
    mistake = next(record for name, record in SAMPLE.items() if ".mistake." in name)
    player.sees(Position(mistake["position"]["columns"]))
    player.rush([Move.from_dict(mistake["better"])])
    expect(player.message).to_have_text("Solved!")
    assert [each["due"] for each in player.records("progress") if "due" in each] == ["2027-02-07"]

    choose(player, "Level 2")
    expect(page.locator("#deal-name")).to_have_text("Puzzle · level 2")
    player.press("h", "p")
    expect(page.locator("#learn")).to_contain_text("Level 1 of 5")


def test_a_link_counts_as_the_deal_of_its_day_only_if_it_is_that_deal(visit):
    player = on_the_day(visit)
    for (name, position), kind in (((116, deal(116)), "any"), (daily_deal(TODAY), "daily")):
        player.page.goto(f"{player.page.url}?deal={name}&day={TODAY}")
        player.sees(position)
        player.play(position, solve(position).moves[:1])
        saved = next(
            each["deal"] for each in player.records("game") if each["deal"]["name"] == str(name)
        )
        assert (saved["kind"], saved.get("day")) == (kind, str(TODAY) if kind == "daily" else None)
