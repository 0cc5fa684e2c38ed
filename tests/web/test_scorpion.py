"""The second game in the page."""

import re

from playwright.sync_api import expect

from simplesimon import Position, deal, parse_board, solve
from web.boards import card_name, first_deal, verdict
from web.records import history, played

WINNABLE = first_deal("winnable", "scorpion")
LOST = first_deal("unwinnable", "scorpion")
START = deal(WINNABLE, game="scorpion")
PEEKED = "The coach peeked at the hidden cards."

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


def test_a_new_deal_is_won_by_hints_that_do_not_peek(visit):
    player = visit(game="scorpion")
    assert player.save()["deal"]["fair"]
    player.press("c")
    expect(player.page.locator("#message")).to_contain_text("picked because the hints win it")
    player.follow_hints(200)
    player.sees_victory()
    expect(player.message).to_contain_text("No clear mistakes. The coach helped. ")
    assert not player.save()["peeked"]


def test_a_lost_deal_and_a_winnable_one_that_look_alike_get_the_same_advice(visit):
    first, *others = map(str, (*START.face_down, *START.reserve))
    texts = (str(START).replace(first, "*").replace(it, first).replace("*", it) for it in others)
    twins = (parse_board(text, game="scorpion") for text in texts)
    twin = next(each for each in twins if verdict(each) == "unwinnable")
    move = next(move for move in START.legal_moves() if move.card)

    def advice(position):
        player = visit(position, settings={"markDestinations": True, "tap": "pick"})
        said = []
        for key, words in (("c", "Maybe"), ("t", "Look at"), ("h", ". It "), ("b", "Maybe")):
            player.press(key)
            expect(player.message).to_contain_text(words)
            said.append(player.page.inner_text("#message"))
        player.card(move.card).press("Enter")
        said.append(player.page.get_attribute("#table [data-verdict]", "data-verdict"))
        assert (player.save()["helped"], player.save()["peeked"]) == (True, False)
        player.button("Let the coach peek").click()
        expect(player.message).to_contain_text(PEEKED)
        assert player.save()["peeked"]
        return said, player.message.inner_text()

    (said, peeked), (twin_said, twin_peeked) = advice(START), advice(twin)
    assert said == twin_said
    assert peeked != twin_peeked


def test_neither_the_coach_nor_a_link_gives_a_hidden_card_away(visit):
    player = visit(WINNABLE, game="scorpion", settings={"peek": True})
    player.press("c")
    expect(player.message).to_have_text(f"Yes, you can still win. {PEEKED}")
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
    said = f"This board could not be won from the start. {PEEKED}"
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
