"""Playing along with a real table, of whose hidden cards the page learns only as they appear."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from simplesimon import deal, solve
from simplesimon.games import DEAL_RESERVE
from web.finger import middle
from web.player import as_shown
from web.screens import PHONE
from web.test_editor import begin, type_cards

REAL = deal(37, game="scorpion")
KEYS = "(keys) => keys.map((key) => key.dataset.key)"


def shown_by(move, before):
    after = before.play(move)
    turned = [card for column in before.columns for card in column if card in before.face_down]
    dealt = before.reserve if move == DEAL_RESERVE else ()
    return [*dealt, *(card for card in turned if card not in after.face_down)]


def test_a_whole_game_is_played_along_with_a_slip_a_reload_and_the_coach(visit):
    player = visit(1, game="scorpion", settings={"peek": True}, **PHONE)
    page, asking = player.page, player.page.locator("#asking")

    def tap(card):
        player.finger.tap(middle(asking.locator(f"[data-key='{card}']")))

    begin(player, "Elsewhere")
    type_cards(player, [card for column in as_shown(REAL) for card in column if card])
    player.button("Solve").press("Enter")
    player.sees(REAL)
    expect(player.message).to_contain_text("Maybe")
    player.press("c")
    expect(page.locator("#message-detail")).to_contain_text("does not look")
    expect(page.get_by_text("Let the coach peek").filter(visible=True)).to_have_count(0)

    player.press("d")
    expect(asking.get_by_role("heading")).to_have_text("Which card was dealt to column 1?")
    hidden = {str(card) for card in (*REAL.face_down, *REAL.reserve)}
    assert set(asking.locator(".key").evaluate_all(KEYS)) == hidden
    tap(REAL.reserve[0])
    player.press("Escape", "a")
    expect(asking).to_be_visible()
    expect(page.locator("[data-command=autoPlay]")).to_have_attribute("aria-pressed", "false")
    player.press("Escape", "r")
    player.sees(REAL)

    position, waiting, slip = REAL, [], None
    for move in solve(REAL).moves:
        waiting.append(move)
        cards, position = shown_by(move, position), position.play(move)
        if not cards:
            continue
        player.rush(waiting)
        waiting.clear()
        expect(asking).to_be_visible()
        if slip or move == DEAL_RESERVE:
            type_cards(player, cards)
            continue
        slip = min(position.face_down)
        tap(slip)
        expect(player.card(slip)).to_be_visible()
        player.reload()
        player.button("Correct a card").press("Enter")
        tap(slip)
        type_cards(player, cards)
        player.sees(position)
        player.press("u", "y")
        player.sees(position)
        [board] = parse_qs(urlsplit(player.shared_link()).query)["board"]
        assert board.count("??") == len(position.view().unseen)
        player.press("e")
        assert page.locator("#share-board").input_value().count("??") == board.count("??")
        player.press("Escape")
    player.rush(waiting)
    player.sees_victory()
    assert player.records("result") == []
