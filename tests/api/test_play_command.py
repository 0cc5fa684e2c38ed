import ipaddress
import os
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from api.boards import MIXED_RUN
from api.serving import PROGRAM, Server

from simplesimon import deal
from simplesimon.cli.main import main
from simplesimon.formats.boards import board_text
from simplesimon.site import site_files
from simplesimon.web.server import network_urls


def test_it_serves_a_deal_on_loopback_until_ctrl_c():
    with Server("#ms116", "--game", "scorpion", "--allow-origin", "*") as server:
        assert server.link == f"http://127.0.0.1:{server.port}/?game=scorpion&deal=ms116"
        page = httpx.get(server.link, headers={"Origin": "null"}, trust_env=False, timeout=60)
        assert "Simple Simon" in page.text
        assert page.headers["Access-Control-Allow-Origin"] == "*"
        assert server.stop() == "Press Ctrl-C to stop.\n"
        assert server.process.returncode == 130


def test_a_board_with_unknown_cards_gets_a_link_that_names_none_of_them(tmp_path):
    seen = str(deal(5, game="scorpion").view())
    file = tmp_path / "real.board"
    file.write_text(seen)
    with Server(str(file), "--game", "scorpion") as server:
        assert parse_qs(urlsplit(server.link).query) == {"game": ["scorpion"], "board": [seen]}


def test_a_board_file_opens_in_the_browser(tmp_path):
    file = tmp_path / "late.board"
    file.write_text(board_text(MIXED_RUN))
    browser = f"{sys.executable} -c 'import sys; print(\"opened\", sys.argv[1])' %s"
    with subprocess.Popen(
        [PROGRAM, "play", file, "--port", "0"],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "BROWSER": browser},
    ) as process:
        try:
            link = process.stdout.readline().split()[-1]
            assert link.endswith(
                "?board=AH2H3H4H5H7S6H5S-AS2S3S4S6S8S-7H8H9HTHJHQHKH-9STSJSQSKS------"
            )
            assert process.stdout.readline() == f"opened {link}\n"
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--port", "TAKEN"], "is already in use"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--host", "a..b"], "is not an address"),
        (["--allow-origin", "localhost"], "is not an origin"),
        (["1-5"], "several deals"),
    ],
)
def test_what_cannot_be_served_gets_a_clear_message(server, words, message, capsys):
    words = [word.replace("TAKEN", str(server.port)) for word in words]
    try:
        status = main(["play", "--no-browser", *words])
    except SystemExit as stop:
        status = stop.code
    output, errors = capsys.readouterr()
    assert (status, output, message in errors) == (2, "", True)


def test_it_serves_the_files_that_site_writes(api, server):
    for name, content in site_files().items():
        assert api.get(server.url + name).content == content
    page = api.get(server.url)
    assert "'wasm-unsafe-eval'" in page.headers["Content-Security-Policy"]
    assert api.get(server.url, headers={"If-None-Match": page.headers["ETag"]}).status_code == 304


def test_a_phone_is_given_only_addresses_that_it_can_reach():
    assert network_urls("127.0.0.1", 8052) == []
    assert network_urls("192.168.1.5", 8052) == ["http://192.168.1.5:8052/"]
    for url in network_urls("0.0.0.0", 8052):
        address = ipaddress.IPv4Address(urlsplit(url).hostname)
        assert not address.is_loopback
        assert not address.is_unspecified
