"""The example game: as it lies in js/, and on the packed package through real bundlers."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from js.node import JS, installed_package, need_tool, node
from playwright.sync_api import expect

from simplesimon import deal, hint
from web.serving import FileServer

EXAMPLE = JS / "example"
FIRST = hint(deal(116)).move
PROGRAM = """import {{ load }} from "{}";
const [wasm, worker] = process.argv.slice(2);
load({{ wasm, worker }})
  .then((simon) => simon.hint(simon.deal(116)))
  .then(({{ move }}) => console.log(move.card), (error) => console.log(error.message));
"""


def open_example(browser, url):
    page = browser.new_page()
    page.goto(f"{url}?deal=116")
    expect(page.locator("#message")).to_contain_text("Build each suit")
    return page


def test_the_example_is_short_refuses_a_move_and_is_won_by_its_hints(browser):
    assert sum(len(file.read_bytes().splitlines()) for file in EXAMPLE.iterdir()) < 100
    with FileServer(JS) as server, open_example(browser, f"{server.url}example/") as page:
        message = page.locator("#message")
        for name in ("8H", "1"):
            page.get_by_role("button", name=name, exact=True).click()
        expect(message).to_contain_text("nothing goes on an ace")
        page.evaluate("""async () => {
            while (message.value !== "You won!") {
                await hint.onclick();
                table.children[/to column (\\d+)/.exec(message.value)[1] - 1].firstChild.click();
            }
        }""")
        expect(page.locator("#table button")).to_have_count(10)


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    """The folder of the builds, and the addresses of the development servers."""
    need_tool("webpack")
    project = tmp_path_factory.mktemp("project")
    installed_package(project)
    shutil.copytree(EXAMPLE, project, dirs_exist_ok=True)
    (project / "program.js").write_text(PROGRAM.format("simplesimon-solver"))
    (project / "lost.js").write_text(PROGRAM.format("simplesimon-solver/simplesimon.js"))
    command = ["node", Path(__file__).with_name("bundlers.js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=project, **pipes) as bundlers:
        yield project / "out", json.loads(bundlers.stdout.readline())


def test_a_hint_comes_through_each_bundler(browser, bundled):
    out, servers = bundled
    builds = [each.name for each in out.iterdir() if each.is_dir()]
    assert (len(builds), len(servers)) == (5, 2)
    with FileServer(out) as files:
        for url in [*servers.values(), *(f"{files.url}{name}/" for name in builds)]:
            with open_example(browser, url) as page:
                page.click("#hint")
                expect(page.locator("#message"), url).to_contain_text(f"{FIRST.card} to column")


def test_bundles_for_node_run_and_one_that_lost_its_files_says_what_to_give(bundled):
    out, _ = bundled
    assert node(out / "program.cjs") == node(out / "program.mjs") == f"{FIRST.card}\n"
    wasm, worker = (JS / "library" / name for name in ("simplesimon.wasm", "built/worker.js"))
    assert re.search(r"bundler.*load\({ wasm: address }\)", node(out / "lost.cjs"))
    assert "load({ worker: address })" in node(out / "lost.cjs", wasm)
    assert node(out / "lost.cjs", wasm, worker) == f"{FIRST.card}\n"
