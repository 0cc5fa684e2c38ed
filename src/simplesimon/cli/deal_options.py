"""The arguments that name deals, which every command shares, and the reading of them."""

import argparse
import os
from collections.abc import Iterator

from simplesimon import sources
from simplesimon.deals import BadDeal, NamedDeal
from simplesimon.errors import InputError
from simplesimon.formats.options import FACE_DOWN, LAYOUTS, ReadOptions
from simplesimon.games import GAMES, Game, game_named

_ABOUT = """\
How to name a deal:

116, ms116     PySolFC's game (a bare number from 32000 up is PySolFC's)
kpat:40000     KPat's game, which is ms40000
legacy:40000   the old PySol's game
solvitaire:97  Solvitaire's seed
1-5000         a range, also of the others: ms1-5000
FILE or -      a board, a list of deals, or a game saved by KPat
FILE:NAME      one deal of a list
DIR, DIR:NAME  every deal of a study, or one
'AS 2H/KD/...' a board on one line, with / between its columns

A board has a column on each line, buried card first, and ':' for an empty
one. This is deal 116. A picture with the columns running down reads too.

    AD QS 4D 3H 9D TS 2S AS
    5D AH 5H 2H 2D JH JD QC
    KC 9C 2C 3C 7D 4S 5S 7S
    7C 8C 6H 8D 9H QD 3S
    KH KS 6C 6D 4H 9S
    TH AC JS 7H 8S
    TD 6S 4C 3D
    5C JC TC
    QH KD
    8H

In Scorpion, write a face-down card as <JD>, and add 'Reserve: 9C 2H 6H'.
For `hint`, ?? is such a card that you do not know."""


def add_deals(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    """Add DEALS, as `args.deals`, with the options that say how to read a board."""
    _add(parser, "deals", "*" if optional else "+", "any number of deals, named as below")


def add_deal(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    """Add DEAL, as `args.deal`, with the options that say how to read a board."""
    _add(parser, "deal", "?" if optional else None, "one deal, named as below")


def add_game(parser: argparse._ActionsContainer) -> None:
    families = list(dict.fromkeys(each.family for each in GAMES))
    parser.add_argument(
        "--game", choices=families, default=families[0], help="(default: %(default)s)"
    )


def game(args: argparse.Namespace) -> Game:
    """The game that --game names, under any --rules."""
    return game_named(args.game, args.rules)


def reading(args: argparse.Namespace) -> ReadOptions:
    options = ReadOptions.of(args.game, args.layout, args.face_down, args.rules)
    return options._replace(takes_unknown=args.takes_unknown)


def read_deals(args: argparse.Namespace) -> Iterator[NamedDeal | BadDeal]:
    for word in args.deals:
        yield from _deals(word, args)


def read_one_deal(args: argparse.Namespace) -> NamedDeal:
    """The deal of a command that takes DEAL, or the first word of one that takes DEALS."""
    word = args.deal if "deal" in args else args.deals[0]
    return sources.only_deal(word, _deals(word, args))


def _deals(word: str, args: argparse.Namespace) -> Iterator[NamedDeal | BadDeal]:
    options = reading(args)
    path, _ = sources.split_at_name(word) or (word, None)
    in_study = None
    try:
        if os.path.isdir(path):  # noqa: PTH112
            from simplesimon.study.lookup import deals_in  # It loads slowly.

            in_study = deals_in(word, args.game, args.rules)
        yield from in_study or sources.read_deals([word], options)
    except InputError as error:
        yield BadDeal(word, str(error))


def _add(parser: argparse.ArgumentParser, name: str, count: str | None, summary: str) -> None:
    parser.set_defaults(help_ending=_ABOUT, takes_unknown=False)
    group = parser.add_argument_group("deals")
    group.add_argument(name, nargs=count, metavar=name.upper(), help=summary)
    add_game(group)
    group.add_argument(
        "--layout",
        choices=LAYOUTS,
        help="whether each line of a board is a column, or a row of columns that run down",
    )
    group.add_argument(
        "--face-down",
        choices=FACE_DOWN,
        help="for fresh Scorpion deals that mark no card: whether the usual twelve lie face down",
    )
