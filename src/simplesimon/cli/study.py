"""`simplesimon study`: solve many deals and store a row for each."""

import argparse
import math
import sys
from functools import partial
from pathlib import Path

from simplesimon.cli import deal_options, options
from simplesimon.cli.study_progress import closing_lines, display
from simplesimon.cli.terminal import complain
from simplesimon.errors import EvidenceError, quote
from simplesimon.players import PLAYERS
from simplesimon.study.running import run_study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Run the same command again to resume. Name more deals to extend the study. "
        "Give a larger budget to retry the unknown deals."
    )
    deal_options.add_deals(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new folder, or a study's"
    )
    options.add_jobs(parser)
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="work on this Dask cluster instead of local cores"
    )
    options.add_rules(parser)
    parser.add_argument(
        "--player",
        choices=PLAYERS,
        help="also have each deal played, by the fair player of Scorpion or one without a solver",
    )
    for verdicts, default, summary in (
        ("wins", 1.0, "have the checker replay this share of the wins (default: all)"),
        ("losses", 0.0, "check the certificate of each loss, or of a sample such as 0.01 or 1%%"),
    ):
        parser.add_argument(
            f"--check-{verdicts}",
            type=_share,
            nargs="?",
            const=1.0,
            default=default,
            metavar="SHARE",
            help=summary,
        )
    options.add_budget(parser)


def _share(text: str) -> float:
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a share, such as 0.01 or 1%")
    return share


def run(args: argparse.Namespace) -> int:
    game = deal_options.game(args)
    try:
        with display() as show:
            progress = run_study(
                args.deals,
                args.out,
                game=args.game,
                rules=args.rules,
                layout=args.layout,
                face_down=args.face_down,
                jobs=args.jobs,
                scheduler=args.scheduler,
                max_positions=args.max_positions,
                timeout=args.timeout,
                memory_mb=args.memory,
                check_wins=args.check_wins,
                check_losses=args.check_losses,
                player=args.player,
                on_progress=show,
                warn=partial(print, file=sys.stderr),
            )
    except EvidenceError as error:
        complain(str(error))
        return 1
    for line in closing_lines(progress, game, args.player, args.out):
        print(line)
    return 0
