"""A study as a source of deals: DIR for all of them, and DIR:NAME for one."""

from collections.abc import Iterable, Iterator
from os.path import isdir  # Unlike `Path.is_dir`, never an error: the word may be a whole board.
from pathlib import Path

from simplesimon.deals import DealRange, NamedBoard, NamedDeal, is_name
from simplesimon.errors import InputError, quote
from simplesimon.formats.text import printable
from simplesimon.games import Game, game_named
from simplesimon.sources import STDIN, split_at_name
from simplesimon.study.folder import Folder, shown
from simplesimon.study.names import public_names
from simplesimon.study.numbered import Numbers
from simplesimon.study.plan import listed_position


def deals_in(word: str, family: str, rules: str | None) -> Iterator[NamedDeal] | None:
    """The deals, solved yet or not, by `rules` or else the study's. None if it names no study."""
    found = contents(word, family, rules)
    if found is None:
        return None
    return (deal for each in found for deal in (each if isinstance(each, DealRange) else [each]))


def contents(word: str, family: str, rules: str | None) -> Iterable[DealRange | NamedDeal] | None:
    """As `deals_in`, with the ranges left whole."""
    path, name = split_at_name(word) or (word, None)
    if word == STDIN or is_name(word) or not isdir(path):  # noqa: PTH112
        return None
    study = Folder.open(Path(path))
    stored = study.manifest.game
    if stored.family != family:
        raise InputError(f"{quote(word)} is {stored.title}: give --game {stored.family}")
    game = game_named(family, rules or stored.rules)
    if name is None:
        return _everything(study, game)
    position = _find(study, name, game).position
    return [NamedBoard.of(name, position, position.columns)]


def _everything(study: Folder, game: Game) -> Iterator[DealRange | NamedDeal]:
    public = public_names(study.manifest)
    for index, addition in enumerate(study.manifest.additions):
        yield from addition.deal_ranges(game)
        for line in study.read_list(index):
            yield NamedDeal(public(line.partition("\t")[0]), listed_position(line, game))


def _find(study: Folder, name: str, game: Game) -> NamedDeal:
    public, wanted = public_names(study.manifest), printable(name)
    alike: dict[str, str] = {}
    for line in study.listed():
        stored, board = line.split("\t")
        if stored == wanted:
            return NamedDeal(name, listed_position(line, game))
        if public(stored) == wanted:
            alike.setdefault(board, line)
    lines = list(alike.values())
    if len(lines) > 1:
        whole = " or ".join(quote(line.partition("\t")[0], 200) for line in lines[:2])
        raise InputError(f"{quote(name)} is several deals of {shown(study.path)}: give {whole}")
    if lines:
        return NamedDeal(name, listed_position(lines[0], game))
    if one := Numbers(game, study.manifest.ranges).find(name):
        return next(iter(one))
    raise InputError(f"the study {shown(study.path)} has no deal {quote(name)}")
