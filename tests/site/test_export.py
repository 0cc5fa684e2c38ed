"""Games are exported from Firefox into WebKit, and back."""

import json

from web.player import AT_REST
from web.records import played
from web.serving import FileServer

from simplesimon import deal, write_site

# The drivers reach no file dialog, so the file is caught as it is offered, and handed to the input.
EXPORT = """(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.text().then((text) => (window.file = text));
        return create(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
    [...document.querySelectorAll("#statistics button")]
        .find((button) => button.textContent === "Export").click();
})()"""
IMPORT = """((text) => {
    const [input, transfer] = [document.querySelector("#import-file"), new DataTransfer()];
    transfer.items.add(new File([text], "games.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
})"""


def test_each_browser_gets_the_other_s_game(firefox, webkit, tmp_path_factory):
    with FileServer(write_site(tmp_path_factory.mktemp("site")).parent) as server:
        for browser, move in zip((firefox, webkit), deal(116).legal_moves(), strict=False):
            browser.open(f"{server.url}images/logo.svg")
            text = json.dumps(played(116, [move])["game.saved"])
            browser.value(f"localStorage.setItem('simplesimon.game.saved', {text})")
            browser.open(server.url)
            browser.wait_for(f"!!({AT_REST})()")
            browser.value("document.querySelector('[data-command=statistics]').click()")
            browser.wait_for("document.querySelector('#statistics').open")

        for source, target in ((firefox, webkit), (webkit, firefox)):
            source.value(EXPORT)
            target.value(f"{IMPORT}({json.dumps(source.wait_for('window.file'))})")
            report = target.wait_for("document.querySelector('#statistics-status').textContent")
            assert "Imported 1 game" in report
            assert "both versions are kept" in report
