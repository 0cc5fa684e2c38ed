"""The page's rules are those of the library, word for word."""

import random

from js.node import call_js, page_position, run_js
from js.tables import careless_line, positions, winnable_scorpions

from simplesimon import IllegalMoveError, deal, solve
from simplesimon.cards import DECK
from simplesimon.coach import choices, turning_point
from simplesimon.coach.commentary import positions_along, suits_cleared, with_card_names

GAMES = "games/index.js"


def played(position, moves):
    steps = []
    for move in moves:
        before, position = position, position.play(move)
        steps.append(move.to_dict() | {"clears": list(suits_cleared(before, position))})
    return steps, position


def options(position):
    finish = choices.tidy_up(position)
    return {
        "moves": [
            move.to_dict() | {"supermove": len(steps) > 1, "steps": played(position, steps)[0]}
            for move, steps in choices.list_choices(position)
        ],
        "free": [str(card) for card in choices.free_cards(position)],
        "finish": finish and played(position, finish)[0],
        "won": position.is_won,
    }


def judgement(position, card, target, supermoves):
    try:
        choice = choices.choose(position, card, target, supermoves=supermoves)
    except IllegalMoveError as error:
        reason, steps = with_card_names(str(error)), []
    else:
        reason, (steps, position) = None, played(position, choice.steps)
    answer = {"legal": not reason, "reason": reason, "steps": steps}
    return answer | {"position": page_position(position)}


def test_the_same_moves_supermoves_and_finish_in_the_same_order():
    answers = call_js(GAMES, "options", ([page_position(each)] for each in positions()))
    for position, answer in zip(positions(), answers, strict=True):
        assert set(answer["free"]) <= set(answer.pop("liftable"))
        assert answer == options(position), position
    finished = {each.game.name for each in positions() if choices.tidy_up(each)}
    assert finished == {"simple-simon", "scorpion"}
    assert max(len(move["steps"]) for answer in answers for move in answer["moves"]) > 10


def test_the_same_judgements_in_the_same_words():
    draws = random.Random(1)
    cases = []
    for position in positions():
        near_ends = [card for column in position.columns for card in column[-4:]]
        for card in [draws.choice(DECK), *draws.sample(near_ends, min(7, len(near_ends)))]:
            target = draws.choice([None] * 4 + [*range(position.game.width + 1)])
            cases.append((position, card, target, draws.random() < 0.8))
    asked = [
        [
            page_position(position),
            {"card": str(card), "to": None if to is None else to + 1, "supermoves": supermoves},
        ]
        for position, card, to, supermoves in cases
    ]
    assert call_js(GAMES, "judgeMove", asked) == [judgement(*case) for case in cases]


def test_wins_replay_step_by_step():
    starts = [deal(1), deal(116), *winnable_scorpions(4)]
    wins = [solve(start).moves for start in starts]
    asked = [
        [page_position(start), [move.to_dict() for move in moves]]
        for start, moves in zip(starts, wins, strict=True)
    ]
    for start, moves, answer in zip(starts, wins, call_js(GAMES, "replay", asked), strict=True):
        steps, end = played(start, moves)
        assert answer == {"steps": steps, "position": page_position(end), "won": True}


def test_keys_tell_positions_apart_and_fresh_deals_are_known():
    body = "return input.map((each) => [module.keyOf(each), module.isFreshDeal(each)]);"
    deals = [deal(116), deal(1, game="scorpion")]
    tables = deals + [each.play(each.legal_moves()[0]) for each in deals] + positions()
    keys, fresh = zip(*run_js(GAMES, body, list(map(page_position, tables))), strict=True)
    assert list(keys) == [str(each).replace(" ", "").replace("/", "-") for each in tables]
    assert fresh[:4] == (True, True, False, False)


def test_the_page_finds_the_same_turning_point():
    start = deal(116)
    games = [careless_line(start, seed) for seed in range(8)]
    found = [(moves, point) for moves in games if (point := turning_point(start, moves))]
    verdicts = [
        [solve(position, quick=True).verdict for position in positions_along(start, moves)]
        for moves, _ in found
    ]
    body = "return Promise.all(input.map((v) => module.turningPoint(v.length - 1, (n) => v[n])));"
    assert len(found) > 2
    assert run_js("../page/coach/turning-point.js", body, verdicts) == [
        {"index": point.moves_before, "proved": point.proved} for _, point in found
    ]
