"""Plans, reviews and puzzles are Python's."""

import datetime

from js.node import with_solver
from teaching.games import careless_game, winnable_deals

from simplesimon import daily_puzzle, deal, plan, puzzles, review, solve


def entries(moves):
    return [move.to_dict() for move in moves]


def test_plans_and_reviews_are_pythons():
    starts = [*winnable_deals("simple-simon", 6), *winnable_deals("scorpion", 6)]
    games = [(start, careless_game(start, 1) or []) for start in starts]
    games += [(deal(6), []), (deal(116), solve(deal(116), quick=True).moves)]
    body = """
    const both = async (game) => [await simon.review(...game), simon.plan(...game)];
    return Promise.all(input.map(both));
    """
    assert with_solver(body, [[start.to_dict(), entries(moves)] for start, moves in games]) == [
        [review(*game).to_dict(), [aim.to_dict() for aim in plan(*game)]] for game in games
    ]


def test_puzzles_are_pythons_and_judge_an_answer():
    body = """
    const found = [...(await simon.puzzles(8, { seed: 1 })), await simon.dailyPuzzle("2027-01-01")];
    found.push(...(await simon.puzzles(1, { seed: 2, level: 2, game: "scorpion" })));
    return Promise.all(found.map(async ({ position, ...puzzle }) => [
      puzzle,
      await simon.solvesPuzzle(puzzle, puzzle.moves),
      await simon.solvesPuzzle(puzzle, puzzle.moves.slice(0, -1)),
    ]));
    """
    expected = [*puzzles(8, seed=1), daily_puzzle(datetime.date(2027, 1, 1))]
    expected += puzzles(1, seed=2, level=2, game="scorpion")
    assert with_solver(body, None) == [[each.to_dict(), True, False] for each in expected]
