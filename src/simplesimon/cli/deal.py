"""`simplesimon deal`: prints boards, and so converts between their formats. It also finds deals."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import chain, islice

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.terminal import card_style, complain
from simplesimon.errors import InputError
from simplesimon.formats.boards import board_json, board_text
from simplesimon.formats.deal_lists import row_text
from simplesimon.formats.pictures import picture_lines
from simplesimon.formats.solutions import game_members
from simplesimon.formats.text import printable
from simplesimon.sources import BadDeal, NamedDeal

FORMATS = ("fc-solve", "tsv", "json", "solvitaire", "picture")
DIFFICULTIES = ("easy", "medium", "hard", "winnable")

# A deal, and what else JSON says of it.
_Entry = tuple[NamedDeal | BadDeal, dict[str, object]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deals(parser, optional=True)
    options.add_rules(parser)
    parser.add_argument(
        "--format",
        choices=FORMATS,
        default="fc-solve",
        help="Freecell Solver's text (the default), a deal list, a JSON object on each line, "
        "Solvitaire's JSON, or the cards as they lie on the table",
    )
    pack = parser.add_argument_group("winnable deals, in place of DEALS")
    options.add_daily(pack, "the deal")
    pack.add_argument(
        "--difficulty",
        choices=DIFFICULTIES,
        help="a pack of that grade, or with 'winnable' of any; JSON adds their solutions",
    )
    pack.add_argument(
        "--count", type=options.positive_int, metavar="N", help="the size of a pack (default: 1)"
    )
    pack.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same pack")
    pack.add_argument(
        "--fair", action="store_true", help="in Scorpion, only deals that the fair hints win"
    )


def run(args: argparse.Namespace) -> int:
    if sum(map(bool, (args.deals, args.difficulty, args.daily))) != 1:
        raise InputError("deal needs either DEALS, such as 116, or --difficulty, or --daily")
    if not args.difficulty and (args.count, args.seed, args.fair) != (None, None, False):
        raise InputError("--fair, --count and --seed are for a pack: they need --difficulty")
    entries = ((deal, {}) for deal in deal_options.read_deals(args)) if args.deals else _found(args)
    head = list(islice(entries, 2))
    # One board stands bare, for Freecell Solver reads no titles. Several have to be told apart.
    has_titles = len(head) > 1 and args.format in ("fc-solve", "picture")
    status = 0
    for deal, members in chain(head, entries):
        if isinstance(deal, BadDeal):
            complain(deal.error)
            status = 2
        else:
            text = _text(deal, members, args.format)
            sys.stdout.write(f"# {printable(deal.name)}\n{text}\n" if has_titles else text)
            # A file or a pipe gets the board and nothing else, for a program will read it.
            if args.deals and len(head) == 1 and sys.stdout.isatty():
                sys.stdout.write(footnotes.note(deal))
    return status


def _found(args: argparse.Namespace) -> Iterator[_Entry]:
    from simplesimon.coach import daily_deal, pack  # Printing boards needs no solver.

    game = deal_options.game(args)
    if args.daily:
        yield daily_deal(args.daily, game=game), {"date": args.daily.isoformat()}
        return
    for deal in pack(args.difficulty, args.count or 1, seed=args.seed, fair=args.fair, game=game):
        yield NamedDeal(deal.name, deal.position), deal.to_dict() | game_members(game)
        sys.stdout.flush()  # The next one may take a while.


def _text(deal: NamedDeal, members: dict[str, object], form: str) -> str:
    match form:
        case "tsv":
            return row_text(deal) + "\n"
        case "json":
            return json.dumps({"deal": deal.name, **deal.position.to_dict(), **members}) + "\n"
        case "solvitaire":
            return board_json(deal.position) + "\n"
        case "picture":
            return "\n".join(picture_lines(deal.position, card_style())) + "\n"
    return board_text(deal.position)
