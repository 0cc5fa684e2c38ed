"""Every aim, and every excuse for a move, is checked by replaying the win."""

import re
from collections import Counter
from statistics import mean

import pytest
from teaching.games import CARD, RANK, RANKS, SUIT, card_of, cards_in, under, winnable_deals

from simplesimon import Card, IllegalMoveError, Move, deal, hint, plan, solve
from simplesimon.coach.commentary import positions_along
from simplesimon.solver.coaching import achievements


def on_table(position):
    return {card for column in position.columns for card in column}


def is_joined(position, suit, high, low):
    run = [Card(rank, suit[0].upper()) for rank in range(RANKS.index(low), RANKS.index(high))]
    return all(card in on_table(position) and under(position, card) == card + 4 for card in run)


def hidden_in(position, column):
    return len(position.face_down.intersection(position.columns[int(column) - 1]))


AIMS = {
    r"Empty column (\d+)": lambda now, first, n: not now.columns[int(n) - 1],
    f"Free {CARD}": lambda now, first, c: any(card_of(c) in each[-1:] for each in now.columns),
    f"Give {CARD} a column": lambda now, first, c: any(card_of(c) in x[:1] for x in now.columns),
    f"Sort the {SUIT}": lambda now, first, suit: suit[0].upper() in now.cleared_suits,
    f"Join the {SUIT} from the {RANK} down to the {RANK}": lambda now, _, *w: is_joined(now, *w),
    r"Turn up a card in column (\d+)": lambda now, first, n: (
        hidden_in(now, n) < hidden_in(first, n)
    ),
    "Deal the reserve": lambda now, first: not now.reserve,
    rf"Bring {CARD} to column (\d+)": lambda now, _, c, n: card_of(c) in now.columns[int(n) - 1],
    r"Bring a card to column (\d+)": lambda now, first, n: (
        len(now.columns[int(n) - 1]) > len(first.columns[int(n) - 1])
    ),
}


def wins(game, how_many):
    """Short wins from the deal, and first wins, which wander more, also from the middle."""
    for number, start in enumerate(winnable_deals(game, how_many)):
        moves = solve(start, quick=number % 10 > 0).moves
        played = number % 3 * 9
        yield positions_along(start, moves[:played])[-1], moves[played:]


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_each_aim_is_reached_by_its_moves_and_not_before(game):
    kinds = Counter()
    for start, moves in wins(game, 1000):
        position = start
        for words, steps in plan(start, moves):
            first, position = position, positions_along(position, steps)[-1]
            pattern, match = next((p, m) for p in AIMS if (m := re.fullmatch(p, words)))
            assert AIMS[pattern](position, first, *match.groups()), (start, words)
            assert not AIMS[pattern](first, first, *match.groups()), (start, words)
            assert not {*start.face_down, *start.reserve}.intersection(cards_in(words))
            assert 1 <= len(steps) <= 12
            kinds[pattern] += 1
        assert position.is_won
    assert len(kinds) >= 5


def test_a_suit_that_may_stay_is_taken_off_as_an_aim():
    start = deal(116, rules="suits-may-stay")
    words, moves = hint(start).plan[-1]
    assert re.fullmatch(f"Take off the {SUIT}", words)[1][0].upper() == moves[-1].card.suit


def test_a_hint_has_its_whole_win_in_about_ten_aims():
    hints = [hint(start) for start in winnable_deals("simple-simon", 30)]
    assert all(sum((aim.moves for aim in each.plan), ()) == each.line for each in hints)
    assert 8 <= mean(len(each.plan) for each in hints) <= 12
    assert hints[0].to_dict()["plan"][0] == hints[0].plan[0].to_dict()
    assert hint(deal(6)).plan == ()


def test_moves_that_look_wrong_are_accounted_for():
    kinds = Counter()
    for start, moves in wins("simple-simon", 1000):
        positions = positions_along(start, moves)
        for at, (move, words) in enumerate(zip(moves, achievements(start, moves), strict=True)):
            before, (card, _, target) = positions[at], move
            fills = not before.columns[target] and under(before, card) and card.rank < 13
            splits = under(before, card) == card + 4
            match = re.search(r" That (\w+) .*?(?:(\d+) moves later|after the next move)\.$", words)
            if words.endswith("for a long time, but this win can spare it."):
                empty = [each.columns.count(()) for each in positions[at : at + 14]]
                assert fills
                assert max(empty[1:]) < empty[0]
                continue
            assert match or not (fills or splits), words
            if not match:
                continue
            kinds[match[1]] += 1
            then = at + int(match[2] or 1)
            if match[1] == "fills":
                empty = [each.columns.count(()) for each in positions[at : then + 2]]
                assert fills
                assert max(empty[1:-1]) < empty[0] <= empty[-1]
            else:
                parent_is_free = any(card + 4 in column[-1:] for column in before.columns)
                assert splits if match[1] == "splits" else parent_is_free
                assert moves[then].card == card
                assert positions[then].columns[moves[then].target][-1] == card + 4
    assert {"fills", "passes"} <= kinds.keys()


def test_a_plan_is_only_for_legal_moves():
    with pytest.raises(IllegalMoveError, match="move 1"):
        plan(deal(116), [Move("8H", 9, 0)])
