"""The JavaScript rules are those of Python, word for word."""

import random
from contextlib import suppress

from js.node import page_position, run_js
from js.tables import positions, winnable_scorpions

from simplesimon import IllegalMoveError, InputError, Position, deal, solve
from simplesimon.cards import DECK
from simplesimon.coach import choices
from simplesimon.coach.commentary import suits_cleared, with_card_names
from simplesimon.games import game_named


def each_position(expression, cases):
    """Its value for each `position` with its `args`, or the reason why a move is illegal."""
    body = f"""return input.map(([board, ...args]) => {{
      const position = new Position(board);
      try {{
        return {expression};
      }} catch (error) {{
        if (error instanceof module.IllegalMoveError) return error.message;
        throw error;
      }}
    }});"""
    return run_js("index.js", body, [[page_position(board), *args] for board, *args in cases])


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
    }


def judgement(position, card, target, supermoves):
    try:
        choice = choices.choose(position, card, target, supermoves=supermoves)
    except IllegalMoveError as error:
        return with_card_names(str(error))
    return played(position, choice.steps)[0]


def test_the_same_moves_supermoves_and_finish_in_the_same_order():
    answers = each_position("position.choices()", zip(positions()))
    for position, answer in zip(positions(), answers, strict=True):
        assert set(answer["free"]) <= set(answer.pop("liftable"))
        assert answer == options(position), position
    finished = {each.game.family for each in positions() if choices.tidy_up(each)}
    assert finished == {"simple-simon", "scorpion"}
    assert max(len(move["steps"]) for answer in answers for move in answer["moves"]) > 10


def test_the_same_judgements_in_the_same_words():
    draws = random.Random(1)
    cases = []
    for position in positions():
        near_ends = [card for column in position.columns for card in column[-4:]]
        for card in [draws.choice(DECK), *draws.sample(near_ends, min(7, len(near_ends)))]:
            target = draws.choice([None] * 4 + [*range(-1, position.game.width + 1)])
            cases.append((position, card, target, draws.random() < 0.8))
    asked = [
        (position, {"card": str(card), "to": None if to is None else to + 1}, {"supermoves": may})
        for position, card, to, may in cases
    ]
    assert each_position("position.choose(...args)", asked) == [judgement(*c) for c in cases]


def test_wins_replay_step_by_step():
    starts = [deal(1), deal(116), deal(116, rules="kpat"), *winnable_scorpions(4)]
    wins = [(start, solve(start).moves) for start in starts]
    asked = [(start, [move.brief() for move in moves]) for start, moves in wins]
    for win, answer in zip(wins, each_position("position.replay(...args)", asked), strict=True):
        steps, end = played(*win)
        assert (answer["steps"], answer["position"]) == (steps, page_position(end))


def test_positions_have_the_same_moves_and_are_written_alike():
    expression = """[position.legalMoves(), position.legalMoves().slice(-3).map(
        (move) => `${position.play(move)}`), position.toJSON(), position.clearedSuits]"""
    dealt = deal(1, game="scorpion")
    tables = [*positions(), Position(dealt.columns, game="scorpion", reserve=dealt.reserve)]
    assert each_position(expression, zip(tables)) == [
        [
            [move.to_dict() for move in each.legal_moves()],
            [str(each.play(move)) for move in each.legal_moves()[-3:]],
            each.to_dict(),
            each.cleared_suits,
        ]
        for each in tables
    ]


def test_the_same_names_of_rules():
    names = ["standard", "KPat", "pysolfc", "aisleriot", "late-reserve, suits-stay", "constructor"]
    names += ["aisleriot,pysolfc", "standard,kpat", "", "kpat,suits-may-stay"]
    cases = [(game, rules) for game in ("simple-simon", "scorpion") for rules in names]

    def named(game, rules):
        with suppress(InputError):
            return game_named(game, rules).rules

    body = """return input.map((names) => {
      try {
        return module.gameNamed(...names).rules;
      } catch (error) {
        return error instanceof module.InputError ? null : `${error}`;
      }
    });"""
    assert run_js("index.js", body, cases) == [named(*case) for case in cases]
