"""Export and Import, as a player uses them."""

from pathlib import Path


def exported(player, button):
    with player.page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def import_file(player, content):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("#import-file").set_input_files(file)
    return player.page.locator("#statistics-status")
