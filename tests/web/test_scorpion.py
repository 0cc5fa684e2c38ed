"""The second game in the page."""

import re

from playwright.sync_api import expect

from simplesimon import Position, deal, parse_board, solve
from web.boards import card_name, first_deal, verdict
from web.records import history, played

WINNABLE = first_deal("winnable", "scorpion")
LOST = first_deal("unwinnable", "scorpion")
START = deal(WINNABLE, game="scorpion")

ALL_THAT_SHOWS = """() => [
    document.documentElement.outerHTML,
    ...[...document.querySelectorAll("#share input, #share textarea")].map((field) => field.value),
].join(" ")"""


def gives_nothing_away(player, position):
    page = player.page.evaluate(ALL_THAT_SHOWS).lower()
    for card in (*position.face_down, *position.reserve):
        assert card_name(card) not in page
        assert f'data-card="{card}"'.lower() not in page
        assert f"<{card}>".lower() not in page


def choose_scorpion(player):
    player.new_game()
    player.page.locator("#new-game").get_by_label("Scorpion").check()


def test_it_is_dealt_winnable_and_has_games_and_statistics_of_its_own(visit):
    first = deal(116).legal_moves()[0]
    player = visit(stored=played(116, [first]), settings={"difficulty": "any"})
    choose_scorpion(player)
    player.button("Deal").click()
    expect(player.page.locator("#game-name")).to_have_text("Scorpion")
    [start] = history(player.save())
    assert verdict(start) == "winnable"
    assert player.shared_link().endswith(f"?game=scorpion&deal={player.save()['deal']['name']}")
    player.sees(start)

    player.start_deal(WINNABLE)
    moves = solve(START).moves
    position = player.play(START, moves[:2])
    player.press("g")
    player.sees(deal(116).play(first))
    player.press("g")
    player.sees(position)
    player.rush(moves[2:])
    player.sees_victory()
    player.sees_figures(wins=1)
    player.press("g")
    player.sees_figures(wins=0, moves=1)


def test_switching_back_returns_to_the_deal_that_was_on_the_table(visit):
    player = visit(116)
    for number in (117, 116):
        player.start_deal(number)
    player.press("g")
    expect(player.page.locator("#game-name")).to_have_text("Scorpion")
    player.press("g")
    expect(player.page.locator("#game-name")).to_have_text("Simple Simon")
    assert player.position == deal(116)


def test_neither_the_coach_nor_a_link_gives_a_hidden_card_away(visit):
    player = visit(WINNABLE, game="scorpion")
    player.press("c")
    expect(player.message).to_have_text("Yes, you can still win. The coach sees all cards.")
    for count in range(1, 7):
        player.press("h")
        player.page.wait_for_selector(".hinted")
        gives_nothing_away(player, history(player.save())[-1])
        player.press("h")
        player.sees_figures(moves=count)

    position = history(player.save())[-1]
    assert position.face_down
    player.press("e")
    player.page.get_by_label("This position").check()
    gives_nothing_away(player, position)
    link = player.page.get_by_label("Link", exact=True).input_value()
    assert "board=" not in link
    player.page.get_by_text("Show the board, with its face-down cards").click()
    board = player.page.locator("#share-board")
    expect(board).not_to_be_empty()
    assert parse_board(board.input_value(), game="scorpion") == position
    player.open(link).sees(position)
    assert history(player.save()) == [position]

    lost = deal(LOST, game="scorpion")
    player = visit(lost, beside=player)
    assert "board=" not in player.shared_link()
    player.press("c")
    said = "This board could not be won from the start. The coach sees all cards."
    expect(player.message).to_have_text(said)
    expect(player.page.locator("#message-detail")).to_have_text(re.compile(".{20,}"))
    gives_nothing_away(player, lost)


def test_all_cards_can_be_dealt_face_up_and_a_link_keeps_them_so(visit):
    player = visit(116)
    choose_scorpion(player)
    player.page.get_by_label("Deal all cards face up").check()
    player.page.get_by_label("Play a numbered deal").fill(str(WINNABLE))
    player.press("Enter")
    face_up = Position(START.columns, game="scorpion", reserve=START.reserve)
    player.sees(face_up)
    player.press("c")
    expect(player.message).to_have_text("Yes, you can still win.")
    visit(url=player.shared_link()).sees(face_up)


def test_help_with_the_cards_face_down_counts_when_they_are_won_face_up(visit):
    player = visit(WINNABLE, game="scorpion")
    player.press("h")
    expect(player.button("Play it")).to_be_visible()
    player.open(player.shared_link() + "&cards=face-up").rush(solve(START).moves)
    expect(player.page.locator("#victory-note")).to_contain_text("With the coach")
