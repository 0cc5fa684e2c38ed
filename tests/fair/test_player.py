"""The fair player: it does not peek, proves what it says, and is exact with few cards hidden."""

import random
from itertools import islice

import pytest
from fair.expectimax import TooLargeError, chances, orders_of
from fair.games import HASTY, followed
from scorpion.tables import SWITCHED, numbered, scrambled, table

from simplesimon import BusyError, Cancel, Position, deal, fair_review, hint, pack, solve
from simplesimon.players import player_named, wins

RULES = ["standard", *SWITCHED]


def reshuffled(position, seed):
    view = position.view()
    cards = iter(random.Random(seed).sample(view.unseen, len(view.unseen)))
    columns = [[card or f"<{next(cards)}>" for card in column] for column in view.columns]
    return Position(columns, game=view.game, rules=view.rules, reserve=list(cards))


def test_a_hint_is_the_same_whatever_is_hidden():
    for seed, (position, found) in enumerate(followed(numbered(5), all=True, **HASTY)):
        assert hint(reshuffled(position, seed), fair=True, all=True, **HASTY) == found
        assert hint(position.view(), **HASTY) == found._replace(options=None)
        assert sorted(option.move for option in found.options) == sorted(position.legal_moves())
        if found.move:
            assert found.options[0] == (found.move, found.chance, False)


def gambles(rules):
    """Small views, with the chance of each move. Most are neither sure wins nor lost."""
    for seed in range(2000):
        view = scrambled(seed, rules).view()
        if not 2 <= len(view.unseen) <= 4 or len(solve(view.stand_in, quick=True).moves) > 10:
            continue
        if 0 < hint(view).chance < 1 or seed % 40 == 0:
            try:
                yield view, chances(view, most=60)
            except TooLargeError:
                continue


@pytest.mark.parametrize("rules", RULES)
def test_with_few_cards_hidden_it_plays_as_expectimax_does(rules):
    count = 5 if rules == "standard" else 2
    cases = list(islice(gambles(rules), count))
    assert len(cases) == count
    for view, expected in cases:
        found, best = hint(view, all=True), max(expected.values(), default=float(view.is_won))
        assert {move: chance for move, chance, _ in found.options} == pytest.approx(expected)
        assert found.chance == pytest.approx(best)
        assert found.verdict == {0: "unwinnable", 1: "winnable"}.get(round(best, 9), "open")
        assert expected.get(found.move, best) == pytest.approx(best)


@pytest.mark.parametrize("rules", RULES)
def test_hints_end_and_their_verdicts_hold(rules):
    for seed in range(30):
        start = scrambled(seed, rules) if seed % 10 else numbered(seed + 5).under(rules)
        game = list(followed(start, **HASTY))
        is_won = game[-1][0].is_won
        assert game[-1][1].verdict == ("winnable" if is_won else "unwinnable")
        assert is_won or all(found.verdict != "winnable" for _, found in game)
        if not is_won:
            guesses = [reshuffled(game[-1][0], each) for each in range(10)]
            assert {solve(guess, quick=True).verdict for guess in guesses} == {"unwinnable"}


def test_a_loss_in_sight_names_the_cards_that_block_each_other():
    position = table("<KH> <3H> <6H> 5S 2S/<5H> <2H> <4H> <AH> 3S 4S AS/KS..6S/QH..7H")
    found = hint(position, fair=True)
    assert (found.verdict, found.move, found.chance) == ("unwinnable", None, 0)
    assert "the 2 of spades and the 4 of spades can never move" in found.reason
    some = islice(orders_of(position.view()), 0, None, 100)
    assert {solve(each).verdict for each in some} == {"unwinnable"}


def test_no_budget_but_positions_changes_an_answer():
    cancel = Cancel()
    cancel.cancel()
    with pytest.raises(BusyError, match="stopped"):
        hint(numbered(5).view(), cancel=cancel)
    assert hint(numbered(5).view(), max_positions=1).move in numbered(5).legal_moves()


def test_a_game_that_hides_nothing_gets_its_usual_hint():
    assert hint(deal(116), fair=True) == hint(deal(116).view()) == hint(deal(116))


def test_a_review_blames_no_hint_and_finds_luck_only_where_cards_show():
    game = list(followed(numbered(5), **HASTY))
    review = fair_review(numbered(5), [found.move for _, found in game[:-1]], **HASTY)
    assert (review.verdict, review.chance) == (game[-1][1].verdict, game[-1][1].chance)
    for judged, (before, found), (after, then) in zip(review.moves, game, game[1:], strict=False):
        shows = before.view().unseen != after.view().unseen
        luck = pytest.approx(then.chance - found.chance) if shows else 0
        assert judged == (found.move, found.chance, 0, luck, False, found.move, "", ())


def test_a_review_finds_a_mistake():
    views = (scrambled(seed).view() for seed in range(2000))
    start, options = next(
        (view.stand_in, options)
        for view in views
        if len(view.unseen) == 3
        and (options := hint(view, all=True).options)
        and options[0].chance > options[-1].chance
    )
    (judged,) = fair_review(start, [options[-1].move]).moves
    assert (judged.mistake, judged.best) == (True, options[0].move)
    assert judged.cost == pytest.approx(options[0].chance - options[-1].chance)


@pytest.mark.parametrize("rules", ["standard", "suits-stay,late-reserve"])
def test_the_hints_win_a_fair_pack(rules):
    """Under the standard rules they come from a list, which a change to the player outdates."""
    count = 10 if rules == "standard" else 1
    for packed in pack("hard", count, seed=1, fair=True, game="scorpion", rules=rules):
        assert wins(packed.position, player_named("fair", packed.position.game))
