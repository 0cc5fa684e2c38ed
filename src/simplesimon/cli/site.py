"""`simplesimon site`: writes the game as static files."""

import argparse

from simplesimon.cli.options import add_force
from simplesimon.formats.text import printable
from simplesimon.site import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="where to write; it is made if need be")
    add_force(parser)


def run(args: argparse.Namespace) -> int:
    start = write_site(args.folder, force=args.force)
    print(f"The game starts at {printable(str(start))}. Any web server can serve that folder.")
    return 0
