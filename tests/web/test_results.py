"""One deal, one game, one result."""

import datetime

from playwright.sync_api import expect

from simplesimon import deal, solve
from simplesimon.coach import daily_deal
from web.boards import LOST_DEAL, ONE_MOVE_LEFT
from web.player import link_to
from web.records import SAMPLES, as_stored, nearly_won, played

START = deal(116)
FIRST = START.legal_moves()[0]


def outcomes(player):
    return sorted(result["outcome"] for result in player.records("result"))


def ask_for_the_daily(player):
    player.new_game()
    player.button("Deal of the day").press("Enter")
    expect(player.page.locator("#new-game")).to_be_hidden()


def test_the_daily_resumes_and_is_won_once_whatever_is_undone_restarted_or_reloaded(visit):
    day = datetime.date(2027, 1, 31)
    daily = daily_deal(day)
    stored, last = nearly_won(daily.name)
    player = visit(116, stored=stored)
    player.page.clock.set_fixed_time(datetime.datetime.combine(day, datetime.time(12)))
    moves = len(solve(daily.position).moves)
    for _ in range(2):
        ask_for_the_daily(player)
        player.sees_figures(moves=moves - 1, **{"deal-name": f"Deal of the day · {daily.name}"})
    assert outcomes(player) == []

    player.drag(last)
    player.sees_victory()
    player.press("u", "y")
    player.reload()
    player.sees_victory()
    ask_for_the_daily(player)
    player.sees(daily.position)
    expect(player.message).to_contain_text("You have won this deal before")
    player.rush(solve(daily.position).moves)
    expect(player.page.locator("#victory-note")).to_contain_text("it counts once")
    figures = player.statistics()
    assert (figures["games"], figures["streak"]) == ("1", "1")
    assert [result["kind"] for result in player.records("result")] == ["daily"]


def test_no_way_of_leaving_a_game_is_a_loss_and_every_way_back_resumes_it(visit):
    player = visit(116)
    begun = player.play(START, [FIRST])
    player.start_deal(116)
    player.sees(begun)
    other = visit(beside=player)
    other.start_deal(117)
    other.play(deal(117), deal(117).legal_moves()[:1])
    other.new_game()
    other.page.get_by_text("Go back to an earlier game").click()
    other.page.get_by_role("button", name="Deal 116: 1 move").click()
    other.sees(begun)
    other.open(other.page.url.partition("?")[0] + link_to(118))
    other.paste(str(START))
    other.sees(begun)
    assert outcomes(player) == []
    player.press("s")
    expect(player.page.locator("#statistics")).to_contain_text("2 unfinished games")


def test_giving_up_is_a_loss_only_if_the_deal_was_winnable_and_a_later_win_takes_over(visit):
    stored, last = nearly_won(116)
    stored |= played(LOST_DEAL, deal(LOST_DEAL).legal_moves()[:1], game_id="hopeless")
    player = visit(116, stored=stored)
    player.new_game()
    player.page.get_by_text("Go back to an earlier game").click()
    for number in (116, LOST_DEAL):
        player.button(f"Give up Deal {number}").press("Enter")
    player.press("Escape")
    player.new_game()
    expect(player.page.locator("#unfinished")).to_be_hidden()
    player.press("Escape")
    player.page.wait_for_function("() => !JSON.stringify(localStorage).includes('left')")
    assert outcomes(player) == ["lost", "unwinnable"]
    player.open_statistics()
    expect(player.page.locator("#mistakes-trend")).to_contain_text("0.0 in your last game")
    player.press("Escape")
    assert player.statistics()["rate"] == "0%"
    player.press("u", "y")
    player.new_game()
    expect(player.page.locator("#unfinished")).to_contain_text("Deal 116, on the table")
    player.press("Escape")
    player.drag(last)
    player.sees_victory()
    assert outcomes(player) == ["unwinnable", "won"]


def test_earlier_boards_differ_and_giving_one_up_moves_nothing_and_can_be_taken_back(visit):
    stored = {}
    for number in (1, 2, 3):
        board = {"name": None, "kind": "board", "columns": deal(number).written_columns()}
        stored |= played(number, deal(number).legal_moves()[:1], game_id=f"b{number}", deal=board)
    player = visit(116, stored=stored, size=(360, 640))
    player.new_game()
    player.page.get_by_text("Go back to an earlier game").click()
    rows = player.page.locator("#recent-games .row")
    assert len(set(rows.all_text_contents())) == 3

    button = rows.first.locator(".give-up")
    button.click(trial=True)
    boxes = [row.bounding_box() for row in rows.all()]
    button.click()
    expect(rows.first).to_contain_text("Given up")
    assert [row.bounding_box() for row in rows.all()] == boxes
    assert len(outcomes(player)) == 1
    button.click()
    assert outcomes(player) == []
    rows.first.locator(".resume").click()
    player.sees_figures(moves=1)
    assert not player.save()["givenUp"]


def test_a_bookmark_leads_to_the_current_game_and_a_reset_forgets_all_of_a_win(visit):
    *moves, last = solve(START).moves
    player = visit(116, stored=played(116, moves, helped=True, elapsed=3_600_000))
    bookmark = player.page.url
    player.drag(last)
    player.sees_victory()
    player.start_deal(117)
    player.open(bookmark).sees(deal(117))
    player.open(bookmark + link_to(116)).sees(deal(117))
    player.button("Play it again").click()
    player.sees(START)
    player.new_game()
    expect(player.page.locator("#unfinished")).to_be_hidden()

    player.press("Escape", "y", "s")
    player.button("Reset").press("Enter")
    player.button("Erase them").press("Enter")
    player.press("Escape", *"y" * len(moves))
    player.sees_victory()
    [result] = player.records("result")
    assert (result["helped"], result["time"] < 3_600_000) == (False, True)


def test_a_board_from_mid_game_is_not_counted_and_a_won_game_shares_its_deal(visit):
    player = visit(ONE_MOVE_LEFT)
    player.button("Finish").click()
    expect(player.page.locator("#victory-note")).to_contain_text("not counted")
    assert outcomes(player) == []
    player.press("e")
    expect(player.page.get_by_label("This position")).to_be_hidden()
    link = player.page.get_by_label("Link", exact=True).input_value()
    player.press("Escape")
    player.start_deal(116)
    player.offer(f"Try this one: {link}.")
    player.sees(ONE_MOVE_LEFT)


def test_statistics_can_be_reset_and_the_games_stay(visit):
    player = visit(stored=as_stored(SAMPLES[1]))
    player.press("s")
    for answer, wins in (("Keep them", 3), ("Erase them", 0)):
        player.button("Reset").press("Enter")
        player.button(answer).press("Enter")
        player.sees_figures(wins=wins)
    player.reload()
    player.sees_figures(wins=0, moves=1)
    assert outcomes(player) == []
