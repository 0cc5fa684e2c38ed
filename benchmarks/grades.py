"""Do the grades mean anything? A simple player, who has no solver, tries each graded deal.

scripts/uv run --extra study python benchmarks/grades.py --game GAME
"""

import argparse
from collections import defaultdict
from typing import get_args

from simplesimon import deal
from simplesimon.coach import Difficulty, grade
from simplesimon.players import player_named, wins
from simplesimon.study.statistics import wilson

# How many deals give about 1,400 winnable ones.
USUAL_COUNTS = {"simple-simon": 1500, "scorpion": 11_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=USUAL_COUNTS, default="simple-simon")
    parser.add_argument("--first", type=int, default=10_001, help="the first deal")
    parser.add_argument("--deals", type=int)
    args = parser.parse_args()

    outcomes: dict[str, list[bool]] = defaultdict(list)
    for number in range(args.first, args.first + (args.deals or USUAL_COUNTS[args.game])):
        position = deal(number, game=args.game)
        found = grade(position, timeout=60)
        won = found.verdict == "winnable" and wins(position, player_named("simple", position.game))
        outcomes[found.difficulty or found.verdict].append(won)

    print("| Grade | Deals | Won by the simple player | 95% interval |\n|---|---|---|---|")
    for name in get_args(Difficulty):
        games = outcomes.pop(name)
        low, high = wilson(sum(games), len(games))
        print(
            f"| {name} | {len(games)} | {sum(games) / len(games):.1%} | {low:.1%} to {high:.1%} |"
        )
    print("\nNot graded:", {verdict: len(games) for verdict, games in outcomes.items()})


if __name__ == "__main__":
    main()
