"""Reads the rows of a deal list: a name, then a whole board, with "/" between its columns."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from simplesimon.cards import DECK, KING
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board, board_on, checked_board
from simplesimon.formats.reading.lines import column_numbers, is_comment
from simplesimon.formats.reading.tokens import count_cards, plain, tokens_of
from simplesimon.games import GAMES, Table

NAME_KEYS = ("deal", "name", "id", "number", "no", "seed")
BOARD_KEYS = ("columns", "tableau piles", "tableau", "piles", "board", "position")

_WIDTHS = {game.width for game in GAMES}
_FEWEST_SLASHES = 5
_MOST_LINES_IN_A_ROW = 100
_DELIMITERS = "\t;,|"
_NAME_THEN_BOARD = re.compile(r"\s*(?:([^/:]+):\s|([^\s,;|/]+)[\s,;|])(.*)", re.DOTALL)
# What begins as a comment does, and yet is a name or an empty column.
_NO_COMMENT = re.compile(r'#\S[^\t;,]*[\t;,]|"[^/]*"[\t;,]|"/.*"\t|//[^\t]*$')
_CELL_OF_LISTS = re.compile(r'(?<=[\t;,]")\[\[.*\]\](?=")|(?<=\t)\[\[.*\]\]')
_SWITCH = "|".join(sorted({switch for game in GAMES for switch in game.switches_offered}))
_RULES_CELL = re.compile(
    rf'(?i)[\t;,][\s"]*((?:(?:{_SWITCH})\s*,\s*)*(?:{_SWITCH})|solvitaire)[\s"]*(?:[\t;,][^/]*)?$'
)
_TIDY_CARDS = {str(card): card for card in DECK} | {f"<{card}>": card for card in DECK}


class Heading(NamedTuple):
    """Which cells of a spreadsheet's rows hold what."""

    delimiter: str
    name: int | None
    columns: Sequence[int]  # One cell for the whole board, or one for each column.
    reserve: int | None
    rules: int | None


def key_of(text: str) -> str:
    """A heading's cell or a JSON member's name, as it is spelled here."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def read_heading(line: str) -> Heading | None:
    delimiter = max(_DELIMITERS, key=line.count)
    keys = [key_of(cell) for cell in cells_of(line, delimiter)]

    def find(*wanted: str) -> int | None:
        return next((keys.index(key) for key in wanted if key in keys), None)

    name = find(*NAME_KEYS, *(key for key in keys if key.partition(" ")[0] in NAME_KEYS), "game")
    numbered = [n for n, key in enumerate(keys) if re.fullmatch("[a-z]* ?[0-9]+", key)]
    if not column_numbers(" ".join(keys[n] for n in numbered)):
        numbered = [board for board in [find(*BOARD_KEYS)] if board is not None]
    if not numbered and (name is None or count_cards(line) > 1):
        return None
    return Heading(delimiter, name, numbered, find("reserve", "stock", "talon"), find("rules"))


def records(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[tuple[int, str]]:
    """The rows of a file, of which one goes on over several lines where a quoted cell does."""
    waiting: deque[tuple[int, str]] = deque()
    source = iter(lines)

    def feed(taken: list[tuple[int, str]]) -> Iterator[str]:
        while len(taken) < _MOST_LINES_IN_A_ROW:
            if (line := waiting.popleft() if waiting else next(source, None)) is None:
                return
            taken.append(line)
            yield line[1] + "\n"

    while True:
        taken: list[tuple[int, str]] = []
        try:
            next(csv.reader(feed(taken), delimiter=delimiter, skipinitialspace=True, strict=True))
            is_one = len(taken) == 1 or sum(is_row(text) for _, text in taken) < 2
        except csv.Error:
            is_one = False
        except StopIteration:
            return
        # A stray quotation mark must not swallow the rows after it.
        while not is_one and len(taken) > 1:
            waiting.appendleft(taken.pop())
        yield taken[0][0], "\n".join(text for _, text in taken)


def delimiter_of(line: str) -> str:
    """The one by a quotation mark, or else the commonest."""
    by_quote = re.search(rf'[{_DELIMITERS}](?= *")', line)
    return by_quote[0] if by_quote else max(_DELIMITERS, key=line.count)


def is_remark(line: str) -> bool:
    """A comment, unless it is a row that begins with empty columns or a name such as "#116"."""
    if not is_comment(line):
        return False
    if line.startswith("//") and line.count("/") + 1 not in _WIDTHS:
        return True
    return not (_NO_COMMENT.match(line) and _holds_board(line))


def is_row(line: str) -> bool:
    """Whether a line is meant for a whole board, even a damaged one."""
    # `solve` heads a board that was given as its argument with that argument.
    is_title = line.startswith("Deal ") and not re.search("[\t:,;]", line)
    return _holds_board(_flat(split_rules(line)[0])) and not (is_remark(line) or is_title)


def split_rules(line: str, heading: Heading | None = None) -> tuple[str, str | None]:
    """A row, and any rules that it names: under that heading, or else in a cell after the board."""
    if heading and heading.rules is not None:
        return line, dict(enumerate(cells_of(line, heading.delimiter))).get(
            heading.rules, ""
        ).strip()
    is_headed = heading and heading.columns
    found = None if is_headed else _RULES_CELL.search(line, line.rfind("/") + 1)
    return (line[: found.start()], found[1]) if found else (line, None)


def split_row(line: str, heading: Heading | None = None) -> tuple[str, str]:
    """The name and the board, wherever a spreadsheet has put them and whatever it has added."""
    line = _flat(line)
    if heading and heading.columns:
        cells = dict(enumerate(cells_of(line, heading.delimiter)))
        board = "/".join(cells.get(index, "") for index in heading.columns)
        if heading.reserve is not None:
            board += f"|{cells.get(heading.reserve, '')}"
        is_all = _is_whole(board) and count_cards(board) >= count_cards(line) - 1
        if is_all or "\n" in board.strip():
            return ("" if heading.name is None else cells.get(heading.name, "").strip()), board
    name, tab, board = line.partition("\t")
    if tab and "\t" not in board and board.count("/") + 1 in _WIDTHS:
        return (cells_of(name, "\t") or [""])[0].strip(), board
    if line.count("/") < _FEWEST_SLASHES and (in_cells := _in_cells(line)):
        return in_cells
    for delimiter in filter(line.__contains__, _DELIMITERS):
        board = max(found := cells_of(line, delimiter), key=lambda cell: cell.count("/"))
        others = [cell.strip() for cell in found if cell is not board and cell.strip()]
        if others and (delimiter == "\t" or not _is_cards(others[0])) and _is_whole(board):
            return others[0], board
    match = _NAME_THEN_BOARD.match(line)
    if match and not _is_cards(name := match[1] or match[2]) and not _splits_a_card(line, name):
        return name.strip("\"' "), match[3]
    return "", line


def read_row(board: str, options: ReadOptions) -> Board:
    """A board on one line: the columns joined by "/", then "|" and any reserve."""
    game = options.game
    *columns, last = board.split("/")
    last, _, reserve = last.partition("|") if last.count("|") == 1 else (last, "", "")
    columns.append(last)
    if len(columns) == 1:
        seen = f"has only {quote(board.strip(), 20)}" if board.strip() else "is missing"
        raise InputError(f"the board {seen}: write {game.width} columns joined by '/'")
    with suppress(KeyError, InputError):
        return _read_tidy(columns, reserve, options)
    piles = [tokens_of(plain(text), f"column {n}") for n, text in enumerate(columns, 1)]
    return checked_board(piles, tokens_of(plain(reserve), "the reserve"), options)


def _flat(line: str) -> str:
    """A row whose board is a list of lists, as a data frame saves it, with "/" in its place."""

    def joined(cell: re.Match[str]) -> str:
        return re.sub(r"""[\[\]"',]""", " ", re.sub(r"\], ?\[", "/", cell[0]))

    return _CELL_OF_LISTS.sub(joined, line) if "[[" in line else line


def _read_tidy(columns: list[str], reserve: str, options: ReadOptions) -> Board:
    """A short cut for boards as we write them, which long lists are made of."""
    *piles, rest = (tuple(map(_TIDY_CARDS.__getitem__, x.split())) for x in (*columns, reserve))
    hidden = frozenset(map(_TIDY_CARDS.__getitem__, re.findall("<..>", "/".join(columns))))
    if options.game.hides_cards and not 0 < len(hidden) < sum(map(len, piles)):
        raise KeyError
    return board_on(Table(tuple(piles), rest, hidden), options)


def _holds_board(line: str) -> bool:
    if line.count("/") < _FEWEST_SLASHES:
        return _in_cells(line) is not None
    is_won = re.search(r"\t(/+)\s*$", line)
    return count_cards(line) >= 10 or bool(is_won and len(is_won[1]) + 1 in _WIDTHS)


def _in_cells(line: str) -> tuple[str, str] | None:
    """The name and board of a row that has a cell for each column."""
    for delimiter in _DELIMITERS:
        if line.count(delimiter) + 1 < min(_WIDTHS):
            continue
        cells = cells_of(line, delimiter)
        counts = list(map(count_cards, cells))
        if sum(counts) >= KING and max(counts) > 2:
            is_named = len(cells) - 1 in _WIDTHS and cells[0].strip() and counts[0] == 0
            return (cells.pop(0).strip() if is_named else ""), "/".join(cells)
    return None


def _is_cards(text: str) -> bool:
    has_cards = count_cards(text) > 0 or "??" in text
    return has_cards and not any(token.is_word for token in tokens_of(plain(text)))


def _splits_a_card(line: str, name: str) -> bool:
    """As "ace" would, if it were taken for the name in "ace of spades, ..."."""
    firsts = tokens_of(line.lstrip())[:1]
    return any(token.card and (token.end > len(name) or token.mark == "<") for token in firsts)


def _is_whole(cell: str) -> bool:
    """False if the delimiter stands between cards too, and has cut the columns to pieces."""
    return cell.count("/") >= _FEWEST_SLASHES and count_cards(cell) >= 10


def cells_of(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)
