"""`simplesimon puzzles`: short positions from real deals, each with a goal."""

import argparse
import json
from collections.abc import Iterable, Iterator

from simplesimon.cli import deal_options, options
from simplesimon.cli.terminal import card_style
from simplesimon.coach import Puzzle, daily_puzzle, puzzles
from simplesimon.coach.exercises import LEVELS
from simplesimon.errors import InputError
from simplesimon.formats.pictures import picture_lines
from simplesimon.formats.solutions import move_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=options.positive_int, metavar="N", help="how many (default: 1)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same ones")
    parser.add_argument("--level", type=int, choices=LEVELS, help="1 is the easiest (default: any)")
    options.add_daily(parser, "in place of those: the puzzle")
    deal_options.add_game(parser)
    parser.add_argument("--moves", action="store_true", help="show a solution under each puzzle")
    parser.add_argument(
        "--json", action="store_true", help="one JSON object a line, with a solution's moves"
    )


def run(args: argparse.Namespace) -> int:
    for index, puzzle in enumerate(_chosen(args)):
        if args.json:
            text = json.dumps(puzzle.to_dict())
        else:
            text = "\n" * bool(index) + "\n".join(_lines(puzzle, args.moves))
        print(text, flush=True)
    return 0


def _chosen(args: argparse.Namespace) -> Iterable[Puzzle]:
    if args.daily is None:
        return puzzles(args.count or 1, seed=args.seed, level=args.level, game=args.game)
    if (args.count, args.seed, args.level) != (None, None, None):
        raise InputError("a day has one puzzle: --daily takes no --count, --seed or --level")
    return [daily_puzzle(args.daily, game=args.game)]


def _lines(puzzle: Puzzle, with_moves: bool) -> Iterator[str]:
    show = card_style()
    yield f"Puzzle {puzzle.name}, level {puzzle.level}: {puzzle.goal}\n"
    yield from picture_lines(puzzle.position, show)
    if with_moves:
        yield ""
        yield from move_lines(puzzle.position, puzzle.moves, show)
