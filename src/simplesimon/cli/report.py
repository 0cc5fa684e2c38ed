"""`simplesimon report`: the figures of a study, in the terminal and in files."""

import argparse
import json
import sys
from pathlib import Path

from simplesimon.cli import options
from simplesimon.errors import InputError
from simplesimon.formats.text import printable
from simplesimon.study.folder import shown
from simplesimon.study.report import places
from simplesimon.study.report.figures import Figures
from simplesimon.study.reporting import print_rows, report_study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        f"It writes {places.PAGE}, {places.MARKDOWN}, and the folder {places.EXTRAS} with the "
        "plots and the figures."
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="a study, finished or not")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--csv",
        nargs="?",
        const="-",
        metavar="FILE",
        help="export the rows to FILE, or print them in place of the figures",
    )
    parser.add_argument(
        "--partial", action="store_true", help="let --csv export a study that lacks some rows"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=f"where to write the report (default: DIR/{places.DEFAULT})",
    )
    parser.add_argument(
        "--plots",
        choices=places.PLOT_FORMATS,
        default="svg",
        help="the format of the plots' files (default: %(default)s)",
    )
    options.add_force(parser)


def run(args: argparse.Namespace) -> int:
    if args.json and args.csv == "-":
        raise InputError("--json and --csv cannot both be printed: give --csv a file")
    if args.csv == "-":
        print_rows(args.folder, sys.stdout, partial=args.partial)
        return 0
    figures = report_study(
        args.folder,
        args.out,
        plots=args.plots,
        csv=args.csv,
        partial=args.partial,
        force=args.force,
    )
    print(f"{json.dumps(figures.to_dict())}\n" if args.json else _text(figures), end="", flush=True)
    page = shown((args.out or args.folder / places.DEFAULT) / places.PAGE)
    beside = f"{places.MARKDOWN} and the folder {places.EXTRAS}"
    print(f"Wrote {page}, with {beside} beside it.", file=sys.stderr)
    return 0


def _text(figures: Figures) -> str:
    """Captured, not printed: at a closed pipe Rich would end the program with status 1."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from simplesimon.study.report import provenance, wording

    console = Console(markup=False, highlight=False, emoji=False)

    def title(text: str) -> None:
        console.print(f"\n{text}", style="bold")

    def show(content: wording.TextTable) -> None:
        first, *others = content.heads
        columns = [Column(head, justify="right", overflow="fold") for head in others]
        table = Table(
            Column(first, overflow="fold"), *columns, box=box.SIMPLE_HEAD, show_edge=False
        )
        for row in content.rows:
            table.add_row(*map(printable, row))
        title(content.title)
        console.print(table)
        if content.note:
            console.print(printable(content.note), style="dim")

    with console.capture() as captured:
        console.print(printable(f"A study of {wording.subject(figures)}."), soft_wrap=True)
        for warning in wording.warnings(figures):
            console.print(warning, style="bold yellow")
        if figures.deals:
            show(wording.verdicts(figures))
            console.print(
                f"\n{wording.links(figures)}\n{printable(wording.no_first_move(figures))}"
            )
            show(wording.effort(figures))
            if figures.unwinnable:
                show(wording.deaths(figures))
            for feature in figures.win_rate_by:
                show(wording.win_rate(figures, feature))
            show(wording.hardest(figures))
        title("How it was measured")
        for name, fact in provenance.facts(figures).items():
            console.print(printable(f"{name}: {fact}"))
        show(provenance.runs(figures))
        title("To repeat it")
        console.print("\n".join(figures.commands), soft_wrap=True)
        title("Limits")
        console.print("\n".join(f"- {limit}" for limit in provenance.limits(figures)))
    return captured.get()
