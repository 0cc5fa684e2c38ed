"""`simplesimon hint`: the next move and its reason, or a verdict on every move."""

import argparse
import json
from collections.abc import Callable, Iterator

from simplesimon.cards import Card
from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.terminal import board_above, card_style, with_cards
from simplesimon.coach import Hint, Option, hint
from simplesimon.formats.solutions import game_members, thoughtful
from simplesimon.formats.text import counted
from simplesimon.games import Game
from simplesimon.solver import solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deal(parser)
    parser.add_argument(
        "--all", action="store_true", help="say of every legal move whether it still wins"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_rules(parser)
    options.add_budget(parser)
    parser.epilog = "Exit status: 0 with a verdict, 1 if one is unknown, 2 for an unreadable deal."


def run(args: argparse.Namespace) -> int:
    deal = deal_options.read_one_deal(args)
    game, show = deal.position.game, card_style()
    budget = options.budget(args)
    found = hint(deal.position, all=args.all, **budget)
    if args.json:
        print(json.dumps({"deal": deal.name, **found.to_dict(), **game_members(game)}))
    else:
        print(board_above(deal, show) + "\n".join(_lines(found, game, show)))
        print(footnotes.note(deal, lambda kpat: solve(kpat, quick=True, **budget).verdict), end="")
    return int("unknown" in (found.verdict, *(each.verdict for each in found.options or ())))


def _lines(found: Hint, game: Game, show: Callable[[Card], str]) -> Iterator[str]:
    yield f"Verdict: {found.verdict}{thoughtful(game)}."
    advice = f"Next: {found.move}. " if found.move else ""
    yield with_cards(advice + found.reason, show)
    if found.options:
        yield ""
    for option in found.options or ():
        yield with_cards(f"  {option.move!s:<36} {_outcome(option)}", show)


def _outcome(option: Option) -> str:
    if option.length is not None:
        return f"wins in {counted(option.length, 'move')}"
    return "loses" if option.verdict == "unwinnable" else option.verdict
