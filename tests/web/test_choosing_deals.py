from pathlib import Path

from formats.examples import BOTH_WAYS, SCORPION, UNMARKED
from formats.writing import ten
from playwright.sync_api import expect

from simplesimon import deal, parse_board
from simplesimon.cards import SUIT_SYMBOLS
from simplesimon.coach import grade
from simplesimon.formats.boards import board_text
from web.boards import MIXED_RUN, verdict
from web.screens import PHONE

HUGE = "98804262199142645760"


def test_new_games_have_the_chosen_difficulty(visit):
    player = visit()
    assert grade(player.position).difficulty == "easy"
    player.button("New Game").click()
    player.page.get_by_label("Hard").check()
    player.button("Deal").click()
    expect(player.page.locator("#deal-name")).to_contain_text("Hard")
    assert grade(player.position).difficulty == "hard"

    player.button("New Game").click()
    player.button("Deal of the day").click()
    expect(player.page.locator("#deal-name")).to_contain_text("Deal of the day")
    assert verdict(player.position) == "winnable"


def test_a_twenty_digit_deal_survives_a_link_and_a_position_can_be_shared(visit):
    player = visit(HUGE)
    start = deal(HUGE)
    assert player.position == start
    position = player.play(start, start.legal_moves()[:1])
    player.reload()
    player.button("Share").click()
    link = player.page.get_by_label("Link", exact=True)
    player.page.get_by_label("The deal", exact=True).check()
    expect(link).to_have_value(f"{player.page.url}?deal={HUGE}")

    player.page.get_by_label("This position").check()
    expect(player.page.locator("#share-board")).to_have_value(board_text(position))
    with player.page.expect_download() as download:
        player.button("Download").click()
    assert parse_board(Path(download.value.path()).read_bytes()) == position
    assert player.open(link.input_value()).position == position


def test_every_numbering_can_be_typed(visit):
    player = visit("nonsense")
    expect(player.notices).to_contain_text("'nonsense' is not the name of a deal")
    assert sum(map(len, player.position.columns)) == 52
    for name in ("31999", HUGE, "kpat:40000", "legacy:40000", "solvitaire:97"):
        player.new_game()
        player.page.get_by_label("Play a numbered deal").fill(name)
        player.press("Enter")
        player.sees(deal(name))


def test_a_bad_board_is_explained_as_text_and_a_good_one_played(visit):
    player = visit(116, **PHONE)
    player.offer(board_text(deal(1)).replace("AS", "<b>"))
    status = player.page.locator("#new-game-status")
    expect(status).to_contain_text("'<b>' is not a card")
    expect(status).to_be_in_viewport(ratio=0.9)
    button = player.button("Play board").bounding_box()
    assert 0 < button["y"] < status.bounding_box()["y"] - button["height"]
    player.press("Escape")
    player.paste(board_text(MIXED_RUN))
    player.sees(MIXED_RUN)
    expect(player.notices).to_be_empty()


def shown(player):
    """The columns of each board on offer, as their cards' faces."""
    return player.page.locator(".picture").evaluate_all(
        "(all) => all.map((x) => [...x.querySelectorAll('ol')].map((y) => y.textContent))"
    )


def faces(position):
    return [
        "".join(f"{ten(card)[:-1]}{SUIT_SYMBOLS[card.suit]}\ufe0e" for card in column)
        for column in position.columns
    ]


def test_a_pasted_board_is_shown_before_it_replaces_the_table(visit):
    player = visit(116, **PHONE)
    player.offer(board_text(MIXED_RUN))
    expect(player.button("Play this board")).to_be_visible()
    assert shown(player) == [faces(MIXED_RUN)]
    player.button("Back to the text").click()
    expect(player.page.locator("#board-text")).to_have_value(board_text(MIXED_RUN))
    expect(player.page.locator("#board-text")).to_be_in_viewport(ratio=1)
    player.press("Escape")
    player.sees(deal(116))


def test_where_there_are_two_readings_the_player_is_asked(visit):
    readings = [parse_board(BOTH_WAYS, layout=layout) for layout in ("columns", "rows")]
    player = visit(116)
    player.offer(BOTH_WAYS)
    expect(player.page.get_by_text("Which is your board?")).to_be_focused()
    assert shown(player) == list(map(faces, readings))
    player.button("Play with the lines as rows").click()
    player.sees(readings[1])
    player.paste(board_text(deal(1)))
    player.sees(deal(1))


def test_a_scorpion_deal_with_no_marks_is_asked_about(visit):
    player = visit(116)
    player.new_game()
    player.page.locator("#new-game").get_by_label("Scorpion").check()
    player.page.get_by_text("Paste a board").click()
    player.page.locator("#board-text").fill(UNMARKED)
    player.button("Play board").press("Enter")
    expect(player.button("Play with all cards face up")).to_be_visible()
    player.button("Play with twelve cards face down").click()
    player.sees(SCORPION)


def test_a_number_that_two_programs_deal_differently_shows_both_deals(visit):
    player = visit(116)
    for program, name in (("KPat", "kpat:32000"), ("PySolFC", "32000")):
        player.new_game()
        player.page.get_by_label("Play a numbered deal").fill("32000")
        player.press("Enter")
        choice = player.button(f"Play {program}\u2019s game 32000")
        expect(choice).to_be_visible()
        assert shown(player) == [faces(deal(32000)), faces(deal("kpat:32000"))]
        choice.click()
        player.sees(deal(name))
    player.new_game()
    player.page.get_by_label("Play a numbered deal").fill("101,124")
    player.press("Enter")
    expect(player.page.locator("#new-game-status")).to_contain_text("one number or several")


def test_other_rules_are_dealt_to_one_who_asks_and_the_help_follows_them(visit):
    player = visit(1, game="scorpion")
    page = player.page
    player.new_game()
    expect(page.get_by_label("Only when stuck")).to_be_hidden()
    page.locator("summary", has_text="Other rules").press("Enter")
    page.get_by_label("Always stays").press("Space")
    page.get_by_label("Only when stuck").press("Space")
    expect(page.locator("#rules-note")).to_contain_text("only when you are stuck")
    page.get_by_label("Play a numbered deal").fill("5")
    player.press("Enter")
    player.sees(deal(5, game="scorpion"))
    assert player.save()["deal"]["position"]["rules"] == "suits-stay,late-reserve"
    player.press("?")
    words = page.locator("#rules").inner_text()
    assert "lies alone in a column" in words
    assert "only when you are stuck" in words
    assert "whenever you like" not in words
