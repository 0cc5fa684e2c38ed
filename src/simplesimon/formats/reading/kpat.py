"""Reads KPat's saved games. Each <state> lists the cards that moved since the one before."""

from functools import reduce
from itertools import accumulate
from xml.etree import ElementTree

from simplesimon.cards import DECK
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board, board_of, check_deck
from simplesimon.formats.reading.tokens import Token, tokens_of
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON

# The pile of each card, and its depth there.
_Places = dict[str, tuple[str, int]]


def read_kpat(text: str, options: ReadOptions) -> Board:
    """The position of the state that is marked current."""
    states, current = _states(text, options)
    return _board(reduce(_moved, states[1 : current + 1], _moved({}, states[0])), options)


def read_kpat_history(text: str, options: ReadOptions) -> tuple[list[Board], int]:
    """The board of each state, and which is current. Those after it have been undone."""
    states, current = _states(text, options)
    places = accumulate(states[1:], _moved, initial=_moved({}, states[0]))
    return [_board(each, options) for each in places], current


def _states(text: str, options: ReadOptions) -> tuple[list[ElementTree.Element], int]:
    root = _root(text)
    if (kind := root.get("game-type", "")) != "simplesimon":
        raise InputError(f"this is KPat's {quote(kind, 20)}, not Simple Simon")
    if options.game.family != SIMPLE_SIMON.family:
        raise InputError(f"this is KPat's Simple Simon: give --game {SIMPLE_SIMON.family}")
    states = root.findall("state") or [ElementTree.Element("state")]
    marked = (index for index, state in enumerate(states) if state.get("current") == "true")
    return states, next(marked, len(states) - 1)


def _moved(before: _Places, state: ElementTree.Element) -> _Places:
    places = dict(before)
    for move in state.iterfind("move"):
        if not (depth := move.get("position", "")).isdecimal() or len(depth) > 2:
            raise InputError(f"KPat's save is damaged: {quote(depth, 20)} is no position")
        for index, card in enumerate(move.iterfind("card"), int(depth)):
            places[f"{card.get('rank')} of {card.get('suit')}"] = move.get("pile", ""), index
    if len(places) > 2 * len(DECK):
        raise InputError("KPat's save is damaged: it has too many cards")
    return places


def _board(places: _Places, options: ReadOptions) -> Board:
    game = options.game
    names = [f"store{n}" for n in range(game.width)] + [f"target{n}" for n in range(4)]
    piles: dict[str, list[Token]] = {name: [] for name in names}
    for name, (pile, index) in sorted(places.items(), key=lambda entry: entry[1]):
        if pile not in piles or len(piles[pile]) != index:
            raise InputError(f"KPat's save is damaged: {quote(name)} has no place in {quote(pile)}")
        piles[pile] += tokens_of(name, f"pile {pile}")
    check_deck([token for pile in piles.values() for token in pile], game, gone=set())
    return board_of([*piles.values()][: game.width], (), options.showing("kpat"))


def _root(text: str) -> ElementTree.Element:
    if "<!DOCTYPE kpat>" in text:
        raise InputError("this is KPat's old format: open it in KPat, and save it again")
    # Entities, which can swell without bound or name other files, need a document type.
    if "<kpat-game" not in text or "<!DOCTYPE" in text:
        raise InputError("this is XML or HTML, but no game saved by KPat: give the board as text")
    try:
        return ElementTree.fromstring(text.strip())
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"KPat's save is damaged: {error}") from None
