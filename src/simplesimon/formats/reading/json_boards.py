"""Reads boards in JSON: ours, Solvitaire's, and plain lists of lists."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board, check_deck, checked_board, stand_ins
from simplesimon.formats.reading.layout import arrange
from simplesimon.formats.reading.lines import Kind, Line
from simplesimon.formats.reading.rows import BOARD_KEYS, NAME_KEYS, key_of, read_row
from simplesimon.formats.reading.tokens import Token, count_cards, plain, tokens_of
from simplesimon.games import game_named

_OPENING = re.compile(
    r"""\s*(?:\{\s*(?:["']|$)|\[\s*(?:[\[{](?![^"'\[\]{}]+[\]}])|$|[0-9]+(?:\.0)?\s*,))"""
)
_FIRST_STRING = re.compile(r"""\s*\[\s*["']([^"']+)""")
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_NEXT_VALUE = re.compile(r"[\[{]")


def opens_json(line: str) -> bool:
    """False for a column in brackets, such as ["AS", "2H"], which reads as a line of cards."""
    first = _FIRST_STRING.match(line)
    return bool(count_cards(first[1]) != 1 if first else _OPENING.match(line))


def json_values(
    text: str, first_line: int, given: ReadOptions
) -> Iterator[tuple[int, object, ReadOptions]]:
    """What may each be a deal, with its line and options. Python's way to print lists reads too."""
    text = _TRAILING_COMMA.sub(" ", text if '"' in text else text.replace("'", '"'))
    decoder, end, line = json.JSONDecoder(object_pairs_hook=_members), 0, first_line
    while opening := _NEXT_VALUE.search(text, end):
        line += text.count("\n", end, opening.start())
        try:
            value, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            line = first_line + error.lineno - 1
            raise InputError(f"line {line}: broken JSON: {error.msg}") from None
        except InputError:
            raise
        except (RecursionError, ValueError):
            raise InputError("the JSON is nested too deeply or holds a huge number") from None
        options = given
        if isinstance(value, dict) and not value.keys() & BOARD_KEYS:
            options = _as_said(value, given)
            value = value.get("deals") or value.get("boards") or value
        yield from ((line, each, options) for each in (value if _is_several(value) else [value]))
        line += text.count("\n", opening.start(), end)


def name_in(value: object) -> str:
    names = (value.get(key) for key in NAME_KEYS) if isinstance(value, dict) else ()
    return next((str(name) for name in names if isinstance(name, str | int)), "")


def read_json_board(value: object, options: ReadOptions) -> Board:
    if isinstance(value, str):
        return read_row(value, options)
    if isinstance(value, list):
        return _read_lists(value, options)
    members = value if isinstance(value, dict) else {}
    piles = next((members[key] for key in BOARD_KEYS if key in members), None)
    options = _as_said(members, options)
    if isinstance(piles, str | dict):
        return read_json_board(piles, options)
    if piles is None and isinstance(members.get("rows"), list):
        return _read_lists(members["rows"], options._replace(layout="rows"))
    if not isinstance(piles, list):
        raise InputError(
            'a board in JSON needs "columns" or "tableau piles": a list of lists of cards'
            + " (a name is not taken for a deal's number)" * bool(name_in(value))
        )
    listed = [key for key in ("facedown", "face down") if isinstance(members.get(key), list | str)]
    hidden = {token.card for key in listed for token in _pile(members[key], key)}
    if any(members[key] == [] for key in listed):
        options = options._replace(face_down="none")
    columns = [
        [t._replace(mark="<") if t.card in hidden else t for t in _pile(pile, f"column {number}")]
        for number, pile in enumerate(piles, 1)
    ]
    return checked_board(columns, _pile(members.get("reserve"), "the reserve"), options)


def _as_said(members: dict[str, Any], options: ReadOptions) -> ReadOptions:
    """The options under an object's "rules". Raises InputError if its "game" is another."""
    if isinstance(name := members.get("game"), str) and not name.isdigit():
        named = game_named(key_of(name).replace(" ", "-"))
        if named.family != options.game.family:
            raise InputError(f"this is a board of {named.title}: give --game {named.family}")
    return options.showing(members.get("rules"))


def _is_several(value: Any) -> bool:
    """Whether it lists boards or deals' names, and not the columns of one board."""

    def is_deal(each: object) -> bool:
        if isinstance(each, str):
            return "/" in each or bool(each.strip(" :-") and not count_cards(each))
        return any(isinstance(x, list) for x in each) if isinstance(each, list) else bool(each)

    return isinstance(value, list) and bool(value) and is_deal(value[0])


def _read_lists(lists: list[object], options: ReadOptions) -> Board:
    """Bare lists are columns. Too few or too many of them, or gaps, may make them rows."""
    game = options.game
    piles = [_pile(pile, f"list {number}") for number, pile in enumerate(lists, 1)]
    piles = [*map(list, map(stand_ins([*chain(*piles)], options), piles))]
    tokens = [*chain(*piles)]
    are_columns = len(piles) == game.width and not any(token.is_gap for token in tokens)
    if (are_columns and options.layout != "rows") or max(map(len, piles), default=0) <= 1:
        return checked_board(piles, (), options)
    check_deck(tokens, game)
    lines = [
        Line(
            number,
            ",".join("x" * len(pile)),
            Kind.CARDS,
            tuple(token._replace(start=2 * n, end=2 * n + 1) for n, token in enumerate(pile)),
        )
        for number, pile in enumerate(piles, 1)
    ]
    return arrange(lines, (), options)


def _pile(pile: object, place: str) -> list[Token]:
    if isinstance(pile, str) or pile is None:
        return tokens_of(plain(pile or ""), place)
    if not isinstance(pile, list):
        raise InputError(f"{place}: {quote(json.dumps(pile), 20)} is not a list of cards")
    return [_entry(entry, place) for entry in pile]


def _entry(entry: object, place: str) -> Token:
    if entry is None or isinstance(entry, str):
        tokens = tokens_of(plain(entry or ""), place) or [Token("", place, is_gap=True)]
        return tokens[0] if len(tokens) == 1 else Token(str(entry), place)
    return Token(json.dumps(entry), place)


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = [key_of(key) for key, _ in pairs]
    if doubled := [key for key in BOARD_KEYS if keys.count(key) > 1]:
        raise InputError(f'the JSON has "{doubled[0]}" twice')
    return {key: value for key, (_, value) in zip(keys, pairs, strict=True)}
