"""Files and posts that bring a game from elsewhere, and the rules that come with it."""

from pathlib import Path

from playwright.sync_api import expect

from simplesimon import deal
from simplesimon.formats.boards import board_text
from web.boards import MIXED_RUN
from web.records import played

# It gives whether the browser would go on to show the file.
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].some((type) =>
        document.querySelector("#table").dispatchEvent(new DragEvent(type, options)));
}"""


def rules_in_play(player):
    return player.save()["deal"]["position"].get("rules", "standard")


def test_a_picked_file_is_played_by_the_rules_of_the_program_that_it_is_from(visit):
    scorpion = deal(5, game="scorpion")
    player = visit(116)
    page = player.page
    player.new_game()
    page.get_by_text("Paste a board").click()

    def pick(name, content):
        with page.expect_file_chooser() as chooser:
            player.button("Open a file").press("Enter")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})

    pick("photo.png", b"\x89PNG\0\0")
    expect(page.locator("#new-game-status")).to_contain_text("“photo.png” is not text")
    pick("5.board", board_text(scorpion).encode("utf-16"))
    expect(page.get_by_text("Is this your board of Scorpion?")).to_be_visible()
    page.get_by_label("Aisleriot").check()
    player.button("Play this board").click()
    player.sees(scorpion)
    assert rules_in_play(player) == "suits-stay"


def test_a_dropped_board_keeps_the_rules_that_it_shows_and_a_dropped_export_is_imported(visit):
    player = visit(stored=played(116, deal(116).legal_moves()[:1]))
    page = player.page
    player.press("s")
    with page.expect_download() as download:
        player.button("Export").click()
    export = Path(download.value.path()).read_text()

    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
    assert not page.evaluate(DROP, f"{hearts}/KS QS JS TS 9S 8S 7S/6S 5S 4S 3S 2S AS///////")
    expect(page.get_by_text("This board shows its own rules.")).to_be_visible()
    player.button("Play this board").click()
    expect(player.card("KH")).to_be_visible()
    assert rules_in_play(player) == "suits-may-stay"

    page.evaluate("localStorage.clear()")
    page.evaluate(DROP, export)
    expect(page.locator("#new-game-status")).to_contain_text("Imported 1 game")


def test_a_post_offers_its_board_and_its_link_and_a_selection_does_not_close_the_dialog(visit):
    player = visit(1)
    page = player.page
    addresses = "https://example.org/?deal=116\nhttps://example.org/index.php?board=12.0"
    player.offer(f"I am stuck in\n{addresses}\n{board_text(MIXED_RUN)}")
    expect(player.button("Play the link: Deal 116")).to_be_visible()
    player.drag_between(player.spot(".preview h3"), (5, 300))
    player.button("Play this board").click()
    player.sees(MIXED_RUN)

    player.offer(f"Try {addresses}")
    player.sees(deal(116))
    player.new_game()
    page.mouse.click(5, 300)
    expect(page.locator("#new-game")).to_be_hidden()
