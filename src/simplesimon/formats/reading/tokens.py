"""The tokenizer: finds the cards in a line, however they are spelled, and what else is there."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from simplesimon.cards import RANKS, SUIT_NAMES, Card
from simplesimon.formats.text import visible

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_RANKS = {"0": 10, "knave": 11} | {
    spelling: rank
    for rank, (letter, word) in enumerate(zip(RANKS.lower(), _RANK_WORDS, strict=True), 1)
    for spelling in (letter, word, str(rank), f"{rank:02}")
}
SUITS_BY_SPELLING = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (name, name[:-1], name[0], *_SYMBOLS[suit])
}
# Unicode has a row for each suit, and a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + rank + (rank > 11)): Card(rank, suit)
    for row, suit in enumerate("SHDC")
    for rank in range(1, 14)
}


def _any_of(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(spellings, key=len, reverse=True))})"


_RANK, _SUIT = _any_of(_RANKS), _any_of(SUITS_BY_SPELLING)
_JOINT = "(?:[ _-]?of[ _-]?|[ _-])?"
_MORE_CARDS = f"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK}){{0,51}}"
# U+FFFD stands for a byte that is not UTF-8, such as the no-break space of Windows-1252.
_SEPARATORS = r"""\s,;|"'`\u2018\u2019\u201c\u201d\ufffd()\[\]{}"""
_TOKEN = re.compile(
    rf"""(?P<mark><\ ?|[\[({{*~_-])?
    (?P<card>(?:(?P<rank>{_RANK}){_JOINT}(?P<suit>{_SUIT})
        |(?P<first>{_SUIT}){_JOINT}(?P<second>{_RANK}))(?={_MORE_CARDS}(?![^\W_]))
      |[{"".join(_PICTURES)}])
    (?P<closer>\ ?>)?(?P<sign>[*~_]*)[*~_.]*
    |(?P<gap>\[\s*\]|\(\s*\)|<[\s?#x*-]*>|<empty>|no\ cards
      |(?:[-\u2013\u2014_.·•∅*?#x~\U0001F0A0]{{1,20}}|empty|none|null|nan|n/a)(?![^{_SEPARATORS}]))
    |[^{_SEPARATORS}*-][^{_SEPARATORS}]*""",
    re.VERBOSE,
)
# Several cards in one pair of brackets, as in <AH 3D 3C>.
_GROUP = re.compile(r"<( ?\w?\w[^\s<>,](?:[ ,]+\w?\w[^\s<>,]){1,5} ?)>")
# Lower case of the same length, which `str.lower` does not promise.
_LOWER = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")


class Token(NamedTuple):
    """A card, a placeholder for a gap, or a word."""

    text: str
    place: str  # Such as "line 3".
    start: int = 0
    end: int = 0
    card: Card | None = None
    is_gap: bool = False
    mark: str = ""  # The bracket or sign before a card, or else the sign after it.

    @property
    def is_word(self) -> bool:
        return not (self.card or self.is_gap)


def plain(text: str) -> str:
    """Text without invisible and full-width letters, odd spaces and a drawn table's uprights."""
    if text.isascii():
        return text
    return re.sub("[│┃║]", "|", unicodedata.normalize("NFKC", visible(text)))


def tokens_of(text: str, place: str = "", start: int = 0) -> list[Token]:
    groups = [group.span() for group in _GROUP.finditer(text, start)]
    text = _GROUP.sub(r" \1 ", text) if groups else text
    tokens = [
        _token(found, text, place) for found in _TOKEN.finditer(text.translate(_LOWER), start)
    ]
    for first, last in groups:
        tokens = [t._replace(mark="<") if first < t.start < last else t for t in tokens]
    return tokens


def count_cards(text: str) -> int:
    return sum(bool(token.card) for token in tokens_of(plain(text).replace("/", " ")))


def _token(match: re.Match[str], text: str, place: str) -> Token:
    mark = (match["mark"] or "").strip()
    if not match["card"] or (mark == "<") != bool(match["closer"]):
        return Token(text[slice(*match.span())], place, *match.span(), is_gap=bool(match["gap"]))
    card = _PICTURES.get(match["card"]) or Card(
        _RANKS[match["rank"] or match["second"]], SUITS_BY_SPELLING[match["suit"] or match["first"]]
    )
    span = (match.start(), match.end("closer")) if mark == "<" else match.span("card")
    return Token(text[slice(*match.span("card"))], place, *span, card, mark=mark or match["sign"])
