"""The table and the coach play by the position's rules."""

from fc_solve.test_finished_suit import COVERED
from playwright.sync_api import expect

from simplesimon import Move, Position
from simplesimon.games import DEAL_RESERVE, FOUNDATIONS
from web.finger import middle
from web.screens import PHONE

HEARTS = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
# It is won only by splitting the hearts.
NEEDS_THE_HEARTS = (
    f"QS JS TS TD AS {HEARTS}/6C/4S 3S 6S 4D 5S/KD QD 7D 3C/TC 2S JC/8D KS/QC 8C 7C 2C AC 9C/"
    "9S 8S 7S 9D/3D 2D AD KC/6D 5D 5C 4C JD"
)


def position(text, **options):
    return Position([column.split() for column in text.split("/")], **options)


def run(suit, ranks="KQJT98765432A"):
    return " ".join(rank + suit for rank in ranks)


def test_a_suit_that_may_stay_is_split_or_taken_off_in_every_way(visit):
    start = position(NEEDS_THE_HEARTS, rules="suits-may-stay")
    without = start.play(Move("KH", 0, FOUNDATIONS))
    player = visit(start, **PHONE, settings={"markDestinations": True})
    finger, king = player.finger, player.spot_of("KH")
    hearts = player.page.locator(".foundation[data-suit=H]")
    expect(player.page.locator("#deal-name")).to_contain_text("Suits may stay")

    player.press("1")
    expect(player.announcer).to_contain_text("Press again to take the hearts off.")
    expect(hearts).to_have_attribute("data-verdict", "unwinnable")
    for take_off in (
        lambda: player.press("1"),
        lambda: finger.tap(king),
        lambda: finger.drag(king, middle(hearts)),
        lambda: finger.tap(middle(player.button("Take off"))),
    ):
        take_off()
        player.sees(without)
        player.press("u")
        player.sees(start)
    expect(player.announcer).to_contain_text("Took the hearts off.Undone: the hearts are back")

    player.press("y", "v")
    expect(player.page.locator("#review-text")).to_contain_text(
        "Move 1: take the hearts off. This threw the game away."
    )
    player.button("Play from here").click()
    finger.drag(player.spot_of("5H"), player.end_of(1))
    player.sees(start.play(Move("5H", 0, 1)))


def test_a_board_that_is_lost_only_as_suits_leave_says_so_and_can_change_its_rules(visit):
    player = visit(position(COVERED), **PHONE)
    player.press("c")
    expect(player.message).to_have_text("Lost, but only because a finished suit leaves at once.")
    player.button("Let suits stay").click()
    expect(player.message).to_contain_text("This can be won.")


def test_where_suits_stay_the_win_is_shown_as_it_lies(visit):
    text = f"{HEARTS}/{run('S')}/{run('C')}/{run('D', 'KQJT987')}/{run('D', '65432A')}//"
    start = position(text, game="scorpion", rules="suits-stay")
    won = start.play(Move("6D", 4, 3))
    player = visit(start, **PHONE)
    expect(player.page.locator("#foundations")).to_be_hidden()
    player.press("a")
    player.sees_victory()
    player.sees(won)
    expect(player.card("AD")).to_be_in_viewport(ratio=0.99)
    player.finger.tap(player.spot_of("KH"))
    player.press("1", "7", "u")
    player.sees(start)
    player.press("y")
    expect(player.announcer).to_contain_text("Diamonds are finished.")


def test_a_late_reserve_waits_and_says_why(visit):
    text = f"{run('S', 'KQJT')}/{run('S', '987654')}/////"
    start = position(text, reserve=["3S", "2S", "AS"], game="scorpion", rules="late-reserve")
    player = visit(start)
    player.page.locator("#reserve.waits").click()
    expect(player.message).to_have_text("The reserve is dealt only when no other move is left.")
    player.press("2", "1", "d")
    player.sees(start.play(Move("9S", 1, 0)).play(DEAL_RESERVE))
