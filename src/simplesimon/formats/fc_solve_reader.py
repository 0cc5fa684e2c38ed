"""Reads the moves, and the positions shown between them, from Freecell Solver's output."""

import re
from functools import lru_cache
from typing import NamedTuple

from simplesimon.cards import Card
from simplesimon.errors import InputError, quote
from simplesimon.formats.result_files import Passage
from simplesimon.games import FOUNDATIONS

MAX_MOVES = 100_000

_SIGNS = re.compile(
    r"^[^\S\n]*(-=-=|Move .{,40}from stack|Move:|I could not solve this game|Iterations count exc)",
    re.MULTILINE | re.IGNORECASE,
)
_VERDICT = re.compile("This game is solveable|I could not solve|Iterations count", re.IGNORECASE)
_PROGRESS = ("iteration:", "depth:", "stored-states:", "scan:")
_LINE = r"(?m:^)[^\S\n]*"
_NUMBER = "([0-9]{1,9})"
_BETWEEN = re.compile(f"move (?:a|{_NUMBER}) cards? from stack {_NUMBER} to stack {_NUMBER}")
_SUIT_UP = re.compile(f"move the sequence on top of stack {_NUMBER} to the foundations")
_CARD_UP = re.compile(f"move a card from stack {_NUMBER} to the foundations")
_TOKEN = re.compile("(10|[1-9])(10|[1-9])(?:v([0-9a-f]{1,2}))?|([0-9])h")


class Step(NamedTuple):
    """One listed move. Columns count from 0; `cards` is None where the notation gives no count."""

    text: str
    source: int
    target: int
    cards: int | None


class Transcript(NamedTuple):
    """`shown[n]` is the position printed after n moves, in those forms that print it in rows."""

    steps: list[Step]
    shown: dict[int, list[bytes]]


def is_transcript(text: str) -> bool:
    words = text[:1000].lower().split()[:10]
    return bool(_SIGNS.search(text) or (words and all(map(_TOKEN.fullmatch, words))))


def says_lost(text: str) -> bool:
    return bool(re.search("I could not solve this game", text, re.IGNORECASE))


def read_transcript(text: str, first_line: int = 1) -> Transcript:
    """Raises InputError, naming the line, for a move or a card that cannot be read."""
    # Progress reports, which can show positions too, come before the opening line.
    opening = re.search(f"{_LINE}-=-=.*", text)
    start = opening.end() if opening else 0
    body = Passage(text[start:], first_line + text.count("\n", 0, start))
    tokens_only = not re.search(f"(?i){_LINE}(move|====)", body.text)
    transcript = Transcript([], {})
    for number, written in body.lines():
        line = " ".join(written.split(maxsplit=MAX_MOVES + 1))
        if _VERDICT.match(line):
            break
        try:
            _read_line(line, tokens_only, transcript)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    if not transcript.steps and len(re.findall(f"{_LINE}====", text)) > 1:
        raise InputError("this output shows positions but no moves: run fc-solve with -m or -sam")
    return transcript


def _read_line(line: str, tokens_only: bool, transcript: Transcript) -> None:
    lower = line.lower()
    if lower.startswith(_PROGRESS):
        return
    if tokens_only or lower.startswith("move:"):
        tokens = lower.removeprefix("move:").split(maxsplit=MAX_MOVES + 1)[: MAX_MOVES + 1]
        transcript.steps.extend(map(_read_token, tokens))
    elif lower.startswith("move"):
        transcript.steps.append(_read_sentence(line))
    elif line.startswith(":"):
        columns = transcript.shown.setdefault(len(transcript.steps), [])
        columns.append(_read_column(line))
    if len(transcript.steps) > MAX_MOVES:
        raise InputError(f"a solution may have at most {MAX_MOVES:,} moves")


@lru_cache(256)  # A move leaves most columns as they were.
def _read_column(line: str) -> bytes:
    return bytes(map(Card.parse, line[1:].split()))


def _read_token(token: str) -> Step:
    match = _TOKEN.fullmatch(token)
    if not match:
        raise InputError(f"{quote(token)} is not a move of Simple Simon")
    source, target, count, finished = match.groups()
    if finished:
        return Step(token, int(finished), FOUNDATIONS, None)
    return Step(token, int(source) - 1, int(target) - 1, int(count, 16) if count else None)


def _read_sentence(line: str) -> Step:
    if match := _BETWEEN.fullmatch(line.lower()):
        return Step(line, int(match[2]), int(match[3]), int(match[1] or 1))
    if match := _SUIT_UP.fullmatch(line.lower()):
        return Step(line, int(match[1]), FOUNDATIONS, None)
    if match := _CARD_UP.fullmatch(line.lower()):
        return Step(line, int(match[1]), FOUNDATIONS, 1)
    raise InputError(f"{quote(line, 80)} is not a move of Simple Simon")
