"""`simplesimon grade`: how forgiving each deal is."""

import argparse
import json
from itertools import chain, islice
from typing import get_args

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.listing import UNKNOWN, Answer, Listing, unreadable
from simplesimon.cli.terminal import board_above, card_style
from simplesimon.coach import Difficulty, Grade, grade
from simplesimon.formats.solutions import game_members, thoughtful
from simplesimon.formats.text import printable
from simplesimon.games import Position
from simplesimon.solver import Cancel
from simplesimon.sources import BadDeal, NamedDeal, count_deals

_OUTCOMES = (*get_args(Difficulty), "unwinnable", UNKNOWN)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deals(parser)
    options.add_rules(parser)
    parser.add_argument(
        "--json", action="store_true", help="one JSON object for each deal, a line each"
    )
    options.add_jobs(parser)
    options.add_budget(parser)
    parser.epilog = (
        "Exit status: 0 if every deal is graded or lost, 1 if a budget ran out, 2 if a deal is "
        "unreadable."
    )


def run(args: argparse.Namespace) -> int:
    game, show, cancel = deal_options.game(args), card_style(), Cancel()

    def graded(position: Position) -> Grade:
        return grade(position, cancel=cancel, **options.budget(args))

    def answer(deal: NamedDeal | BadDeal) -> Answer:
        if isinstance(deal, BadDeal):
            return unreadable(deal)
        found = graded(deal.position)
        if args.json:
            text = json.dumps(
                {"deal": deal.name, **found._asdict(), **game_members(deal.position.game)}
            )
        else:
            words = _words(found) + thoughtful(game, briefly=True) + footnotes.own_rules(deal, game)
            text = f"{board_above(deal, show)}{printable(deal.name)}: {words}"
        lost = found.verdict == "unwinnable"
        outcome = found.difficulty or (found.verdict if lost else UNKNOWN)
        return Answer([outcome], text + "\n", remarks=footnotes.remarks(deal))

    deals = deal_options.read_deals(args)
    head = list(islice(deals, 2))
    if len(head) == 1:
        status = answer(head[0]).show()
        if not args.json and isinstance(head[0], NamedDeal):
            print(footnotes.note(head[0], lambda kpat: _words(graded(kpat))), end="")
        return status
    total = count_deals(args.deals)
    listing = Listing(_OUTCOMES, total, args.jobs, not args.json, thoughtful(game))
    return listing.show(answer, chain(head, deals), cancel.cancel)


def _words(found: Grade) -> str:
    if found.forgiveness is not None:
        return f"{found.difficulty}, {found.forgiveness:.0%} of careless openings keep the win"
    if found.verdict == "unwinnable":
        return found.verdict
    return f"{found.verdict}, and not graded: a budget ran out"
