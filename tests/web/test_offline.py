"""The installed game: with no network, and when a new version comes."""

import shutil

import pytest
from playwright.sync_api import expect

from simplesimon import deal, solve
from simplesimon.site import files, write_site
from web.serving import FileServer

START = deal(116)
LINE = solve(START).moves
IS_KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
VERSION = "new URL(document.querySelector('script').src).search"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    return worker?.state ?? "redundant";
}"""
STORED = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
UNTIL_STORED = f"""async (count) => {{
    const deadline = Date.now() + 60000;
    while (await ({STORED})() < count) {{
        if (Date.now() > deadline) throw new Error("the cache was not mended");
        await new Promise((go) => setTimeout(go, 50));
    }}
}}"""


def first_visit(visit, url):
    player = visit(116, url=url, service_workers="allow")
    player.page.wait_for_function(f"() => {IS_KEPT}")
    return player


def test_after_one_visit_a_game_is_dealt_coached_and_won_with_no_server(visit, site):
    with FileServer(site) as server:
        first = first_visit(visit, server.url)
    devtools = first.page.context.new_cdp_session(first.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []
    devtools.send("Network.clearBrowserCache")
    first.page.close()

    player = visit(2, url=server.url, beside=first)
    player.sees(deal(2))
    player.press("h")
    expect(player.message).to_contain_text(". It ")
    position, moves = deal(2), solve(deal(2)).moves
    for move in moves:
        player.type_move(position, move)
        position = position.play(move)
        player.sees(position)
    player.sees_victory()
    for name in ("js/editor-editor.js", "css/editor.css"):
        assert player.page.evaluate("async (name) => (await fetch(name)).ok", name)


def test_a_visit_mends_a_cache_that_is_lost_in_part_or_whole(visit, site):
    with FileServer(site) as server:
        player = first_visit(visit, server.url)
        whole = player.page.evaluate(STORED)
        for loss in (
            "(await caches.open(name)).delete('solver/simplesimon.wasm')",
            "caches.delete(name)",
        ):
            lose = f"async () => {{ const [name] = await caches.keys(); return {loss}; }}"
            assert player.page.evaluate(lose)
            player.reload()
            player.page.evaluate(UNTIL_STORED, whole)
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    player.press("h")
    expect(player.button("Play it")).to_be_visible()


@pytest.fixture
def new_site(tmp_path, monkeypatch):
    sources = files._sources()
    sources["css/main.css"] += b":root { --release: next; }\n"
    monkeypatch.setattr(files, "_sources", lambda: sources)
    return write_site(tmp_path / "new").parent


def test_a_new_version_comes_whole_and_only_when_the_player_takes_it(
    visit, site, new_site, tmp_path
):
    def release(player):
        style = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
        return player.page.evaluate(VERSION), player.page.evaluate(style)

    host = shutil.copytree(site, tmp_path / "host")
    with FileServer(host) as server:
        player = first_visit(visit, server.url)
        old, position = release(player), player.play(START, LINE[:2])

        shutil.copytree(new_site, host, dirs_exist_ok=True, ignore=shutil.ignore_patterns("css"))
        assert player.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        shutil.copytree(new_site, host, dirs_exist_ok=True)
        assert player.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        expect(player.notices).to_contain_text("A new version is ready.")

    position = player.play(position, LINE[2:3])
    other = visit(1, url=server.url, beside=player)
    assert release(player) == release(other) == old
    player.button("Reload").click()
    expect(player.notices).to_contain_text("other tabs")
    other.page.close()
    with player.page.expect_navigation():
        player.button("Reload").click()
    player.sees(position)
    assert release(player)[0] != old[0]
    assert release(player)[1] == "next"
    assert player.page.evaluate("async () => (await caches.keys()).length") == 1
