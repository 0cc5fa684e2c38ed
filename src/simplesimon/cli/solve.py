"""`simplesimon solve`: a verdict for each deal, and the way to win it."""

import argparse
from collections.abc import Iterable
from itertools import chain, islice

from simplesimon.cli import deal_options, options
from simplesimon.cli.listing import UNKNOWN, Listing
from simplesimon.cli.solve_answers import NOT_FOR_FC_SOLVE, Answerer, suits_fc_solve
from simplesimon.cli.terminal import complain
from simplesimon.errors import InputError
from simplesimon.formats.solutions import thoughtful
from simplesimon.formats.text import printable
from simplesimon.sources import STDIN, BadDeal, DealRange, NamedDeal, count_deals, parse_range

FORMATS = ("text", "json", "fc-solve")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deals(parser)
    options.add_rules(parser)
    options.add_jobs(parser)
    length = parser.add_argument_group("length of a solution (default: shortened)")
    effort = length.add_mutually_exclusive_group()
    effort.add_argument("--quick", action="store_true", help="take the first win found")
    effort.add_argument(
        "--shortest",
        action="store_true",
        help="go on shortening, and prove how many moves are needed at least",
    )
    output = parser.add_argument_group("output")
    form = output.add_mutually_exclusive_group()
    form.add_argument("--format", choices=FORMATS, default="text", help="(default: %(default)s)")
    form.add_argument(
        "--json",
        dest="format",
        action="store_const",
        const="json",
        help="one JSON object for each deal, a line each",
    )
    output.add_argument(
        "--moves",
        action="store_true",
        help="show the board and moves of each of several deals, not only its verdict",
    )
    proof = output.add_mutually_exclusive_group()
    proof.add_argument(
        "--certificate",
        metavar="FILE",
        help="if the deal is lost, write a proof that 'simplesimon verify' checks",
    )
    proof.add_argument(
        "--certificates", metavar="DIR", help="write such a proof for each deal that is lost"
    )
    options.add_force(output)
    options.add_budget(parser)
    parser.epilog = (
        "Exit status: 0 if every deal got a verdict, 1 if one is unknown, 2 if one is unreadable."
    )


def run(args: argparse.Namespace) -> int:
    if args.format == "fc-solve" and not suits_fc_solve(deal_options.game(args)):
        raise InputError(NOT_FOR_FC_SOLVE)
    if args.certificate is not None:
        return _solve_and_certify(args)
    if args.certificates is not None:
        from simplesimon.cli.solve_proofs import make_folder  # Solving starts sooner without it.

        make_folder(args.certificates)
    deals = deal_options.read_deals(args)
    head = list(islice(deals, 1))
    # A program that feeds us rows may wait for each answer before it sends the next row.
    is_dialogue = args.format == "json" and STDIN in args.deals and head and head[0].name != STDIN
    if not is_dialogue:
        head += islice(deals, 1)
        if len(head) == 1:
            return Answerer(args, is_single=True)(head[0]).show()
    return _solve_several(chain(head, deals), args)


def _solve_and_certify(args: argparse.Namespace) -> int:
    from simplesimon.cli.solve_proofs import certify, checked_place

    if len(args.deals) > 1:
        raise InputError("--certificate takes one deal at a time; --certificates DIR takes many")
    if args.certificate in ("", STDIN):
        raise InputError("--certificate needs the name of a file")
    path = checked_place(args, args.certificate)
    deal = deal_options.read_one_deal(args)
    answerer = Answerer(args, is_single=True)
    result = answerer.solve(deal)
    status = answerer.describe(deal, result).show()
    if result.verdict != "unwinnable":
        complain(
            f"no certificate was written: only a loss has one, and the verdict is {result.verdict}"
        )
    elif fault := certify(deal, result, path, args, answerer.cancel):
        complain(fault)
        return 1
    elif args.format == "text":
        print(f"The proof is in {printable(args.certificate)}; 'simplesimon verify' checks it.")
    return status


def _solve_several(deals: Iterable[NamedDeal | BadDeal], args: argparse.Namespace) -> int:
    answerer = Answerer(args, is_single=False)
    listing = Listing(
        outcomes=("winnable", "unwinnable", UNKNOWN),
        total=count_deals(args.deals),
        jobs=args.jobs,
        is_for_people=args.format == "text",
        remark=thoughtful(deal_options.game(args)),
    )
    needs_no_boards = (answerer.is_brief or args.format == "json") and args.certificates is None
    if answerer.is_quick and needs_no_boards and (ranges := _plain_ranges(args)):
        from simplesimon.cli.solve_ranges import list_ranges

        return list_ranges(ranges, answerer, listing, args)
    return listing.show(answerer, deals, answerer.cancel.cancel)


def _plain_ranges(args: argparse.Namespace) -> list[DealRange]:
    """The DEALS, if all are sound and in their usual spelling, so that no message is due."""
    try:
        ranges = [parse_range(word, deal_options.game(args)) for word in args.deals]
    except InputError:
        return []
    return [each for each in ranges if each] if list(map(str, ranges)) == args.deals else []
