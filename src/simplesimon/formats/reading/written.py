"""Reads boards that are written as lines of cards, one board or several."""

import re
from collections.abc import Iterable, Iterator, Sequence

from simplesimon.cards import ACE, DECK, KING, Card
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.alignment import standing_under
from simplesimon.formats.reading.arising import fresh_table
from simplesimon.formats.reading.deck import (
    Board,
    UnmarkedError,
    attempt,
    board_of,
    check_deck,
    check_game,
    not_a_card,
    other_game,
    stand_ins,
)
from simplesimon.formats.reading.layout import arrange
from simplesimon.formats.reading.lines import RESERVE_WORD, Kind, Line, may_be_title, read_line
from simplesimon.formats.reading.named_rules import rules_named, with_rules
from simplesimon.formats.reading.tokens import SUITS_BY_SPELLING, Token
from simplesimon.games import Game

LARGEST_BOARD = 64 * 1024
MOST_LINES = 500

_RESERVE_AFTER = re.compile(rf"(.*?)\b((?:{RESERVE_WORD.pattern})\b.*)", re.IGNORECASE)
_BODY = (Kind.CARDS, Kind.PROSE)
_TITLES = (Kind.COMMENT, Kind.TITLE, Kind.NUMBERS)


def too_large() -> InputError:
    return InputError(
        f"too large for a board: the limit is {LARGEST_BOARD // 1024} KiB, or {MOST_LINES} lines"
    )


def split_boards(texts: Iterable[tuple[int, str]], options: ReadOptions) -> Iterator[list[Line]]:
    """The lines of each board. Of a solver's output, only the deals: not what follows from them.

    A comment or a title parts two boards if the first is sound, or the second repeats its cards.
    """
    board: list[Line] = []
    seen: set[Card | None] = set()
    size = count = start = 0
    is_past_deal = False
    for number, text in texts:
        if is_past_deal and not may_be_title(text):
            continue
        line = read_line(text, number)
        if is_past_deal and line.kind not in _TITLES:
            continue
        if is_past_deal:
            board, seen, size, count, start, is_past_deal = [], set(), 0, 0, 0, False
        if count and _ends_deal(line, board):
            yield board
            is_past_deal = True
            continue
        if line.kind in (*_TITLES, Kind.RULE) and count:
            start = start or len(board)
        elif line.kind is Kind.CARDS:
            cards = {token.card for token in line.cards}
            is_repeat = bool(cards) and cards <= seen and len(seen) > KING
            if start and (is_repeat or (count <= len(DECK) and _is_sound(board[:start], options))):
                yield board[:start]
                board, seen, size, count = board[start:], set(), 0, 0
            seen, count, start = seen | cards, count + 1, 0
        board.append(line)
        if (size := size + len(line.text) + 1) > LARGEST_BOARD or len(board) > MOST_LINES:
            raise too_large()
    if not is_past_deal:
        yield board


def title_of(lines: Sequence[Line]) -> str:
    """The name in the "# NAME" or "Deal NAME" above a board, if there is one."""
    names = [""]
    for line in lines:
        if line.kind is Kind.CARDS:
            break
        if line.kind in _TITLES and line.text.startswith(("# ", "Deal ")):
            names.append(line.text.partition(" ")[2].strip())
    return names[-1]


def read_written(typed: Sequence[Line], options: ReadOptions) -> Board:
    options = with_rules((line.text for line in typed), options)
    game, typed = options.game, [line for line in typed if not rules_named(line.text)]
    # Above the cards, a comment may be a title that a blank line sets off.
    start = next((line.number for line in typed if line.kind is Kind.CARDS), 0)
    lines = [line for line in typed if line.kind is not Kind.COMMENT or line.number < start]
    lines = _with_labels(_with_reserve_beside(_with_headed_piles(lines, game), game), game)
    gone = _gone_up(lines, game)
    reserve = [token for line in lines if line.kind is Kind.RESERVE for token in line.tokens]
    for line in lines:
        if line.kind is Kind.FREE_CELLS and not all(token.is_gap for token in line.tokens):
            raise InputError(f"line {line.number}: {game.title} has no free cells")
    places = [index for index, line in enumerate(lines) if line.kind is Kind.CARDS]
    if not places:
        if gone and len(gone) == len(DECK):
            return board_of([()] * game.width, (), options)
        raise _no_cards(lines)
    body = [x for x in lines[places[0] : places[-1] + 1] if x.kind in _BODY]
    try:
        fill = stand_ins(
            [*(token for line in body for token in line.tokens), *reserve], options, gone
        )
        lines = [x._replace(tokens=fill(x.tokens)) if x in body else x for x in lines]
        body = [x for x in lines[places[0] : places[-1] + 1] if x.kind in _BODY]
        reserve = [*fill(reserve)]
        check_deck([*(token for line in body for token in line.tokens), *reserve], game, gone)
    except InputError as error:
        # A first or last line that is mistyped passes for a title, until cards are missing.
        for line in lines:
            is_suspect = _is_mistyped(line) and (line.cards or len(places) < game.width)
            is_inside = line.kind in _BODY and body[0].number <= line.number <= body[-1].number
            if any(token.is_word for token in line.tokens) and (is_suspect or is_inside):
                raise _first_word(line) from None
        hint = "" if "--game" in str(error) else other_game(game, width=len(places))
        raise InputError(f"{error}{hint * ('missing' in str(error))}") from None
    check_game([line.cards for line in body], reserve, game)
    return arrange(lines, reserve, options)


def _is_sound(lines: Sequence[Line], options: ReadOptions) -> bool:
    return isinstance(attempt(read_written, lines, options), Board | UnmarkedError)


def _is_solution(board: Sequence[Line]) -> bool:
    return any(x.kind is Kind.TITLE and not x.text.startswith("Deal") for x in board[:20])


def _ends_deal(line: Line, board: Sequence[Line]) -> bool:
    """Other solvers draw a line under each position. We write prose under our picture."""
    if line.kind is Kind.RULE:
        return line.text.startswith("===") and _is_solution(board)
    is_prose = line.kind is Kind.PROSE and board[-1].kind is Kind.BLANK
    return is_prose and {Kind.TITLE, Kind.NUMBERS} <= {each.kind for each in board[:20]}


def _with_headed_piles(lines: list[Line], game: Game) -> list[Line]:
    """Give a heading that stands alone the lines below it, and the reserve what ends a line."""
    heading = None
    for index, line in enumerate(lines):
        if heading and line.kind is Kind.CARDS and _belongs_to(heading, line):
            lines[index] = line._replace(kind=heading.kind)
            heading = heading if len(line.tokens) == KING else None
        else:
            heading = line if line.kind in (Kind.FOUNDATIONS, Kind.RESERVE) else None
            heading = None if line.tokens else heading
    for index, line in enumerate(lines):
        if line.kind in _BODY and line.cards and (found := _RESERVE_AFTER.fullmatch(line.text)):
            cards, rest = (read_line(half, line.number) for half in found.groups())
            if (cards.kind, rest.kind) == (Kind.CARDS, Kind.RESERVE):
                lines[index] = cards
                lines.append(rest)
                break
    barred = [index for index, line in enumerate(lines) if "|" in line.text and line.cards]
    if game.has_reserve and len(barred) == 1:
        line = lines[barred[0]]
        column, _, reserve = line.text.rpartition("|")
        halves = [column] * bool(column.strip()) + [f"Reserve: {reserve}"]
        lines[barred[0] : barred[0] + 1] = [read_line(half, line.number) for half in halves]
    elif game.hides_cards:
        # A line's one bar may end its face-down cards. Cards that are set apart so are refused.
        for index in (n for n in barred if lines[n].text.count("|") == 1):
            bar, tokens = lines[index].text.index("|"), lines[index].tokens
            marked = (t._replace(mark=t.mark or "|" * (t.end <= bar)) for t in tokens)
            lines[index] = lines[index]._replace(tokens=tuple(marked))
    return lines


def _with_reserve_beside(lines: list[Line], game: Game) -> list[Line]:
    """Take the reserve out of a picture that has a word above it, but no numbers."""
    rows = [line for line in lines if line.kind is Kind.CARDS and line.cards]
    above = lines[: lines.index(rows[0])][-1:] if rows and game.has_reserve else []
    for heading in above:
        word = RESERVE_WORD.search(heading.text)
        if word and heading.kind is not Kind.NUMBERS and not heading.cards:
            reserve = standing_under(Token("", "", *word.span()), heading, rows)
            if len(reserve) == len(fresh_table(game).reserve):
                rest = (
                    x._replace(tokens=tuple(t for t in x.tokens if t not in reserve), layout="rows")
                    if x in rows
                    else x
                    for x in lines
                )
                return [*rest, Line(heading.number, "", Kind.RESERVE, tuple(reserve))]
    return lines


def _with_labels(lines: list[Line], game: Game) -> list[Line]:
    """Settle what no single line shows: a bare C1, a label above its cards, and an F: alone."""
    if not any(line.label == 5 for line in lines):
        lines = [x._replace(kind=Kind.FOUNDATIONS, label=None) if _is_f(x) else x for x in lines]
    written = [line for line in lines if line.kind is Kind.CARDS]
    firsts = [token.text.upper() for line in written for token in line.tokens[:1]]
    is_bare = firsts == [f"C{n + 1}" for n in range(game.width)]
    is_bare &= sum(len(line.cards) for line in written) % KING > 0  # Or else they are clubs.
    labelled: list[Line] = []
    for line in lines:
        above = labelled[-1] if labelled else line
        is_headed = above.layout == "columns" and above.label and not above.tokens
        is_plain = line.kind is Kind.CARDS and line.label is None and line.layout is None
        if is_plain and is_bare:
            label = int(line.tokens[0].text[1:])
            labelled.append(line._replace(tokens=line.tokens[1:], label=label, layout="columns"))
        elif is_plain and is_headed and len(written) > game.width:
            labelled[-1] = line._replace(label=above.label, layout="columns")
        else:
            labelled.append(line)
    return labelled


def _is_f(line: Line) -> bool:
    return line.kind is Kind.CARDS and line.text.lstrip().upper().startswith("F:")


def _belongs_to(heading: Line, line: Line) -> bool:
    if heading.kind is Kind.RESERVE:
        return len(line.tokens) == 3 and line.layout is None
    is_suit = len(line.cards) == KING and len({t.card.suit for t in line.cards if t.card}) == 1
    is_four_piles = len(line.tokens) == 4 and len(line.cards) < 4
    return line.layout is None and (is_suit or is_four_piles or heading.layout == "rows")


def _gone_up(lines: Sequence[Line], game: Game) -> set[Card] | None:
    """The cards on the foundations, if the board says."""
    headings = [line for line in lines if line.kind is Kind.FOUNDATIONS]
    tops = [(token, _top_card(token)) for line in headings for token in line.tokens]
    gone = {Card(rank, top.suit) for _, top in tops if top for rank in range(ACE, top.rank + 1)}
    stuck = game.missing({*DECK} - gone)
    for token, top in tops:
        if top in stuck:
            raise InputError(
                f"{token.place}: cannot read the foundation {quote(token.text, 20)}: suits leave "
                "whole, so write H-K for one that has gone and H-0 otherwise"
                + " (single cards go up only with --rules solvitaire)"
                * (not game.hides_cards)
            )
    return gone if headings else None


def _top_card(token: Token) -> Card | None:
    if token.is_gap or "".join(filter(str.isdigit, token.text)) == "0":
        return None
    if suit := SUITS_BY_SPELLING.get(token.text.lower()):
        return Card(KING, suit)
    if token.is_word:
        raise InputError(
            f"{token.place}: cannot read the foundation {quote(token.text, 20)}: "
            "write H-K for a suit that has gone and H-0 otherwise"
        )
    return token.card


def _is_mistyped(line: Line) -> bool:
    is_short = all(len(token.text) <= 4 for token in line.tokens if token.is_word)
    has_rank = any(token.card or not token.text.isalpha() for token in line.tokens)
    return line.kind is Kind.PROSE and is_short and has_rank


def _first_word(line: Line) -> InputError:
    return not_a_card(next(token for token in line.tokens if token.is_word))


def _no_cards(lines: Sequence[Line]) -> InputError:
    prose = [line for line in lines if line.kind in (Kind.PROSE, Kind.TITLE) and line.tokens]
    for line in [*filter(_is_mistyped, prose), *prose]:
        if any(token.is_word for token in line.tokens):
            return InputError(f"no board found: {_first_word(line)}")
    shown = next((line.text.strip() for line in lines if line.text.strip()), None)
    seen = f"it has only lines such as {quote(shown)}" if shown else "it is empty, or all comments"
    return InputError(f"no board found: {seen}; write a column on each line, such as 'QH KD 7S'")
