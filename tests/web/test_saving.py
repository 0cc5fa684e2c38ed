"""No game is lost without a word."""

import json

from playwright.sync_api import expect

from simplesimon import deal, solve
from web.backups import exported, import_file
from web.records import SAMPLES, after, as_stored, history, nearly_won, played

START = deal(116)
LINE = solve(START).moves
FIRST, SECOND = LINE[:2]
SAMPLE = SAMPLES[1]

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

COUNT_WRITES = """{
    window.writes = 0;
    addEventListener("storage", () => (writes += 1));
    new BroadcastChannel("simplesimon.3").onmessage = () => (writes += 1);
}"""
# Tabs that never fell silent would say as much meanwhile as these two channels do.
ECHO = """() => {
    window.echo = new BroadcastChannel("echo");
    echo.onmessage = () => echo.postMessage(0);
}"""
ROUND_TRIPS = """async () => {
    const channel = new BroadcastChannel("echo");
    for (let trip = 0; trip < 50; trip++) {
        channel.postMessage(0);
        await new Promise((resolve) => (channel.onmessage = resolve));
    }
}"""


def sample_game(game_id="sample", **changes):
    return as_stored({f"game.{game_id}": SAMPLE["game.sample"] | {"id": game_id} | changes})


def sees_the_sample(player):
    expect(player.page.locator("#deal-name")).to_have_text("Medium · 116")
    expect(player.page.locator("#time")).to_contain_text("12:")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.sees_figures(moves=1, wins=3)
    player.press("y")
    player.sees_figures(moves=2)
    player.press("h")
    expect(player.message).to_contain_text("7 of hearts to the 8 of hearts. It ")
    assert player.statistics() == {
        "games": "4",
        "ownWins": "2",
        "helpedWins": "1",
        "rate": "75%",
        "streak": "1",
        "bestStreak": "2",
    }
    expect(player.page.locator("#statistics-rows tr").first).to_have_text("Easy323:20")
    player.new_game()
    expect(player.page.get_by_label("Medium", exact=True)).to_be_checked()
    player.press("Escape")


def test_a_reload_brings_back_the_history_and_the_clock_runs_only_in_play(visit):
    player = visit(116)
    page = player.page
    page.clock.install()
    player.reload()
    page.clock.fast_forward("10:00")
    end = player.play(START, [FIRST, SECOND])
    player.press("u")
    page.clock.fast_forward("20:00")
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward("30:00")
    page.evaluate(SET_HIDDEN, False)
    page.clock.fast_forward("05:00")
    player.reload()
    assert player.position == START.play(FIRST)
    expect(page.locator("#time")).to_contain_text("25:")
    player.sees_figures(moves=1)
    player.press("y")
    player.sees(end)
    player.press("u", "u")
    player.sees(START)


def test_what_version_1_stored_opens_whole_and_moves_to_another_device(visit):
    player = visit(stored=as_stored(SAMPLE))
    sees_the_sample(player)
    player.press("u", "s")
    backup = exported(player, player.button("Export"))

    other = visit(stored=played(117, deal(117).legal_moves()[:1]))
    other.press("s")
    expect(import_file(other, backup[:500])).to_contain_text("not made by Export, or is cut short")
    report = "Imported 1 game and 5 results, and the settings."
    expect(import_file(other, b"\xef\xbb\xbf" + backup)).to_contain_text(report)
    other.press("Escape")
    other.new_game()
    other.page.get_by_text("Go back to an earlier game").click()
    other.page.get_by_role("button", name="Medium · 116: 1 move").click()
    sees_the_sample(other)
    other.press("s")
    expect(import_file(other, backup)).to_contain_text("Kept 1 game that had gone further here.")
    other.sees_figures(moves=2, wins=3)
    assert len(other.records("game")) == 2


def test_what_version_2_stored_opens_whole(visit):
    records = SAMPLES[2]
    player = visit(stored=as_stored(records))
    save = records[f"game.{records['latest']['id']}"]
    player.sees(history(save)[save["cursor"]])
    expect(player.page.locator("#game-name")).to_have_text("Scorpion")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.statistics()["games"] == "1"
    player.press("y")
    player.sees(history(save)[save["cursor"] + 1])
    player.press("g")
    player.sees(START.play(FIRST))
    player.sees_figures(wins=1)
    expect(player.notices).to_be_empty()


def test_what_version_3_stored_opens_whole(visit):
    records = SAMPLES[3]
    player = visit(stored=as_stored(records))
    save = records[f"game.{records['latest']['id']}"]
    player.sees(history(save)[save["cursor"]])
    expect(player.notices).to_be_empty()
    assert player.statistics()["games"] == "1"
    player.press("u", "y", "+")
    for name in ("deal", "turns", "branches", "peeked"):
        assert player.save()[name] == save[name]
    player.open_statistics()
    backup = json.loads(exported(player, player.button("Export")))["records"]
    assert backup.keys() == records.keys() - {"latest", "device"}


def test_every_damaged_record_is_set_aside_with_a_word(visit):
    illegal = {"turns": [[{"card": "KD", "from": 9, "to": 1}]]}
    damaged = {
        "game.cut": sample_game("cut")["game.cut"][:100],
        "game.null": "null",
        "result.c": '{"version": 1, "id": "c"}',
        **sample_game("cursor", cursor=9),
        **sample_game(**illegal),
    }
    earlier = sample_game("earlier", **illegal)
    player = visit(stored=as_stored(SAMPLE) | damaged | earlier)
    for report in ("3 saved games were", "A result was", "A saved game was"):
        expect(player.notices).to_contain_text(f"{report} damaged, and ")
    assert sum(map(len, player.position.columns)) == 52
    player.sees_figures(wins=3)
    player.new_game()
    player.page.get_by_text("Go back to an earlier game").click()
    player.page.get_by_role("button", name="Medium · 116: 1 move").click()
    expect(player.page.locator("#new-game-status")).to_contain_text("has been set aside")
    stored = player.storage()
    assert all(stored[f"simplesimon.damaged.{n}"] == t for n, t in (damaged | earlier).items())


def test_a_save_of_a_newer_release_is_left_untouched(visit):
    newer = sample_game(version=99)
    player = visit(116, stored=as_stored(SAMPLE) | newer)
    expect(player.notices).to_contain_text("newer release")
    player.play(START, [FIRST])
    assert player.storage()["simplesimon.game.sample"] == newer["game.sample"]


def test_no_unfinished_game_is_dropped(visit):
    stored = {}
    for number in range(1, 16):
        stored |= played(number, deal(number).legal_moves()[:1], game_id=f"begun{number}")
        stored |= played(100 + number, [], game_id=f"unbegun{number}")
    player = visit(116, stored=stored)
    ids = [save["id"] for save in player.records("game")]
    assert sum(each.startswith("begun") for each in ids) == 15
    assert sum(each.startswith("unbegun") for each in ids) == 12


def test_the_warning_stays_for_just_as_long_as_the_game_is_unsaved(visit):
    player = visit(116, settings={"zoom": 0.85})
    warning = player.page.locator("#unsaved")
    player.press("-")
    player.fill_storage()
    player.rush(LINE[:3])
    expect(warning).to_contain_text("not being saved")
    player.press("+", "+")
    assert json.loads(player.storage()["simplesimon.settings"])["zoom"] == 1
    expect(warning).to_be_visible()
    backup = json.loads(exported(player, warning.get_by_text("Export")))
    assert backup["records"][f"game.{player.save()['id']}"]["cursor"] == 3

    with player.page.expect_event("dialog") as asked:
        player.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    player.start_deal(117)
    player.start_deal(116)
    player.sees(after(START, LINE[:3]))
    player.make_room()
    player.button("Try again").click()
    expect(warning).to_have_count(0)
    player.reload()
    player.sees(after(START, LINE[:3]))


def test_a_damaged_save_is_not_said_to_be_set_aside_when_there_is_no_room(visit):
    player = visit(116)
    player.page.evaluate("localStorage['simplesimon.game.bad'] = 'x'.repeat(1000)")
    player.fill_storage()
    player.reload()
    expect(player.notices).to_contain_text("there is no room to set it aside")
    assert player.storage()["simplesimon.game.bad"] == "x" * 1000


def test_the_game_plays_on_when_the_storage_is_switched_off(visit):
    denied = """for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
    }"""
    player = visit(116, script=denied)
    expect(player.notices).to_contain_text("not being saved")
    player.play(START, [FIRST])
    player.reload()
    player.sees(START)


def test_two_tabs_keep_their_own_games_and_share_their_statistics(visit):
    stored, last = nearly_won(116)
    one = visit(stored=stored)
    other = visit(117, beside=one)
    other.play(deal(117), deal(117).legal_moves()[:1])
    one.open(one.page.url.partition("?")[0])
    one.drag(last)
    one.sees_victory()
    other.sees_figures(wins=1, moves=1)


def test_two_tabs_that_always_tell_keep_in_step_and_then_fall_silent(visit):
    one = visit(116, settings={"watch": True})
    other = visit(beside=one, script=COUNT_WRITES)
    other.sees(one.play(START, [FIRST]))
    one.sees(other.play(START.play(FIRST), [SECOND]))
    for player in (one, other):
        expect(player.message).to_have_text("Yes, you can still win.")
    one.press("h")
    expect(one.button("Play it")).to_be_visible()
    one.page.evaluate(ECHO)
    other.page.evaluate(ROUND_TRIPS)
    assert other.page.evaluate("writes") < 20
    expect(one.button("Play it")).to_be_visible()


def test_with_the_storage_full_a_stale_tab_catches_up_and_rolls_nothing_back(visit):
    one = visit(stored=played(116, LINE[:2]))
    one.press("u", "y")
    one.fill_storage()
    one.rush(LINE[2:12])
    end = after(START, LINE[:12])
    assert one.save()["cursor"] == 2
    stale = visit(beside=one)
    stale.sees(end)
    expect(stale.page.locator("#unsaved")).to_be_visible()
    stale.page.evaluate(SET_HIDDEN, True)
    stale.page.close()
    one.sees(end)

    old = one.storage()["simplesimon.game.saved"]
    other = visit(117, beside=one)
    other.make_room()
    expect(one.page.locator("#unsaved")).to_have_count(0)
    other.page.evaluate("(text) => { localStorage['simplesimon.game.saved'] = text; }", old)
    other.page.wait_for_function(
        "() => JSON.parse(localStorage['simplesimon.game.saved']).cursor > 2"
    )
    one.sees(end)


def test_a_win_that_one_tab_had_no_room_for_is_saved_by_the_other(visit):
    stored, last = nearly_won(116)
    one = visit(stored=stored)
    one.press("u", "y")
    other = visit(beside=one)
    one.fill_storage()
    # A tab in another process finds room until it has heard of the filling.
    filled = one.page.evaluate("localStorage.stopper.length")
    other.page.wait_for_function("(size) => localStorage.stopper?.length === size", arg=filled)
    one.rush([last])
    other.sees_victory()
    one.page.close()
    assert other.records("result") == []
    other.make_room()
    other.button("Try again").click()
    assert [result["outcome"] for result in other.records("result")] == ["won"]
