"""Games on their way to another browser: by Export, by Share, and out of Safari."""

import json
from pathlib import Path

from playwright.sync_api import expect

from simplesimon import deal, parse_board, solve
from web.backups import exported, import_file
from web.player import link_to
from web.records import after, as_stored, played, released_win

START = deal(116)
LINE = solve(START).moves
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
COUNT_REQUESTS = """navigator.storage.persist = async () => {
    sessionStorage.requests = Number(sessionStorage.requests ?? 0) + 1;
}"""


def backup_of(player):
    player.open_statistics()
    return exported(player, player.button("Export"))


def test_an_import_keeps_the_further_game_both_where_they_differ_and_the_better_win(visit):
    one, another = deal(117).legal_moves()[:2]
    unknown = {
        "progress.puzzles": {"version": 3, "changedAt": 2, "level": 4},
        "settings": {"version": 3, "sound": True},
    }
    there = visit(
        stored=played(116, LINE[:4], par=51)
        | played(117, [one], game_id="forked", savedAt=1)
        | released_win("win", time=90000)
        | as_stored(unknown)
    )
    there.press(*"uuuuyyyyuuu+")
    here = visit(
        stored=played(116, LINE[:12])
        | played(117, [another], game_id="forked", savedAt=1)
        | released_win("win", helped=True)
    )
    here.open_statistics()
    report = import_file(here, backup_of(there))
    expect(report).to_contain_text("Kept 1 game that had gone further here.")
    expect(report).to_contain_text("other moves in “Deal 117”, so both versions are kept.")
    here.sees(after(START, LINE[:12]))
    assert here.save()["par"] == 51
    assert [(win["helped"], win["time"]) for win in here.records("result")] == [(False, 90000)]
    assert here.records("progress") == [unknown["progress.puzzles"]]
    assert json.loads(here.storage()["simplesimon.settings"])["sound"]

    here.press("Escape")
    here.new_game()
    here.page.get_by_text("Go back to an earlier game").click()
    expect(here.page.locator("#recent-games .row")).to_have_count(2)
    here.page.get_by_role("button", name="Imported, played").click()
    here.sees(deal(117).play(one))


def test_storage_is_asked_to_last_and_safari_is_advised_once_there_is_a_game(visit):
    player = visit(116, user_agent=IPHONE, has_touch=True, script=COUNT_REQUESTS)
    assert player.page.evaluate("sessionStorage.requests") is None
    player.rush(LINE[:2])
    expect(player.notices).to_be_empty()
    player.reload()
    expect(player.notices).to_contain_text("Add to Home Screen")
    assert json.loads(exported(player, player.button("Export")))["records"]
    player.reload()
    expect(player.notices).to_be_empty()
    assert player.page.evaluate("sessionStorage.requests") == "1"

    app = visit(116, user_agent=IPHONE, script="navigator.standalone = true")
    expect(app.notices).to_contain_text("Import them here")


def test_share_opens_on_the_cards_on_show_and_their_link_says_when_they_have_moved(visit):
    player = visit(stored=played(116, LINE[:3]))
    now = player.shared_link()
    player.open_review()
    expect(player.page.locator("#review-text")).to_contain_text("wins from here")
    player.press("ArrowLeft")
    earlier = player.shared_link()
    player.open(now).sees(after(START, LINE[:3]))
    player.open(earlier).play(after(START, LINE[:2]), LINE[2:3])
    player.open(earlier)
    expect(player.notices).to_contain_text("You had played on from this position")
    player.notices.get_by_role("button", name="Restart").click()
    player.sees(after(START, LINE[:2]))
    expect(player.notices).to_be_empty()


def test_links_saves_boards_and_statistics_keep_their_rules(visit):
    start = deal(116, rules="kpat")
    *moves, last = solve(start).moves
    standard = played(116, LINE[:1]) | released_win("win")
    player = visit(stored=standard)
    home = player.page.url
    player.open_statistics()
    expect(player.page.locator("#statistics-rules")).to_be_hidden()

    player.open(f"{home}{link_to(116)}&rules=kpat").sees(start)
    assert player.shared_link() == f"{home}?rules=suits-may-stay&deal=116"
    save = player.save() | {"turns": [[move.to_dict()] for move in moves], "cursor": len(moves)}
    player = visit(stored=standard | as_stored({f"game.{save['id']}": save}))
    player.sees(after(start, moves))
    player.press("e")
    with player.page.expect_download() as download:
        player.button("Download").click()
    assert parse_board(Path(download.value.path()).read_bytes()) == after(start, moves)
    player.press("Escape")

    assert after(start, moves).play(last).is_won
    player.button("Finish").click()
    player.sees_victory()
    assert {win["rules"] for win in player.records("result") if "rules" in win} == {
        "suits-may-stay"
    }
    player.open_statistics()
    player.button("Reset").press("Enter")
    player.button("Erase them").press("Enter")
    games = player.page.locator("[data-figure=games]")
    expect(games).to_have_text("0")
    player.page.locator("#statistics-rules").select_option("standard")
    expect(games).to_have_text("1")
