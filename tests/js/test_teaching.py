"""Plans, reviews and puzzles are Python's."""

import datetime

from formats.writing import kpat_save
from js.node import with_solver
from teaching.games import careless_game, winnable_deals
from teaching.saves import lost_save

from simplesimon import daily_puzzle, deal, plan, puzzles, read_game, review, solve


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


def test_kpats_saves_are_read_as_in_python():
    saves = [lost_save(0), lost_save(2), kpat_save(deal(116), solve(deal(116)).moves)]
    body = """
    return Promise.all(input.map(async (text) => {
      const { start, moves, undone } = simon.parseGame(text);
      const line = [...moves, ...undone];
      const { mistakes } = await simon.review(start, line, { maxPositions: 100000 });
      const numbers = mistakes.map(({ number }) => line[number - 1].number);
      return [start.toJSON(), line, moves.length, numbers];
    }));
    """
    assert with_solver(body, saves) == [
        [
            game.start.to_dict(),
            [
                step.to_dict() | {"number": turn.number}
                for turn in game.turns
                for step in turn.steps
            ],
            len(game.single_moves()),
            [mistake.number for mistake in review(game, max_positions=100_000).mistakes],
        ]
        for game in map(read_game, saves)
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
