"""The games, and the names of their rules. docs/rules.md says what each switch means."""

from functools import cache

from simplesimon.errors import InputError, quote
from simplesimon.games.base import Game, Table, ends_in_finished_suit
from simplesimon.games.scorpion import SCORPION
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON
from simplesimon.games.simple_simon.solvitaire import SOLVITAIRE

# Those that have no switch on.
GAMES = (SIMPLE_SIMON, SOLVITAIRE, SCORPION)


def game_named(game: str | Game = SIMPLE_SIMON, rules: str | None = None) -> Game:
    """The game of that name, or the same family under other `rules`. Equal games are one object."""
    found = game if isinstance(game, Game) else next((g for g in GAMES if g.name == game), None)
    if found is None:
        names = " or ".join(repr(each.name) for each in GAMES if each.name == each.family)
        raise InputError(f"game must be {names}, not {game!r}")
    if rules is None:
        return found
    if not isinstance(rules, str):
        raise InputError(f"rules must be text, such as 'suits-may-stay', not {rules!r}")
    plain = {each.rules: each for each in GAMES if each.family == found.family}
    words = {word.strip().lower() for word in rules.split(",")}
    if len(words) == 1 and min(words) in plain:
        return plain[min(words)]
    standard = plain["standard"]
    switches = {standard.programs.get(word, word) for word in words}
    if alone := sorted(switches & plain.keys()):
        raise InputError(f"the rules {alone[0]!r} stand alone, and take no switches")
    if strange := sorted(switches.difference(standard.switches_offered)):
        names = ", ".join([*plain, *standard.switches_offered, *standard.programs])
        raise InputError(
            f"{standard.title} has no rules called {quote(strange[0])}: its rules are {names}"
        )
    if {"suits-stay", "suits-may-stay"} <= switches:
        raise InputError(f"the rules {quote(rules)} conflict: suits either stay or may stay")
    return _variant(standard, tuple(s for s in standard.switches_offered if s in switches))


def game_shown(game: Game, table: Table) -> Game:
    """The game of a table whose rules nobody names. If a finished suit lies there, it may stay."""
    has_suit = any(ends_in_finished_suit(column, table.face_down) for column in table.columns)
    return game_named(game, "suits-may-stay") if has_suit and game.rules == "standard" else game


@cache
def _variant(standard: Game, switches: tuple[str, ...]) -> Game:
    return type(standard)(switches)
