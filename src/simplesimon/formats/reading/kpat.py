"""Reads KPat's saved games. Each <state> lists the cards that moved since the one before."""

from xml.etree import ElementTree

from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.deck import Board, board_of, check_deck
from simplesimon.formats.reading.tokens import Token, tokens_of
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON


def read_kpat(text: str, options: ReadOptions) -> Board:
    """The position of the state that is marked current. Those after it have been undone."""
    root, game = _root(text), options.game
    if (kind := root.get("game-type", "")) != "simplesimon":
        raise InputError(f"this is KPat's {quote(kind, 20)}, not Simple Simon")
    if game.family != SIMPLE_SIMON.family:
        raise InputError(f"this is KPat's Simple Simon: give --game {SIMPLE_SIMON.family}")

    places: dict[str, tuple[str, int]] = {}
    for state in root.iterfind("state"):
        for move in state.iterfind("move"):
            if not (depth := move.get("position", "")).isdecimal() or len(depth) > 2:
                raise InputError(f"KPat's save is damaged: {quote(depth, 20)} is no position")
            for index, card in enumerate(move.iterfind("card"), int(depth)):
                places[f"{card.get('rank')} of {card.get('suit')}"] = move.get("pile", ""), index
        if state.get("current") == "true":
            break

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
