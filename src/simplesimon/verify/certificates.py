"""Opens a certificate of loss, of any game, and has its proof checked.

docs/certificates.md defines the format. Nothing in the file is trusted.
"""

import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from simplesimon.errors import EvidenceError, InputError, quote
from simplesimon.formats.text import counted
from simplesimon.games import Position, game_named
from simplesimon.verify import searching
from simplesimon.verify.base import Allowance, Checker, Proof
from simplesimon.verify.known import checker_of

MAGIC = "simplesimon certificate"
VERSION = 2
MAX_BYTES = 64 * 2**20  # before and after decompression
MAX_NODES = 1_000_000  # lines of the body, after the one that names its kind
MAX_LINE = 2**14

_GZIP = b"\x1f\x8b"
_FRAME_LINES = {1: 3, 2: 5}  # by version, the lines that are no nodes
_HEADER = re.compile(rb"simplesimon certificate ([0-9]{1,9})[ \t\r]*\n")
_END = re.compile(rb"\n[ \t]*end\s")


class Certificate(NamedTuple):
    game: str
    start: str
    body: list[str]


def is_certificate(data: bytes) -> bool:
    """Whether a file sets out to be a certificate, sound or not."""
    return data.startswith((_GZIP, MAGIC.encode()))


def begins_as_certificate(head: bytes) -> bool:
    """Whether a file has a certificate's first line, which other compressed files have not."""
    with suppress(zlib.error):
        head = zlib.decompressobj(wbits=31).decompress(head, MAX_LINE)
    return bool(_HEADER.match(head))


def check_certificate(position: Position, data: bytes) -> int:
    """Confirm that a certificate proves the position lost, and return how many positions it holds.

    Raises InputError if the file cannot be read, and EvidenceError if it proves nothing.
    """
    return confirm_loss(position, data, Allowance()).positions


def game_of(data: bytes) -> str:
    """The game that a certificate says it is for, as `Game.name` has it."""
    return _read(data, Allowance()).game


def confirm_loss(position: Position, data: bytes, allowance: Allowance) -> Proof:
    """As `check_certificate`. Raises UnfinishedError if the allowance is too small."""
    checker = checker_of(position)
    game, start, body = _read(data, allowance)
    if game != position.game.name:
        raise InputError(f"the certificate is for {_title_of(game, position)}")
    if start != position.identity and _key_of(start, position, checker) != checker.key(position):
        raise EvidenceError("the certificate is for another deal")
    return confirm_body(position, body, allowance)


def _title_of(name: str, position: Position) -> str:
    family, _, rules = name.partition(" ")
    try:
        game = game_named(family, rules or None)
    except InputError:
        return f"a game called {quote(name)}, not for {position.game.title}"
    advice = f": give --rules {game.rules}" * (game.family == position.game.family)
    return f"{game.title}, not for {position.game.title}{advice}"


def confirm_body(position: Position, body: list[str], allowance: Allowance) -> Proof:
    """Check the lines between a certificate's start and its end."""
    checker = checker_of(position)
    most = searching.bound_of("search", body[0]) if len(body) == 1 else None
    if most is None:
        return checker.check_proof(position, iter(body), allowance)
    positions = searching.exhaust(
        checker.key(position),
        checker.successors,
        lambda key: not checker.disorder(key),
        most,
        allowance,
    )
    reach = counted(positions, "position")
    return Proof(positions, f"A search of all that can be reached, {reach}, finds no win.")


def _key_of(start: str, like: Position, checker: Checker) -> bytes | None:
    columns, _, reserve = start.partition("|")
    try:
        written = map(str.split, columns.split("/"))
        return checker.key(Position(written, game=like.game, reserve=reserve.split()))
    except InputError:
        return None


def _read(data: bytes, allowance: Allowance) -> Certificate:
    """Raises InputError for a file that is damaged, too large or of a newer version."""
    text = _unpack(data)
    version = _version(text)
    text = text.rstrip()
    if text.count(b"\n") >= MAX_NODES + _FRAME_LINES[version]:
        raise InputError(f"the certificate has more than {MAX_NODES:,} nodes")
    if _END.search(text):
        raise InputError("the certificate has other data after its end")
    lines = lines_of(text, allowance)
    if lines[-1] != "end":
        raise InputError("the certificate is cut short")
    if version == 1:
        start = _field(lines, 2, "start", "the start position")
        return Certificate("simple-simon", start, ["diagrams", *lines[2:-1]])
    game = _field(lines, 2, "game", "the game")
    return Certificate(game, _field(lines, 3, "start", "the start position"), lines[3:-1])


def lines_of(text: bytes, allowance: Allowance) -> list[str]:
    allowance.hold(3 * len(text) + 60 * text.count(b"\n"))
    lines = text.decode("ascii", "replace").removesuffix("\n").split("\n")
    if max(map(len, lines)) >= MAX_LINE:
        raise InputError(f"the certificate has a line of more than {MAX_LINE:,} bytes")
    return list(map(str.strip, lines))


def _version(text: bytes) -> int:
    header = _HEADER.match(text)
    if not header and b"\n" not in text:
        raise InputError("the certificate is cut short")
    if not header:
        raise InputError(f"this is not a certificate: it does not begin with {MAGIC!r}")
    if int(header[1]) not in _FRAME_LINES:
        raise InputError(
            f"the certificate has format version {int(header[1])}, and this release reads "
            f"versions 1 to {VERSION}: upgrade simplesimon"
        )
    return int(header[1])


def _field(lines: list[str], number: int, name: str, meaning: str) -> str:
    word, _, rest = lines[number - 1].partition(" ")
    if word != name:
        raise InputError(f"line {number} of the certificate must give {meaning}")
    return rest


def _unpack(data: bytes) -> bytes:
    too_large = InputError(f"a certificate may hold at most {MAX_BYTES >> 20} MiB, unpacked")
    if len(data) > MAX_BYTES:
        raise too_large
    if not data.startswith(_GZIP):
        return data
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(data, MAX_BYTES + 1)
    except zlib.error as error:
        raise InputError(f"the certificate is damaged: {error}") from None
    if len(text) > MAX_BYTES:
        raise too_large
    if not unpacker.eof:
        raise InputError("the certificate is cut short")
    if unpacker.unused_data:
        raise InputError("the certificate has other data after its end")
    return text
