"""Hints, turning points and the dealer give the answers of Python."""

import datetime

from js.node import call_solver, page_position, with_solver
from js.tables import careless_line, careless_scorpion, winnable_scorpions

from simplesimon import daily_deal, deal, grade, hint, pack, solve, turning_point

GAMES = ("simple-simon", "scorpion")


def as_given(name, position):
    return {"name": name, **position.to_dict(), "position": page_position(position)}


def entries(moves):
    return [move.to_dict() for move in moves]


def test_numbered_deals_get_their_usual_names():
    assert call_solver("numberedDeal", [["#ms0116"], ["kpat:40000", {"game": "scorpion"}]]) == [
        as_given("ms116", deal(116)),
        as_given("ms40000", deal("ms40000", game="scorpion")),
    ]


def test_daily_deals():
    days = [(datetime.date(2027, 1, day), game) for day in range(1, 4) for game in GAMES]
    assert call_solver("dailyDeal", ([str(day), {"game": game}] for day, game in days)) == [
        as_given(*daily_deal(day, game=game)) for day, game in days
    ]


def test_random_deals_have_their_grade():
    asked = [(level, {"game": game}) for level in ("easy", "hard") for game in GAMES]
    for (level, options), found in zip(asked, call_solver("randomDeal", asked), strict=True):
        position = deal(found["name"], **options)
        assert found == as_given(found["name"], position)
        assert grade(position).difficulty == level


def test_packs():
    asked = [("hard", 3, {"seed": 1}), ("easy", 2, {"seed": -26, "game": "scorpion"})]
    assert call_solver("pack", asked) == [
        [
            as_given(each.name, each.position) | {"difficulty": level, "moves": entries(each.moves)}
            for each in pack(level, count, **options)
        ]
        for level, count, options in asked
    ]


def test_hints_are_those_of_hint_json():
    positions = [deal(116), deal(6), *winnable_scorpions(3), *map(careless_scorpion, range(12))]
    asked = [(each.to_dict(), {"all": index < 3}) for index, each in enumerate(positions)]
    expected = [hint(each, **options) for each, (_, options) in zip(positions, asked, strict=True)]
    assert call_solver("hint", asked) == [
        each.to_dict() | {"line": entries(each.line)} for each in expected
    ]


def test_given_moves_get_the_comments_of_a_solve():
    body = """
    return Promise.all(input.map(async (board) => {
      const { moves } = await simon.solve(board, { explain: true });
      const bare = moves.map(({ why, ...move }) => move);
      return [moves, simon.commentOn(board, bare)].map((line) => line.map(({ why }) => why));
    }));
    """
    starts = [deal(116), *winnable_scorpions(1)]
    answers = with_solver(body, [each.to_dict() for each in starts])
    for start, (explained, commented) in zip(starts, answers, strict=True):
        assert explained == commented
        assert len(commented) == len(solve(start).moves)
        assert commented[0] == hint(start).reason


def test_turning_points():
    games = [(deal(116), careless_line(deal(116), seed)) for seed in range(8)]
    games += [(deal(6), []), (deal(116), [])]
    points = [turning_point(*game) for game in games]
    assert sum(bool(point and point.move) for point in points) > 2
    asked = ([start.to_dict(), entries(moves)] for start, moves in games)
    assert call_solver("turningPoint", asked) == [
        point
        and {
            "movesBefore": point.moves_before,
            "position": point.position and page_position(point.position),
            "move": point.move and point.move.to_dict(),
            "proved": point.proved,
        }
        for point in points
    ]
