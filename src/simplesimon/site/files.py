"""The files of the game: `write_site` puts them in a folder, and `play` serves them."""

import base64
import hashlib
import json
import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path, PurePosixPath

from simplesimon.errors import InputError
from simplesimon.formats.disk import check_output, write_whole

START = "index.html"
SERVICE_WORKER = "service-worker.js"

# A wheel carries js/ here, and a checkout has it beside src/.
_PACKED = Path(__file__).with_name("js")
_JS = _PACKED if _PACKED.is_dir() else Path(__file__).parents[3] / "js"
_PLACES = {"page/public": "", "page/built": "", "library": "solver/"}
# All that the page needs of the package. The rest is there for other programs.
_SOLVER = ("solver/simplesimon.wasm", "solver/built/worker.js")
_MAIN = "js/main.js"
_IMPORT = re.compile(r'(?:from|import)"\./([^"]+)"')


def site_files() -> dict[str, bytes]:
    """Each file's content by its path in the site, in an order in which it is safe to publish."""
    files = _sources()
    version = _digest(name.encode() + content for name, content in files.items()).hex()[:12]
    worker = files.pop(SERVICE_WORKER).decode()
    files[START] = _with_preloads(files.pop(START), files[_MAIN])
    fetched = [name for name in files if name in _SOLVER or not name.startswith("solver/")]
    for name in fetched:
        if name == START or name.startswith("js/"):
            files[name] = _with_version(files[name].decode(), fetched, version).encode()
    digests = {name: _integrity(files[name]) for name in fetched}
    release = json.dumps({"version": version, "digests": digests}, indent=1)
    files[SERVICE_WORKER] = worker.replace('"RELEASE"', release).encode()
    return files


def write_site(folder: str | os.PathLike[str], *, force: bool = False) -> Path:
    """Write the game into a folder, and give its start page.

    Other files there are kept. If one is in the way, nothing is written, unless by `force`.
    """
    if not os.fspath(folder) or Path(folder).is_file():
        raise InputError(f"the site needs a folder, and {os.fspath(folder)!r} is none")
    if Path(folder).resolve().is_relative_to(_JS.resolve()):
        raise InputError("the site cannot be written over its own sources")
    files, earlier = site_files(), _EarlierSite(Path(folder))
    for name, content in files.items():
        is_ours = partial(earlier.owns, name, content)
        check_output(Path(folder, name), "a file of the game", is_ours, force=force)
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, [content])
    return Path(folder, START)


class _EarlierSite:
    """Tells the files that any release wrote into a folder from those of its owner."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        worker = self._read(SERVICE_WORKER)
        self._worker = worker if b"`simplesimon ${SCOPE} `" in worker else b""
        self._has_package = b'"name": "simplesimon-solver"' in self._read("solver/package.json")

    def owns(self, name: str, new_content: bytes, _head: bytes) -> bool:
        """The service worker lists the page's files with their digests, so an edit shows too."""
        content = self._read(name)
        return (
            content in (new_content, self._worker)
            or f'"{name}": "{_integrity(content)}"'.encode() in self._worker
            or (name.startswith("solver/") and self._has_package)
        )

    def _read(self, name: str) -> bytes:
        path = self._folder / name
        return path.read_bytes() if path.is_file() else b""


def _sources() -> dict[str, bytes]:
    found = {
        prefix + path.relative_to(_JS / folder).as_posix(): path.read_bytes()
        for folder, prefix in _PLACES.items()
        for path in (_JS / folder).rglob("*")
        if path.is_file() and not path.name.startswith(".")
    }
    return dict(sorted(found.items()))


def _with_preloads(page: bytes, script: bytes) -> bytes:
    """The page names what its script imports, which saves the browser a round trip."""
    names = _IMPORT.findall(script.decode())
    links = "".join(f'<link rel="modulepreload" href="js/{name}">\n' for name in names)
    return page.replace(b"</head>", f"{links}</head>".encode())


def _with_version(text: str, names: Iterable[str], version: str) -> str:
    """Each address of a file with the version added, so that no browser's cache mixes two."""
    endings = (re.escape(PurePosixPath(name).name) for name in names if name != START)
    return re.sub(rf"""/(?:{"|".join(endings)})(?=["`#])""", rf"\g<0>?v={version}", text)


def _integrity(content: bytes) -> str:
    return base64.b64encode(_digest([content])).decode()


def _digest(parts: Iterable[bytes]) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()
