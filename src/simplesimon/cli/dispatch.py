"""Picks the command that the first word names, and gives it its arguments."""

import argparse
import importlib
import sys
from collections.abc import Mapping, Sequence
from typing import NoReturn

from simplesimon.cli.terminal import HelpFormatter
from simplesimon.formats.text import printable

_EXAMPLES = """examples:
  simplesimon play             play in a browser
  simplesimon solve 116        show how to win PySolFC's deal 116
  simplesimon solve 1-5000     say which of these deals can be won
  simplesimon hint my.board    show the next move in a position

'simplesimon COMMAND --help' describes a command."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It quotes the user's words as they came.

    def format_help(self) -> str:
        """A long text that a command sets as `help_ending` comes last, and is not wrapped."""
        ending = self.get_default("help_ending")
        return super().format_help() + (f"\n{ending}\n" if ending else "")


def run_command(commands: Mapping[str, str], argv: Sequence[str] | None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if not words or words[0] not in commands:
        overview = _overview(commands)
        overview.parse_args(words)  # Exits for --help, --version and an unknown command.
        overview.print_help(sys.stderr)
        return 2
    name, *arguments = words
    command = importlib.import_module(f"simplesimon.cli.{name}")
    parser = _Parser(
        prog=f"simplesimon {name}",
        description=commands[name],
        allow_abbrev=False,
        formatter_class=HelpFormatter,
    )
    command.add_arguments(parser)
    args, left_over = parser.parse_known_args(arguments)
    if left_over:
        args = parser.parse_intermixed_args(arguments)  # As in "solve 1 --json 2".
    return int(command.run(args))


def _overview(commands: Mapping[str, str]) -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = _Parser(
        prog="simplesimon",
        description="An exact solver, checker, study and game for Simple Simon and Scorpion.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('simplesimon')}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in commands.items():
        choices.add_parser(name, help=summary)
    return parser
