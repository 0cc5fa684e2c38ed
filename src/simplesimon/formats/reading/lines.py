"""Tells what each line of a written board is: cards, a heading, column numbers or mere text."""

import re
from enum import Enum, auto
from typing import NamedTuple

from simplesimon.formats.reading.tokens import Token, plain, tokens_of
from simplesimon.games import GAMES


class Kind(Enum):
    BLANK = auto()
    CARDS = auto()  # A column or a row, which may be empty.
    PROSE = auto()
    COMMENT = auto()
    TITLE = auto()  # What a solver prints above a deal or a solution.
    RULE = auto()  # A drawn line, or a heading that says nothing.
    NUMBERS = auto()  # Of the columns of a picture.
    FOUNDATIONS = auto()
    FREE_CELLS = auto()
    RESERVE = auto()


class Line(NamedTuple):
    number: int
    text: str
    kind: Kind
    tokens: tuple[Token, ...] = ()  # Those after any heading or label.
    label: int | None = None
    layout: str | None = None  # What the label says that lines are.

    @property
    def cards(self) -> list[Token]:
        return [token for token in self.tokens if token.card]


_WIDTHS = {game.width for game in GAMES}
_PILE = "(?:col|column|pile|stack|tableau|cascade)"
_START = r"""[\s"'|,;*]*"""

RESERVE_WORD = re.compile("reserve|stock|talon", re.IGNORECASE)
# What a spreadsheet writes for a value that it lacks, such as #N/A, #REF! or #DIV/0!.
LOST_CELL = re.compile(r"#(?:N/?[ADV]\b|[^\W\d_a-z][^\W_a-z]+(?:/0)?[!?])")

_COMMENT = re.compile(rf"""[\s"]*(?!{LOST_CELL.pattern})(?:#|//|```)""")
_REMARK = re.compile(r"\s(?:#(?!#|[0-9]+:)|//).*")
_TITLE = re.compile(r"Deal \S.*|-=-=[-=]*\s*|Solution:\s*")
_RULE = re.compile(r"[-=_*~+|:\s\u2500-\u257f]*")
_STROKE = re.compile(r"[-=_*~\u2500-\u257f]{3}")
_HEADING = re.compile(
    rf"""(?:---\ |{_START})(?:
        (?P<FOUNDATIONS>foundations?|founds?|decks?|home|cleared|removed|completed|f(?=[0-9]))
        |(?P<FREE_CELLS>free\ ?cells?|fc)
        |(?P<RESERVE>(?<!---\ )(?:reserve|stock|talon))
        |(?P<RULE>(?:tableau(?:\ piles)?|columns|piles)(?=\W*$))
    )(?:
        (?:\ ?\(?[0-9]\)?|\ suits|\ piles|\ \(face.down\))?["*]*\ ?[:=]|\ -{{3,}}|"?[\t,;]|\s*$
        |\ (?=[-(\ ]*(?:k[cdhs]|[cdhs]-[0k])\b)
        |(?(RESERVE)\ (?=(?:\W*\w?\w\S\W*?(?:[\s,;]|$)){{3}}\W*$)|(?!))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# Freecell Solver draws its foundations without a heading.
_BARE_FOUNDATIONS = re.compile(r"\s*H-[0K] C-[0K] D-[0K] S-[0K]\s*")
_COLUMN_NUMBER = re.compile(rf"\b(?:(?:{_PILE}[ _.]*|[cpst])?([0-9]+)|([a-j]))\b", re.IGNORECASE)
_NUMBERED = re.compile(r"1\D+2\D+3\D+4\D+5\D+6|\bA\W+B\W+C\b", re.IGNORECASE)
_CORNER = re.compile(rf"\W*(?:(?:row|{_PILE})s?\W*)?", re.IGNORECASE)
_LABEL = re.compile(
    rf"""{_START}(?:
        (?P<colon>:)
        |(?:{_PILE}\ )?(?P<letter>[a-j])[:)]
        |(?:(?P<column>(?:[-•]\ )?{_PILE}[\ _.\#]*|[cpst](?=[0-9]+\ ?[:=]))
            |(?P<row>row\ *|r(?=[0-9])))
            (?P<named>[0-9]{{1,2}})\b(?:\ ?\([0-9]+(?:\ cards?)?\))?\ ?(?:[:.)=→]|->)?
        |[\[(]?(?P<number>[0-9]{{1,2}})\ ?[:.)\]=](?![0-9]+\b)
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def column_numbers(text: str) -> list[Token]:
    """The 1 2 3 ..., C1 C2 C3 ... or A B C ... of a line, if they number the columns of a game."""
    found = list(_COLUMN_NUMBER.finditer(text))
    numbers = [_ordinal(match[1] or match[2]) for match in found]
    if len(found) not in _WIDTHS or numbers not in (
        [*range(len(found))],
        [*range(1, len(found) + 1)],
    ):
        return []
    return [Token(match[0], "", *match.span()) for match in found]


def _heads(text: str) -> list[Token]:
    """The numbers above a picture, with the word above a reserve that lies beside its columns."""
    numbers = column_numbers(text)
    if not numbers or not _CORNER.fullmatch(RESERVE_WORD.sub("", _COLUMN_NUMBER.sub("", text), 1)):
        return []
    words = [Token(word[0], "", *word.span()) for word in RESERVE_WORD.finditer(text)]
    return sorted([*numbers, *words], key=lambda token: token.start)


def may_be_title(text: str) -> bool:
    """A quick test, passed by every comment, title and line of numbers."""
    return bool(is_comment(text) or _TITLE.fullmatch(text) or _NUMBERED.search(text))


def _ordinal(label: str) -> int:
    return int(label[:3]) if label.isdigit() else ord(label.lower()) - ord("a") + 1


def read_line(text: str, number: int) -> Line:
    """A comment and a title keep their text as it is, for it may hold a name."""
    typed, place = text.rstrip("\n"), f"line {number}"
    text = plain(typed)
    if is_comment(text):
        return Line(number, typed, Kind.COMMENT)
    if _TITLE.fullmatch(text):
        return Line(number, typed, Kind.TITLE, tuple(tokens_of(text, place)))
    text = _REMARK.sub("", text)
    if _RULE.fullmatch(text) and _STROKE.search(text):
        return Line(number, text, Kind.RULE)
    if _BARE_FOUNDATIONS.fullmatch(text):
        return Line(number, text, Kind.FOUNDATIONS, tuple(tokens_of(text, place)))
    if heads := _heads(text):
        return Line(number, text, Kind.NUMBERS, tuple(heads))
    if heading := _HEADING.match(text):
        tokens = tuple(tokens_of(text, place, heading.end()))
        # Solvitaire draws its columns running down, under headings between dashes.
        layout = "rows" if text.startswith("--- ") else None
        return Line(number, text, Kind[str(heading.lastgroup)], tokens, layout=layout)
    return _read_cards(text, number)


def _read_cards(text: str, number: int) -> Line:
    match = _LABEL.match(text)
    tokens = tokens_of(text, f"line {number}", match.end() if match else 0)
    label = layout = None
    if match:
        if not match["colon"]:
            label = _ordinal(match["named"] or match["number"] or match["letter"])
        layout = "rows" if match["row"] else None if match["number"] else "columns"
    elif tokens and re.fullmatch("[0-9]|10" if len(tokens) == 1 else "[0-9]{1,2}", tokens[0].text):
        label = int(tokens.pop(0).text)

    if 2 * sum(token.is_word for token in tokens) >= max(len(tokens), 1):
        kind = Kind.PROSE
    else:
        # Two dashes alone may as well begin the signature of a mail.
        kind = Kind.CARDS if match or (tokens and text.strip() != "--") else Kind.BLANK
    return Line(number, text, kind, tuple(tokens), label, layout)
