"""Entering a position, as someone does who is stuck at another table."""

from playwright.sync_api import expect

from simplesimon import deal, solve
from simplesimon.games import DEAL_RESERVE
from web.finger import Finger, middle
from web.records import played
from web.screens import PHONE

KEY_SPOTS = """() => Object.fromEntries([...document.querySelectorAll("[data-key]")].map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return [key.dataset.key, [x + width / 2, y + height / 2]];
}))"""


ALL_ROWS_SHOW = """() => {
    const board = document.querySelector(".editor-board");
    return board.scrollHeight <= board.clientHeight;
}"""


def answer(player, *labels):
    for label in labels:
        player.page.locator("#editor").get_by_label(label, exact=True).check()


def begin(player, *labels):
    """Opens the editor, and answers its questions."""
    player.press("i")
    answer(player, *labels)
    player.button("Enter the cards").press("Enter")


def unplaced(player):
    keys = player.page.locator("[data-key]:not(.placed)")
    return set(keys.evaluate_all("(keys) => keys.map((key) => key.dataset.key)"))


def type_cards(player, column):
    player.page.keyboard.type("".join(map(str, column)).lower().replace("t", "10"))


def test_a_deal_is_tapped_in_on_a_phone_across_slips_and_a_reload_and_solved(visit):
    player = visit(1, **PHONE)
    page, finger = player.page, Finger(player)
    status = page.locator("#editor-status")
    fetched = "() => performance.getEntriesByType('resource').some(({name}) => /editor/.test(name))"
    assert not page.evaluate(fetched)
    finger.tap(middle(player.button("Menu")))
    finger.tap(middle(player.button("Enter a position")))
    answer(player, "This page")
    finger.tap(middle(player.button("Enter the cards")))
    expect(status).to_contain_text("Tap the cards of column 1")

    wanted = deal(116)
    cards = [str(card) for column in wanted.columns for card in column]
    spots = page.evaluate(KEY_SPOTS)
    finger.double_tap(spots[cards[0]])
    for card in [cards[40], *cards[2:30]]:  # The second card is a slip.
        if card != "3H":
            finger.tap(spots[card])
    expect(status).to_have_text("23 cards to place.")
    player.reload()
    expect(status).to_have_text("23 cards to place.")
    assert unplaced(player) == {cards[1], "3H", *cards[30:]} - {cards[40]}

    for card in cards[30:41]:
        finger.tap(spots[card])
    expect(status).to_contain_text("was already in column 1, which now has a gap")
    for card in cards[41:]:
        finger.tap(spots[card])
    finger.tap(middle(player.button("Solve")))
    expect(status).to_contain_text("2 cards to place: queen of spades, 3 of hearts.")
    finger.tap(middle(page.locator(".place").nth(1)))
    finger.tap(spots[cards[1]])
    finger.tap(middle(page.locator(".place").nth(cards.index("3H"))))
    finger.tap(middle(player.button("Insert")))
    finger.tap(spots["3H"])
    assert page.evaluate(ALL_ROWS_SHOW)
    finger.tap(middle(player.button("Solve")))

    player.sees(wanted)
    expect(player.message).to_contain_text("This can be won.")
    finger.tap(middle(player.button("Play it")))
    player.sees_figures(moves=1)
    assert solve(player.position, quick=True).verdict == "winnable"


def test_entering_a_begun_deal_says_where_its_moves_are(visit):
    start = deal(116)
    player = visit(stored=played(116, start.legal_moves()[:1]))
    begin(player, "This page")
    type_cards(player, [card for column in start.columns for card in column])
    player.button("Solve").click()
    player.sees(start)
    expect(player.notices).to_contain_text("Redo has your moves")
    player.press("y")
    player.sees_figures(moves=1)


def test_a_game_in_play_is_typed_in_with_finished_suits_and_empty_columns(visit):
    player = visit(1)
    page = player.page
    begin(player, "A game in play", "KPat")
    expect(page.locator("#editor-status")).to_contain_text("Then tap “Next column”")
    player.press("Enter")
    type_cards(player, ["KS", "QS", "JS", "9S", "8S", "AH"])
    player.press("Backspace", "ArrowUp", "ArrowUp", "i")
    type_cards(player, ["TS"])
    expect(page.locator("#editor").get_by_role("status")).to_contain_text(
        "10 of spades placed. Column 2, place 7: add a card."
    )
    player.press("Enter", "Enter")
    type_cards(player, ["7S", "6S", "5S", "4S", "3S", "2S", "AS"])
    expect(page.locator("#editor-status")).to_contain_text("and diamonds have left the table")
    player.button("Solve").press("Enter")
    expect(player.message).to_contain_text("7 of spades to the 8 of spades")
    assert str(player.position) == "/KS QS JS TS 9S 8S//7S 6S 5S 4S 3S 2S AS//////"


def test_a_scorpion_position_is_entered_with_its_face_down_cards_and_found_lost(visit):
    lost = deal(1, game="scorpion").play(DEAL_RESERVE)
    assert solve(lost, quick=True).verdict == "unwinnable"
    player = visit(1, game="scorpion")
    page = player.page
    begin(player, "A game in play", "Aisleriot", "Yes, all of them")
    expect(page.get_by_label("Face down in column 1")).to_be_focused()
    expect(player.button("Start from the game on this page")).to_be_hidden()
    for number in range(1, 5):
        page.get_by_label(f"Face down in column {number}").select_option("3")
    player.button("Enter the cards").press("Enter")
    for column in lost.columns:
        type_cards(player, column)
        player.press("Enter")
    player.button("Solve").click()
    player.sees(lost)
    expect(page.locator("#message")).to_have_attribute("data-tone", "bad")
    assert player.save()["deal"]["position"]["rules"] == "suits-stay"


def test_no_cards_are_lost_to_clear_or_to_another_tab_and_each_game_has_its_own(visit):
    player = visit(1)
    status = player.page.locator("#editor-status")
    begin(player, "This page")
    type_cards(player, ["KS", "QS"])
    other = visit(1, game="scorpion", beside=player)
    other.press("i")
    expect(other.page.locator("#editor").get_by_label("Scorpion")).to_be_checked()
    answer(other, "Simple Simon")
    other.button("Back to the cards").press("Enter")
    type_cards(other, ["JS"])
    expect(status).to_contain_text("changed in another tab")

    player.press("Enter", "Backspace")
    expect(status).to_have_text("Column 2 has no card to delete.")
    player.button("Clear").press("Enter")
    expect(player.page.get_by_text("The cards are cleared.")).to_be_visible()
    player.press("Escape", "i")
    player.button("Bring back the 3 cards that you cleared").press("Enter")
    assert len(unplaced(player)) == 49
