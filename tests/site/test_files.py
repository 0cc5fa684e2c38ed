import gzip
import json
import re
import struct

import pytest

from simplesimon import InputError, write_site
from simplesimon.cli.main import main
from simplesimon.site import files, site_files

FILES = site_files()


def test_the_command_writes_every_file_and_keeps_others(tmp_path, capsys):
    (tmp_path / "CNAME").write_text("example.org")
    assert main(["site", str(tmp_path)]) == 0
    assert str(tmp_path / "index.html") in capsys.readouterr().out
    found = {
        p.relative_to(tmp_path).as_posix(): p.read_bytes()
        for p in tmp_path.rglob("*")
        if p.is_file()
    }
    assert found == FILES | {"CNAME": b"example.org"}
    with pytest.raises(InputError, match="needs a folder"):
        write_site(tmp_path / "CNAME")


@pytest.mark.parametrize(
    "name", ["index.html", "css/main.css", "service-worker.js", "solver/package.json"]
)
@pytest.mark.parametrize("over_a_site", [False, True])
def test_someones_own_file_is_replaced_only_by_force(name, over_a_site, tmp_path, capsys):
    if over_a_site:
        write_site(tmp_path)
    own = tmp_path / name
    own.parent.mkdir(exist_ok=True)
    own.write_text("my own")
    before = sorted(tmp_path.rglob("*"))
    assert main(["site", str(tmp_path)]) != 0
    assert "--force" in capsys.readouterr().err
    assert (own.read_text(), sorted(tmp_path.rglob("*"))) == ("my own", before)
    assert main(["site", str(tmp_path), "--force"]) == 0
    assert own.read_bytes() == FILES[name]


def test_the_site_of_another_version_is_replaced(tmp_path, monkeypatch):
    other = {name: content + b"\n" for name, content in files._sources().items()}
    with monkeypatch.context() as patch:
        patch.setattr(files, "_sources", lambda: other)
        write_site(tmp_path)
    assert write_site(tmp_path).read_bytes() == FILES["index.html"]


def test_all_that_the_page_names_is_relative_versioned_and_kept_for_offline_use():
    page, worker = FILES["index.html"].decode(), FILES["service-worker.js"].decode()
    addresses = set(re.findall(r'(?:href|src)="([^"#]+)', page)) - {"manifest.webmanifest"}
    assert len(addresses) > 4
    for address in addresses:
        name, version = address.split("?v=")
        assert name in FILES
        assert f'"{name}": ' in worker
        assert f'"version": "{version}"' in worker


def test_the_first_deal_needs_under_200_kb():
    named = re.findall(r'(?:href|src)="([^"?]+)\?', FILES["index.html"].decode())
    needed = {"index.html", "images/cards.svg", "solver/built/worker.js", *named}
    needed.remove("images/app-maskable.png")  # Only a phone that installs the game asks for it.
    assert sum(len(gzip.compress(FILES[name], 6)) for name in needed) < 200_000


def test_the_manifest_has_icons_of_the_sizes_that_it_states():
    for icon in json.loads(FILES["manifest.webmanifest"])["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", FILES[icon["src"]][16:24])) == icon["sizes"]


def test_the_service_worker_is_published_last():
    assert list(FILES)[-2:] == ["index.html", "service-worker.js"]
