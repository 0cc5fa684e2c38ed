"""`simplesimon verify`: checks the evidence for a verdict, and trusts nothing of the solver."""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain, islice
from pathlib import Path

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.move_files import naming, opened
from simplesimon.cli.terminal import complain
from simplesimon.deals import BadDeal, NamedDeal
from simplesimon.errors import EvidenceError, InputError
from simplesimon.formats.disk import read_up_to
from simplesimon.formats.solutions import rules_text
from simplesimon.formats.text import counted, printable
from simplesimon.games import Game
from simplesimon.sources import STDIN
from simplesimon.verify.brute_force import DEFAULT_MAX_POSITIONS, brute_force
from simplesimon.verify.certificates import MAX_BYTES, check_certificate
from simplesimon.verify.evidence import verify_file
from simplesimon.verify.folders import certificate_name
from simplesimon.verify.solutions import check_win

_UNREADABLE = "unreadable"
_WINNABLE = "winnable"
_UNPROVED = "not proved"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s DEAL FILE [options]\n"
        "       %(prog)s DEALS DIR [options]\n"
        "       %(prog)s DEALS --brute-force [options]"
    )
    deal_options.add_deals(parser)
    evidence = parser.add_argument_group(
        "evidence",
        "FILE is a solution (our JSON or text, a study's solution cell, or Freecell Solver's "
        "output) or a certificate of loss; - reads it from standard input. DIR is a folder that "
        "'solve --certificates' wrote.",
    )
    evidence.add_argument(
        "--brute-force",
        action="store_true",
        help="in place of either: decide each deal by plain exhaustive search in Python",
    )
    evidence.add_argument(
        "--max-positions",
        type=options.positive_int,
        default=DEFAULT_MAX_POSITIONS,
        metavar="N",
        help="where --brute-force gives up on a deal (default: %(default)s)",
    )
    options.add_rules(parser)
    parser.epilog = (
        "Exit status: 0 if the evidence holds or the search ends, 1 if the evidence fails or is "
        "missing or the search gives up, 2 if the input is unreadable."
    )


def run(args: argparse.Namespace) -> int:
    if args.brute_force:
        return _search(args)
    if len(args.deals) < 2:
        raise InputError("verify needs either a FILE to check or --brute-force")
    evidence = args.deals.pop()
    if evidence != STDIN and os.path.isdir(evidence):  # noqa: PTH112 (it takes any length of name)
        return _check_folder(args, Path(evidence))
    if len(args.deals) > 1:
        raise InputError(
            f"several deals need a folder of certificates, and {printable(evidence)} is none"
        )
    if args.deals[0] == evidence == STDIN:
        raise InputError("the deal and the evidence cannot both come from standard input")
    return _check_file(evidence, args)


def _check_file(word: str, args: argparse.Namespace) -> int:
    deal = deal_options.read_one_deal(args)
    try:
        with opened(word) as file:
            verdict, summary = verify_file(deal, file, has_rules=args.rules is not None)
    except EvidenceError as error:
        status, text = 1, f"Rejected: {printable(str(error))}.\n{rules_text(deal.position.game)}."
    else:
        status, text = 0, f"Verified: the deal is {_said(verdict, deal)}. {summary}"
    print(text, footnotes.whose(deal), sep="\n", end="")
    return status


def _check_folder(args: argparse.Namespace, folder: Path) -> int:
    game = deal_options.game(args)

    def check(deal: NamedDeal) -> str:
        path = folder / certificate_name(deal)
        if os.path.lexists(path):
            outcome, words = _check_loss(deal, path)
        elif _has_a_win(deal):
            return _WINNABLE
        else:
            outcome, words = _UNPROVED, f"Not proved: there is no {path.name}, and no win is known"
        print(printable(f"{deal.name}: {words}{footnotes.own_rules(deal, game)}."), flush=True)
        return outcome

    tally, numbering = _tally(deal_options.read_deals(args), check)
    without = tally[_WINNABLE] + tally[_UNPROVED]
    if without == tally.total():
        raise InputError(f"{printable(str(folder))} holds no certificate for any of these deals")
    if tally[_WINNABLE]:
        print(
            f"Winnable, by wins that were found and replayed: {counted(tally[_WINNABLE], 'deal')}."
        )
    counts = f"{_counts(tally, 'verified', 'rejected')}, {without:,} without a certificate"
    if tally[_UNPROVED]:
        counts += f", of which {tally[_UNPROVED]:,} not proved"
    return _summarise(tally, game, numbering, counts, "rejected", _UNPROVED)


def _check_loss(deal: NamedDeal, path: Path) -> tuple[str, str]:
    try:
        with naming(printable(str(path))):
            check_certificate(deal.position, read_up_to(str(path), MAX_BYTES))
    except EvidenceError as error:
        return "rejected", f"Rejected: {error}"
    return "verified", f"Verified: the deal is {_said('unwinnable', deal)}"


def _has_a_win(deal: NamedDeal) -> bool:
    """Whether a deal needs no certificate. The solver only proposes moves, and is not trusted."""
    try:
        from simplesimon.solver import solve

        check_win(deal.position, solve(deal.position, quick=True).moves)
    except (ImportError, EvidenceError):  # An auditor may have taken the solver away.
        return False
    return True


def _search(args: argparse.Namespace) -> int:
    game = deal_options.game(args)

    def decide(deal: NamedDeal) -> str:
        verdict, seen = brute_force(deal.position, args.max_positions)
        positions = counted(seen, "position")
        reason = {
            "winnable": f"found a win after {positions}",
            "unwinnable": f"found no win in all that can be reached: {positions}",
            "unknown": f"gave up after {positions}; a larger --max-positions may decide it",
        }[verdict]
        title = printable(deal.name) if len(head) > 1 else "Verdict"
        own = footnotes.own_rules(deal, game)
        print(f"{title}: {_said(verdict, deal)}{own}. The search {reason}.", flush=True)
        if len(head) == 1:
            print(f"{rules_text(deal.position.game)}.", footnotes.whose(deal), sep="\n", end="")
        return verdict

    deals = deal_options.read_deals(args)
    head = list(islice(deals, 2))
    tally, numbering = _tally(chain(head, deals), decide)
    if len(head) == 1:
        return _status(tally, "unknown")
    return _summarise(
        tally, game, numbering, _counts(tally, "winnable", "unwinnable", "unknown"), "unknown"
    )


def _said(verdict: str, deal: NamedDeal) -> str:
    return verdict + " (thoughtful: all cards known)" * deal.position.game.hides_cards


def _tally(
    deals: Iterable[NamedDeal | BadDeal], judge: Callable[[NamedDeal], str]
) -> tuple[Counter[str], str]:
    """The outcomes, and any word on the numbering. An unreadable deal does not stop the rest."""
    tally: Counter[str] = Counter()
    numbering = ""
    for deal in deals:
        try:
            if isinstance(deal, BadDeal):
                raise InputError(deal.error)
            numbering = numbering or footnotes.numbering(deal)
            tally[judge(deal)] += 1
        except InputError as error:
            complain(str(error))
            tally[_UNREADABLE] += 1
    return tally, numbering


def _counts(tally: Counter[str], *kinds: str) -> str:
    return ", ".join(f"{tally[kind]:,} {kind}" for kind in kinds)


def _summarise(tally: Counter[str], game: Game, numbering: str, counts: str, *failures: str) -> int:
    print(f"{rules_text(game)}, unless a deal's line names others.")
    if numbering:
        print(f"{numbering}.")
    unreadable = f", {_counts(tally, _UNREADABLE)}" * (_UNREADABLE in tally)
    print(f"{counted(tally.total(), 'deal')}: {counts}{unreadable}")
    return _status(tally, *failures)


def _status(tally: Counter[str], *failures: str) -> int:
    return 2 if tally[_UNREADABLE] else int(any(tally[kind] for kind in failures))
