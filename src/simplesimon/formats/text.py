"""Text from files, and text for terminals."""

import io
import re

# Byte-order marks and their kin, and the selectors that emoji keyboards put after a suit.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a\ufe0e\ufe0f]")
# Controls, line separators, what reorders the text after it, and halves of a character.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{,40}m")


def as_text(file: "io.BufferedReader") -> io.TextIOWrapper:
    """A file in UTF-8, UTF-16 or UTF-32, with "\\n" ending its lines."""
    import json  # Numbered deals start sooner without it.

    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "replace")


def decode(data: bytes) -> str:
    return visible(as_text(io.BufferedReader(io.BytesIO(data))).read())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def printable(text: str) -> str:
    """A user's text with all that a terminal would act on, such as escape codes, spelled out."""
    return _ACTIVE.sub(lambda found: repr(found[0])[1:-1], text)


def without_colours(text: str) -> str:
    """Text that was captured from a terminal, less its colour codes."""
    return _COLOUR_CODE.sub("", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
