"""`simplesimon play`: serves the game and opens it."""

import argparse
import sys
import threading
import webbrowser
from urllib.parse import urlencode

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.deals import NamedDeal, parse_range
from simplesimon.errors import InputError
from simplesimon.games import game_named
from simplesimon.games.simple_simon.solvitaire import SOLVITAIRE

# Browsers keep saved games by address, so the port must be the same each time.
DEFAULT_PORT = 8052


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deal_options.add_deal(parser, optional=True)
    options.add_rules(parser)
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets a phone join (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help="the port to listen on; 0 takes any free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let pages of this origin, such as http://localhost:3000, call the HTTP API; "
        "it may be given several times (default: none)",
    )
    parser.set_defaults(takes_unknown=True)
    parser.epilog = (
        "Without a DEAL the last game is resumed. A board of Scorpion may have ?? for its hidden "
        "cards: the page asks for each when it appears."
    )


def run(args: argparse.Namespace) -> int:
    deal = None if args.deal is None else deal_options.read_one_deal(args)
    query = _query(args, deal)
    # Slow to load, so not before the deal is known to be good.
    from simplesimon.web import create_app, server

    app = create_app(allow_origins=args.allow_origin)
    with server.listen(args.host, args.port) as listener:
        url = server.local_url(listener) + query
        print(f"{deal_options.game(args).family_title} is at {url}")
        for other in server.network_urls(*listener.getsockname()[:2]):
            print(f"On a phone on the same network, open {other}{query}")
        print(footnotes.note(deal) if deal else "", end="", flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve(app, listener)
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _query(args: argparse.Namespace, deal: NamedDeal | None) -> str:
    """The part of the page's address that names the game and the deal."""
    game = deal.position.game if deal else deal_options.game(args)
    if game is SOLVITAIRE:
        raise InputError(f"the game cannot be played by the rules {game.rules}")
    members = {} if game.family == game_named().family else {"game": game.family}
    if game.rules != "standard" or args.rules:
        members["rules"] = game.rules
    if deal:
        members |= _deal_members(args.deal, deal)
    return f"?{urlencode(members, safe=',')}" if members else ""


def _deal_members(word: str, deal: NamedDeal) -> dict[str, str]:
    name, position = deal
    if position.is_won:
        raise InputError(f"{name}: this board is already won")
    if parse_range(word, position.game):
        return {"deal": name}
    board = str(position)
    # Bare cards have a form that needs no escapes.
    return {
        "board": board if position.game.hides_cards else board.replace(" ", "").replace("/", "-")
    }
