"""A gesture means one move, or none."""

from playwright.sync_api import expect

from simplesimon import Move, deal
from web.boards import CROSSED_SUITS, MIXED_RUN, board
from web.finger import DOUBLE_TAP_SECONDS, Finger, middle
from web.screens import LONG_SCORPION, PHONE

START = deal(116)
SEVEN_TO_OWN_SUIT = Move("7S", 2, 5)

# The 9 of hearts heads a mixed run, which goes to the 10 of hearts.
ROOMY = board(
    "KS QS JS TS 9H 8S", "TH", "KH QH JH", "9S 7S 6S 5S 4S 3S 2S AS", "8H 7H 6H 5H 4H 3H 2H AH"
)
CRAMPED = board(
    "KS QS JS TS 9H 8S",
    "TH",
    "KH QH JH",
    "9S 7S 6S 5S",
    "8H 7H 6H 5H",
    *["4S 3S", "2S", "AS", "4H 3H", "2H AH"],
)
# Each card of the first column can go somewhere, and the runs of the second to several places.
LOOSE = board("AS 5S 9S 3S", "KS QS JS TS", "8S 7S 6S", "4S", "2S")

# Timers of this length never fire.
NEVER_WAIT = """(never) => {
    const wait = setTimeout;
    window.setTimeout = (action, delay) => (delay === never ? 0 : wait(action, delay));
}"""


def moves_made(player):
    return int(player.page.inner_text("#moves"))


def focus(player):
    return player.page.locator(":focus")


def test_a_finger_drags_a_mixed_run_or_is_told_that_there_is_no_room(visit):
    # Zoomed, so that the browser has somewhere to pan to.
    player = visit(ROOMY, **PHONE, settings={"zoom": 1.45})
    Finger(player).drag(player.spot_of("9H"), player.end_of(1))
    expect(player.page.locator("[data-column='2'] > :last-child")).to_have_attribute(
        "data-card", "8S"
    )
    player = visit(CRAMPED, beside=player)
    Finger(player).drag(player.spot_of("9H"), player.end_of(1))
    expect(player.message).to_contain_text("too few empty columns")
    player.sees(CRAMPED)


def test_a_double_tap_plays_one_card_and_a_later_tap_the_next(visit):
    player = visit(LOOSE, **PHONE, reduced_motion="no-preference")
    finger = Finger(player)
    spot = player.spot_of("3S")
    finger.double_tap(spot)
    player.sees(position := LOOSE.play(Move("3S", 0, 3)))
    finger.tap(spot)
    player.sees(position.play(Move("9S", 0, 1)))

    # A button that stays where it is takes both taps.
    finger.double_tap(middle(player.button("Undo")))
    player.sees(LOOSE)


def test_a_second_finger_plays_nothing_and_a_pinch_zooms(visit):
    player = visit(116, **PHONE)
    x, y = seven = player.spot_of("7S")
    width = player.card("7S").bounding_box()["width"]
    player.finger.pinch(seven, (x + 90, y))
    player.finger.pinch(seven, (x + 90, y), (x + 130, y), (x + 180, y))
    expect(player.announcer).to_contain_text("Zoom 200%.")
    assert player.card("7S").bounding_box()["width"] > 1.9 * width
    expect(player.card("7S")).to_be_in_viewport()
    x, y = player.spot_of("7C")
    player.finger.pinch((x, y), (x, y + 200), (x, y + 150), (x, y + 100))
    player.page.wait_for_function("() => felt.scrollWidth === felt.clientWidth")
    player.sees(START)
    expect(player.page.locator(".held")).to_have_count(0)


def test_a_pan_leaves_the_held_card_in_hand(visit):
    player = visit(116, **PHONE, settings={"zoom": 2})
    finger, seven = player.finger, player.card("7S")
    expect(player.page.locator(".beyond")).to_have_text(["", "5 more columns"])
    finger.down(player.spot_of("7S"))
    expect(seven).to_have_attribute("aria-pressed", "true")
    finger.up(after=1)
    # From a buried card, and from one that could be lifted.
    for card in ("KS", "8S"):
        player.card(card).scroll_into_view_if_needed()
        x, y = player.spot_of(card)
        finger.drag((x, y), (x - 90, y))
    player.page.evaluate("felt.scrollTo(felt.scrollWidth, 0)")
    expect(player.page.locator(".beyond")).to_have_text(["5 more columns", ""])
    finger.tap(middle(player.card("8H")))
    player.sees(START.play(Move("7S", 2, 9)))


def test_a_tap_during_a_supermove_only_hurries_it(visit):
    player = visit(MIXED_RUN, **PHONE)
    player.page.evaluate(NEVER_WAIT, 230)
    player.finger.tap(player.spot_of("7S"))
    expect(player.page.locator("#table")).to_have_attribute("aria-busy", "true")
    moves = moves_made(player)
    player.finger.tap(player.spot_of("7S"))
    player.rest()
    assert moves_made(player) == moves > 1


def test_a_double_tap_neither_plays_a_hint_nor_leaves_a_card_in_hand(visit):
    player = visit(116, **PHONE, settings={"tap": "pick"})
    finger, hint = player.finger, middle(player.button("Hint"))
    finger.tap(hint)
    expect(player.button("Play it")).to_be_visible()
    finger.tap(hint, after=DOUBLE_TAP_SECONDS)
    finger.tap(player.spot_of("7S"))
    x, y = player.end_of(9)
    finger.double_tap((x, y + 40))
    player.click_late((x, y + 40))
    player.sees(START.play(Move("7S", 2, 9)))
    expect(player.page.locator(".held")).to_have_count(0)


def test_another_button_ends_a_drag(visit):
    player = visit(116)
    mouse, home, end = player.page.mouse, player.spot_of("7S"), player.end_of(5)
    mouse.move(*home)
    mouse.down()
    mouse.move(*end)
    mouse.down(button="right")
    expect(player.page.locator(".held, .dragged")).to_have_count(0)
    mouse.up()
    mouse.up(button="right")
    player.sees(START)
    assert player.spot_of("7S") == home


def test_a_card_sets_off_at_once_and_its_move_is_played_before_anything_else(visit):
    player = visit(LOOSE, reduced_motion="no-preference")
    player.page.evaluate("window.requestAnimationFrame = () => {}")  # No frame ends the wait.
    player.page.mouse.click(*player.spot_of("3S"))
    assert (
        player.card("3S")
        .evaluate("(card) => card.style.translate")
        .startswith(player.card("4S").evaluate("(card) => card.style.translate").split()[0])
    )
    assert moves_made(player) == 0
    player.press("1", "2")
    assert moves_made(player) == 1
    player.reload()
    player.sees(LOOSE.play(Move("3S", 0, 3)).play(Move("9S", 0, 1)))


def test_a_double_tap_never_reaches_what_its_first_half_uncovers(visit):
    player = visit(CROSSED_SUITS, **PHONE)
    finger = Finger(player)
    finger.double_tap(middle(player.button("New Game")))
    expect(player.page.locator("#new-game")).to_be_visible()
    player.press("Escape")
    finger.double_tap(middle(player.button("Finish")))
    player.sees_victory()
    expect(player.page.locator("#review")).to_be_hidden()


def test_a_held_key_acts_once(visit):
    player = visit(LOOSE)
    keyboard = player.page.keyboard

    def hold(key):
        for _ in range(5):
            keyboard.down(key)
        keyboard.up(key)

    hold("1")
    expect(player.card("3S")).to_have_attribute("aria-pressed", "true")
    player.press("Escape")
    hold("Enter")
    expect(player.card("3S")).to_have_attribute("aria-pressed", "true")
    assert moves_made(player) == 0
    hold("Enter")
    assert moves_made(player) == 1

    player.press("h")
    player.page.wait_for_selector(".hinted")
    player.button("Hint").focus()
    hold("Enter")
    assert moves_made(player) == 2
    hold("u")
    player.sees(LOOSE)


def test_a_drag_that_is_given_up_plays_nothing(visit):
    player = visit(116, **PHONE)
    finger = Finger(player)
    home, (x, y) = player.spot_of("7S"), player.end_of(5)
    pitch = x - player.end_of(4)[0]

    def is_home():
        player.sees(START)
        assert player.spot_of("7S") == home
        expect(player.page.locator(".held, .dragged")).to_have_count(0)

    finger.down(home)
    finger.slide((x, y))
    expect(player.card("7S")).to_have_attribute("aria-pressed", "true")
    player.press("Escape")
    expect(player.announcer).to_contain_text("Put back.")
    finger.up()
    is_home()

    finger.drag(home, (x, 630))
    is_home()

    finger.drag(home, (x - 0.6 * pitch, y))
    expect(player.message).to_contain_text("The 7 of spades cannot go on")
    is_home()

    finger.drag(home, (x - 0.4 * pitch, y))
    player.sees(START.play(SEVEN_TO_OWN_SUIT))


def test_a_press_does_not_outlive_its_position(visit):
    player = visit(LOOSE)
    player.play(LOOSE, [Move("3S", 0, 3)])
    player.page.mouse.move(*player.spot_of("9S"))
    player.page.mouse.down()
    player.button("Undo").dispatch_event("click")
    player.page.mouse.up()
    player.sees(LOOSE)
    expect(player.page.locator(".held")).to_have_count(0)


def test_the_input_that_stops_auto_play_plays_no_card(visit):
    player = visit(LOOSE, **PHONE, settings={"pace": "slow"})
    finger, button = Finger(player), player.button("Auto Play")
    # A timer that never fires leaves Auto Play waiting after its first move.
    player.page.evaluate(NEVER_WAIT, 1400)
    for stop in (
        lambda: finger.double_tap(player.end_of(1)),
        lambda: player.press("2"),
    ):
        before = moves_made(player)
        finger.tap(middle(button))
        player.sees_figures(moves=before + 1)
        player.rest()
        stop()
        expect(button).to_have_attribute("aria-pressed", "false")
        expect(player.page.locator(".held")).to_have_count(0)
        assert moves_made(player) == before + 1


def test_keys_say_what_they_do_and_play_only_what_they_announced(visit):
    player = visit(LOOSE)
    player.press("3")
    expect(player.announcer).to_contain_text(
        "Picked up 8 of spades from column 3. It can go to empty column 6,"
    )
    player.press("4")
    expect(player.message).to_contain_text("The 8 of spades cannot go on the 4 of spades")

    player.press("1", "Escape", "ArrowUp", "Enter")
    expect(player.message).to_contain_text("The 9 of spades is covered")
    player.press("1", "6", "u")
    expect(player.announcer).to_contain_text("Undone: 3 of spades is back in column 1.")
    player.press("ArrowLeft", "Enter")
    expect(player.message).to_have_text("Column 10 is empty.")
    player.press("1")
    assert "is empty" not in player.message.inner_text()
    player.press("u")
    expect(player.message).to_have_text("There is no move to undo.")
    player.press("y", "y")
    expect(player.announcer).to_contain_text("Redone: 3 of spades to empty column 6.")
    expect(player.message).to_have_text("There is no move to redo.")


def test_the_table_is_the_first_tab_stop_and_no_arrow_switches_games(visit):
    player = visit(116)
    player.press("Tab")
    expect(player.page.locator("#table :focus")).to_have_count(1)
    games = player.page.get_by_role("combobox", name="Game")
    for key in ("End", "ArrowDown"):
        games.press(key)
        assert games.input_value() == "simple-simon"


def test_a_digit_announces_each_card_of_its_column_that_can_move(visit):
    start = board(
        "KS QS JS TS 9S 8S 7S 6S", "AS 2S 3S 4S 5S", "KH QH JH TH 9H 8H", "AH 2H 3H 4H 5H 6H 7H"
    )
    player = visit(start)
    player.press("1")
    expect(player.announcer).to_contain_text(
        "Or 7 of spades can go to 8 of hearts in column 3. "
        "Or 6 of spades can go to 7 of hearts in column 4."
    )
    player.press("4")
    player.sees(start.play(Move("6S", 0, 3)))


def test_the_focus_never_falls_to_the_body(visit):
    player = visit(CROSSED_SUITS)
    on_table = player.page.locator("#table :focus")
    player.press("1", "3", "v")
    expect(focus(player)).to_have_id("review-slider")
    player.button("Done").press("Enter")
    expect(on_table).to_have_count(1)
    player.button("Finish").press("Enter")
    player.sees_victory()
    expect(focus(player)).to_have_id("victory")
    player.press("Tab", "u")
    expect(on_table).to_have_count(1)


def test_the_table_cannot_be_played_in_a_review(visit):
    player = visit(MIXED_RUN)
    player.press("1", "5", "u")
    player.open_review()
    player.page.mouse.click(*player.spot_of("5S"))
    player.drag(Move("5S", 0, 6))
    player.button("5 of spades").dispatch_event("click")
    player.press("1", "7", "Escape")
    player.sees(MIXED_RUN)
    expect(player.page.locator(".held")).to_have_count(0)


def test_a_zoomed_table_follows_the_card(visit):
    player = visit(116, **PHONE, settings={"zoom": 2})
    seven, finger = player.card("7S"), Finger(player)
    player.press("3", "0")
    expect(seven).to_be_in_viewport(ratio=0.99)
    player.press("u")
    expect(seven).to_be_in_viewport(ratio=0.99)

    # Held still at the edge, a dragged card carries the table along.
    expect(player.card("8H")).not_to_be_in_viewport()
    finger.down(player.spot_of("7S"))
    finger.slide((350, 400))
    player.page.wait_for_function("() => felt.scrollLeft + felt.clientWidth >= felt.scrollWidth")
    finger.slide((player.end_of(9)[0], 400))
    finger.up()
    player.sees(START.play(Move("7S", 2, 9)))


def test_a_column_longer_than_the_screen_is_panned_from_the_felt_and_followed(visit):
    player = visit(LONG_SCORPION, **{**PHONE, "size": (640, 360)})
    finger, last = Finger(player), player.card("7C")
    expect(last).not_to_be_in_viewport()
    finger.tap(player.spot_of("6C"))
    expect(player.card("6C")).to_be_in_viewport(ratio=0.99)
    x = player.end_of(6)[0]
    finger.drag((x, 40), (x, 340))
    expect(player.card("AS")).to_be_in_viewport()
    assert moves_made(player) == 1
