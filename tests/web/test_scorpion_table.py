"""Scorpion on the table: the reserve, and cards that lie face down."""

import re
from functools import reduce

from playwright.sync_api import expect

from simplesimon import Position, deal, solve
from simplesimon.games import DEAL_RESERVE
from simplesimon.solver.reasons import why_lost
from web.finger import Finger, middle
from web.screens import LONG_SCORPION, PHONE

PAGE = "() => document.body.outerHTML"


def winnable_deal():
    """One whose reserve is dealt late."""
    deals = (deal(number, game="scorpion") for number in range(1, 1000))
    return next(each for each in deals if DEAL_RESERVE in solve(each).moves[-20:])


def test_a_game_is_won_by_drags_taps_keys_and_a_screen_reader_in_turn(visit):
    position = winnable_deal()
    moves = solve(position).moves
    # The last moves are played in the page: a dozen, or all from the reserve's on.
    first = min(len(moves) - 12, moves.index(DEAL_RESERVE))
    position = reduce(Position.play, moves[:first], position)
    player = visit(position, **PHONE)
    finger = Finger(player)

    def press(selector):
        player.page.locator(selector).dispatch_event("click")

    def by_reader(move):
        press(f"[data-card='{move.card}']")
        press(f"[data-column='{move.target + 1}'] > :last-child")

    ways = [
        lambda move: finger.drag(player.spot_of(move.card), player.end_of(move.target)),
        lambda move: finger.tap(player.spot_of(move.card)),
        lambda move: player.press(str(move.source + 1), str(move.target + 1)),
        by_reader,
    ]
    for count, move in enumerate(moves[first:]):
        if move == DEAL_RESERVE:
            finger.double_tap(middle(player.page.locator("#reserve")))
        else:
            # Only a king has a choice of places, and may share its column with another.
            ways[3 if move.card.rank == 13 else count % 4](move)
        player.sees(position := position.play(move))
    player.sees_victory()


def test_the_page_is_the_same_whatever_lies_face_down(visit):
    def page_after_trying_everything(position, **where):
        player = visit(position, **where)
        player.page.mouse.click(*player.spot(".face-down:has(+ [data-card='QS'])"))
        player.press("2", "1", "l", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "ArrowLeft", "l")
        expect(player.announcer).to_contain_text("Deal the reserve: 3 face-down cards")
        return player, player.page.evaluate(PAGE)

    swaps = {"JD": "2D", "2D": "JD", "5H": "9C", "9C": "5H", "KH": "9S", "9S": "KH"}
    text = re.sub(r"\w\w", lambda card: swaps.get(card[0], card[0]), str(LONG_SCORPION))
    columns, reserve = text.split("|")
    swapped = Position(
        [column.split() for column in columns.split("/")], reserve=reserve.split(), game="scorpion"
    )
    player, page = page_after_trying_everything(LONG_SCORPION)
    assert page_after_trying_everything(swapped, beside=player)[1] == page
    assert 'data-card="JD"' not in page


def test_turned_cards_and_the_reserve_are_announced_and_hidden_again_by_undo(visit):
    player = visit(LONG_SCORPION)
    player.press("3", "1")
    expect(player.announcer).to_contain_text("in column 1. Turned up 2 of spades.")
    player.press("d")
    expect(player.announcer).to_contain_text("Dealt 9 of clubs, 2 of hearts, 6 of hearts.")
    expect(player.page.locator("#reserve")).to_be_hidden()
    player.press("d")
    expect(player.message).to_have_text("The reserve has been dealt.")
    player.press("u", "u", "9")
    player.sees(LONG_SCORPION)
    expect(player.message).to_have_text("There is no column 9.")

    player.page.locator("#reserve").press("Enter")
    player.sees(LONG_SCORPION.play(DEAL_RESERVE))
    expect(player.page.locator("#table :focus")).to_have_count(1)


def test_the_title_switches_games_and_the_help_follows(visit):
    player = visit(116)
    rules = player.page.locator("#rules")
    player.page.get_by_role("combobox", name="Game").select_option("Scorpion")
    expect(player.page.locator("[data-column]")).to_have_count(7)
    player.press("?")
    expect(rules).to_contain_text("The coach sees only what you see", use_inner_text=True)
    expect(rules).not_to_contain_text("supermove", use_inner_text=True)
    player.press("Escape", "o")
    expect(player.page.get_by_label("Four-colour suits")).to_be_visible()
    expect(player.page.get_by_label("Supermoves")).to_be_hidden()
    player.press("Escape", "g")
    expect(player.page.locator("[data-column]")).to_have_count(10)


def test_a_game_is_over_when_only_a_whole_column_can_move(visit):
    columns = [[f"{rank}S" for rank in "KQJT98675432A"]]
    player = visit(Position(columns + [[]] * 6, game="scorpion"))
    expect(player.message).to_contain_text("No useful move is left")
    player.open(player.page.url.partition("?")[0] + "?game=scorpion&deal=5&cards=face-up")
    expect(player.page.locator("#deal-name")).to_have_text("Face up · Deal 5")


def test_the_cards_that_explain_a_loss_are_lit(visit):
    positions = (deal(number, game="scorpion") for number in range(1, 100))
    lost = next(
        each
        for each in positions
        if solve(each, quick=True).verdict == "unwinnable" and why_lost(each).cards
    )
    player = visit(lost, settings={"peek": True})
    player.press("c")
    lit = player.page.locator(".blamed")
    expect(lit).to_have_count(len(why_lost(lost).cards))
    cards = lit.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert set(cards) == set(map(str, why_lost(lost).cards))
