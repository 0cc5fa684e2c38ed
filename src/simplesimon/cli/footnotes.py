"""Tells a person what was answered, where they may have meant another deal or other rules.

PySolFC and KPat deal a large number differently, and a study brings its own rules.
"""

from collections.abc import Callable

from simplesimon.deals import DealRange, NamedDeal, named_deal
from simplesimon.errors import InputError
from simplesimon.games import Game, Position, game_named

_FIRST_THAT_DIFFERS = 32000


def note(deal: NamedDeal, judge: Callable[[Position], str] | None = None) -> str:
    """Lines to end the text on one deal, if any are due. `judge` gives a verdict on KPat's."""
    rules = _unusual_rules(deal.position.game)
    return f"{rules}.\n" * bool(rules) + _whose(deal, judge)


def _whose(deal: NamedDeal, judge: Callable[[Position], str] | None) -> str:
    if not _is_pysolfcs_alone(deal):
        return ""
    whose = f"This is PySolFC's deal {deal.name}."
    name = f"kpat:{deal.name}"
    try:
        other = named_deal(name, deal.position.game).position
    except InputError:  # KPat's numbers end sooner.
        return f"{whose}\n"
    if not _is_in_kpat(other.game):
        return f"{whose}\n"
    verdict = f", and is {judge(other)}" if judge else ""
    return f"{whose}\nKPat's game {deal.name} has other cards{verdict}. Its name here is {name}.\n"


def remarks(deals: NamedDeal | DealRange) -> list[str]:
    """The sentences that the summary of several deals adds, if these are among them."""
    if isinstance(deals, DealRange):
        game, is_due = deals.game, not deals.prefix and deals.last >= _FIRST_THAT_DIFFERS
    else:
        game, is_due = deals.position.game, _is_pysolfcs_alone(deals)
    whose = "Bare numbers are PySolFC's deals" + "; KPat's are kpat:N" * _is_in_kpat(game)
    return [each for each in (_unusual_rules(game), whose * is_due) if each]


def _unusual_rules(game: Game) -> str:
    return "" if game.rules == "standard" else f"The rules are {game.rules}"


def _is_in_kpat(game: Game) -> bool:
    return "kpat" in game_named(game, "standard").programs


def _is_pysolfcs_alone(deal: NamedDeal) -> bool:
    """A row of a list may have a number for its name, and other cards."""
    name, position = deal
    try:
        return (
            name.isdecimal()
            and int(name) >= _FIRST_THAT_DIFFERS
            and named_deal(name, position.game).position == position
        )
    except ValueError:
        return False
