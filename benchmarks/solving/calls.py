"""Single calls of the library: every move judged, and the calls beside another version's."""

import json
import random
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import simplesimon
from simplesimon import Move, Position, deal, hint, solve
from solving.samples import fresh_numbers
from solving.settings import Settings
from solving.tables import print_figures
from solving.turns import installed_in, times_as_fast

GAMES = ("simple-simon", "scorpion")
_LIBRARY = Path(__file__).parents[2] / "js" / "library"


def hints(settings: Settings) -> None:
    """hint(all=True, quick=True), beside a loop of play and solve"""

    def one_by_one(position: Position) -> list[str]:
        return [solve(position.play(move), quick=True).verdict for move in position.legal_moves()]

    figures = {}
    for game in GAMES:
        numbers = fresh_numbers(settings.size(4000), settings.seed)
        samples = {"deals": [(deal(number, game=game),) for number in numbers]}
        samples["along wins"] = [(position,) for position, _ in _along_wins(game, settings)]
        for name, positions in samples.items():
            figures[f"{game}, {name}"] = times_as_fast(
                (partial(hint, all=True, quick=True), positions),
                (one_by_one, positions),
            )
    print_figures(figures)


def python(settings: Settings) -> None:
    """solve, legal_moves and play, beside the version in --beside"""
    if settings.beside is None:
        return print("It needs --beside.")
    figures: dict[str, str] = {}
    for game in GAMES:
        numbers = fresh_numbers(settings.size(20_000), settings.seed)
        steps = list(_along_wins(game, settings))
        ours, other = (
            _calls(package, game, numbers, steps)
            for package in (simplesimon, installed_in(settings.beside))
        )
        figures |= {f"{game}, {name}": times_as_fast(ours[name], other[name]) for name in ours}
    return print_figures(figures)


def javascript(settings: Settings) -> None:
    """JavaScript's quick solves, warm, beside the version in --beside"""
    if settings.beside is None:
        return print("It needs --beside.")
    modules = (_LIBRARY / "simplesimon.js", next(settings.beside.rglob("simplesimon.js")))
    figures = {}
    for game in GAMES:
        numbers = [str(number) for number in fresh_numbers(settings.size(10_000), settings.seed)]
        script = Path(__file__).with_name("turns.mjs")
        command = ["node", str(script), game, *(module.as_uri() for module in modules)]
        new, old = json.loads(subprocess.check_output(command, input=json.dumps(numbers).encode()))
        figures[game] = f"{new:.1f} against {old:.1f} microseconds: {old / new:.1f} times as fast"
    return print_figures(figures)


def _along_wins(game: str, settings: Settings) -> Iterator[tuple[Position, Move]]:
    """From each of some wins, a random position and the move that follows."""
    rng = random.Random(settings.seed)
    for _ in range(settings.size(4000)):
        while not (line := solve(start := _any_deal(game, rng), quick=True).moves):
            pass
        played = rng.randrange(len(line))
        for move in line[:played]:
            start = start.play(move)
        yield start, line[played]


def _any_deal(game: str, rng: random.Random) -> Position:
    return deal(rng.randrange(10**19, 10**20), game=game)


def _calls(
    package: ModuleType, game: str, numbers: tuple[int, ...], steps: list[tuple[Position, Move]]
) -> dict[str, Any]:
    """Each call with its arguments, which are made by the package that it belongs to."""
    deals = [(package.deal(number, game=game),) for number in numbers]
    played = [
        (package.Position(**position.to_dict()), package.Move.parse(move.to_dict()))
        for position, move in steps
    ] * 5
    return {
        "quick solve": (partial(package.solve, quick=True), deals),
        "legal_moves": (package.Position.legal_moves, [step[:1] for step in played]),
        "play": (package.Position.play, played),
    }
