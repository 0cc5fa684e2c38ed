"""The names of a study's deals and sources, which are made to be published: they hold no path."""

import re
from collections.abc import Callable

from simplesimon.deals import is_name
from simplesimon.formats.files import is_board
from simplesimon.formats.text import printable
from simplesimon.study.manifest import Manifest

_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")


def without_folders(word: str) -> str:
    """A word of the command line, less the folders of its path."""
    if is_name(word) or is_board(word):
        return word
    name = re.split(r"[/\\]", word.rstrip("/\\"))[-1]
    return f"./{name}" if is_name(name) else name  # A file called 7 is not deal 7.


def place_in(word: str, name: str) -> str | None:
    """For a deal that has no name but that of its file: ":LINE", or "" if it is alone there."""
    place = re.fullmatch(rf"{re.escape(word)}(:[0-9.]+|)", name)
    return place[1] if place else None


def public_source(manifest: Manifest, word: str) -> str:
    return word if manifest.is_tidy else without_folders(_unescaped(word))


def public_names(manifest: Manifest) -> Callable[[str], str]:
    """Gives a stored name as a new study would have stored it."""
    if manifest.is_tidy:
        return str
    paths = {word for word in manifest.source if public_source(manifest, word) != word}

    def public(name: str) -> str:
        path = name if name in paths else name.rpartition(":")[0]
        if path in paths:
            return public_source(manifest, path) + name.removeprefix(path)
        return _unescaped(name)

    return public


def _unescaped(text: str) -> str:
    """Versions 1 and 2 spelled out harmless characters too, such as a no-break space."""

    def restored(escape: re.Match[str]) -> str:
        char = chr(int(escape[0][2:], 16))
        return escape[0] if char.isprintable() else printable(char)

    return _ESCAPE.sub(restored, text)
