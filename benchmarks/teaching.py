"""Do puzzles' levels mean anything, and how often does a reason point at cards?

The simple player here shares nothing with the one that sets the levels.
"""

import argparse
import random
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice, pairwise

from simplesimon import Move, Position, Puzzle, deal, hint, puzzles, review, solve, solves_puzzle
from simplesimon.coach.commentary import positions_along
from simplesimon.games import Column
from simplesimon.games.base import run_length
from simplesimon.study.statistics import wilson

GAMES = ("simple-simon", "scorpion")
TRIES = 40
# A table that looks a point worse is so many times less likely to be chosen.
AVERSION = 10
LONGEST_GAME = 60
NAMED_CARD = re.compile(r"\w+ of (clubs|diamonds|hearts|spades)")

# The columns in use. Their order does not matter.
Table = frozenset[Column]


def cards_in_the_way(puzzle: Puzzle, position: Position) -> int:
    columns = position.columns
    match puzzle.kind:
        case "empty-column":
            return min(map(len, columns))
        case "trap":
            return sum(len(c) - 1 - c.index(puzzle.card) for c in columns if puzzle.card in c)
        case "finish-suit" if position.cleared_suits == puzzle.position.cleared_suits:
            return 13 - max(map(run_length, columns))
        case "win":  # With the faults, that makes the runs.
            return sum(map(bool, columns))
        case _:
            return 0


@lru_cache(10_000)
def faults(column: Column) -> int:
    """The cards that do not lie on the next of their suit."""
    return sum(under != card + 4 for under, card in pairwise(column))


@lru_cache(1000)
def choices(puzzle: Puzzle, position: Position) -> dict[Table, tuple[int, Move, Position]]:
    """The tables that one move leads to, each with how bad it looks, and a move that gets there."""
    after = ((move, position.play(move)) for move in position.legal_moves())
    different = {frozenset(each.columns): (move, each) for move, each in after}
    return {
        table: (cards_in_the_way(puzzle, each) + sum(map(faults, table)), move, each)
        for table, (move, each) in different.items()
    }


def solves(puzzle: Puzzle, dice: random.Random) -> bool:
    """One try, which never returns to a table that it has seen."""
    position, moves = puzzle.position, []
    seen = {frozenset(position.columns)}
    for _ in puzzle.moves:
        new = [choice for table, choice in choices(puzzle, position).items() if table not in seen]
        if not new:
            break
        _, move, position = dice.choices(new, [AVERSION ** -choice[0] for choice in new])[0]
        moves.append(move)
        seen.add(frozenset(position.columns))
    return solves_puzzle(puzzle, moves)


def show_levels(game: str, how_many: int, seed: int) -> None:
    dice, levels = random.Random(seed), defaultdict(list)
    for each in puzzles(how_many, seed=seed, game=game):
        levels[each.level].append(sum(solves(each, dice) for _ in range(TRIES)) / TRIES)
    print("| Level | Puzzles | Tries that succeed | 95% interval | Solved at least once |")
    print("|---|---|---|---|---|")
    for level, shares in sorted(levels.items()):
        # Tries of one puzzle are alike, so it is the puzzles that are drawn again.
        means = [statistics.fmean(dice.choices(shares, k=len(shares))) for _ in range(1000)]
        low, *_, high = statistics.quantiles(means, n=40)
        mean, ever = statistics.fmean(shares), statistics.fmean(map(bool, shares))
        print(f"| {level} | {len(shares)} | {mean:.1%} | {low:.1%} to {high:.1%} | {ever:.0%} |")


def lost_games(game: str, first: int) -> Iterator[tuple[Position, list[Move]]]:
    """Winnable deals, each with random moves that lose it."""
    for number in count(first):
        start = position = deal(number, game=game)
        if solve(start, quick=True).verdict != "winnable":
            continue
        dice, moves = random.Random(number), list[Move]()
        while len(moves) < LONGEST_GAME and (legal := position.legal_moves()):
            moves.append(dice.choice(legal))
            position = position.play(moves[-1])
        if solve(position, quick=True).verdict == "unwinnable":
            yield start, moves


def show_reasons(game: str, how_many: int, first: int) -> None:
    named, at_once, at_end = [], [], []
    for start, moves in islice(lost_games(game, first), how_many):
        (mistake,) = review(start, moves).mistakes
        # A sentence that begins with "That" tells only what the move did.
        harm = re.sub(r"^That [^.]*\.", "", mistake.why)
        named.append(bool(NAMED_CARD.search(harm)))
        positions = positions_along(start, moves)
        at_once.append(bool(hint(positions[mistake.number], quick=True).cards))
        at_end.append(bool(hint(positions[-1], quick=True).cards))
    for title, found in (
        ("The reason for the fatal move names a card", named),
        ("The position after it lights a card", at_once),
        ("The last position lights a card", at_end),
    ):
        low, high = wilson(sum(found), len(found))
        print(f"{title}: {sum(found)} of {len(found)}, {low:.1%} to {high:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=("levels", "reasons"))
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--count", type=int, default=500, help="of puzzles, or of lost games")
    parser.add_argument("--first", type=int, default=8_000_001, help="the first deal, or the seed")
    args = parser.parse_args()
    if args.subject == "levels":
        show_levels(args.game, args.count, args.first)
    else:
        show_reasons(args.game, args.count, args.first)


if __name__ == "__main__":
    main()
