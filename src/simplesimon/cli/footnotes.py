"""Tells a person what was answered, where they may have meant another deal or other rules.

PySolFC and KPat deal a large number differently, and a study or a board may bring its own rules.
"""

from collections.abc import Callable

from simplesimon.deals import DealRange, NamedDeal, named_deal
from simplesimon.errors import InputError
from simplesimon.formats.solutions import rules_text
from simplesimon.games import Game, Position, game_named

_FIRST_THAT_DIFFERS = 32000


def note(deal: NamedDeal, judge: Callable[[Position], str] | None = None) -> str:
    """Lines to end the text on one deal, if any are due. `judge` gives a verdict on KPat's."""
    rules = _unusual_rules(deal.position.game)
    return f"{rules}.\n" * bool(rules) + whose(deal, judge)


def whose(deal: NamedDeal, judge: Callable[[Position], str] | None = None) -> str:
    if not _is_pysolfcs_alone(deal):
        return ""
    ours = f"This is PySolFC's deal {deal.name}."
    name = f"kpat:{deal.name}"
    try:
        other = named_deal(name, deal.position.game).position
    except InputError:  # KPat's numbers end sooner.
        return f"{ours}\n"
    if not _is_in_kpat(other.game):
        return f"{ours}\n"
    verdict = f", and is {judge(other)}" if judge else ""
    return f"{ours}\nKPat's game {deal.name} has other cards{verdict}. Its name here is {name}.\n"


def remarks(deals: NamedDeal | DealRange) -> list[str]:
    """The sentences that the summary of several deals adds, if these are among them."""
    game = deals.game if isinstance(deals, DealRange) else deals.position.game
    return [each for each in (_unusual_rules(game), numbering(deals)) if each]


def numbering(deals: NamedDeal | DealRange) -> str:
    """Whose deals they are, if that is in doubt."""
    if isinstance(deals, DealRange):
        game, is_due = deals.game, not deals.prefix and deals.last >= _FIRST_THAT_DIFFERS
    else:
        game, is_due = deals.position.game, _is_pysolfcs_alone(deals)
    words = "Bare numbers are PySolFC's deals" + "; KPat's are kpat:N" * _is_in_kpat(game)
    return words * is_due


def own_rules(deal: NamedDeal, asked: Game) -> str:
    """What a line of a list adds, if its deal is played by other rules than the command's."""
    return "" if deal.position.game is asked else f" (rules: {deal.position.rules})"


def _unusual_rules(game: Game) -> str:
    """Programs differ so much on Scorpion that even its standard rules are worth a line."""
    return "" if game is game_named() else rules_text(game)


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
