"""Each sentence on a fatal move is tried on all that can be reached after it."""

import re
from collections import Counter
from functools import cache

import pytest
from teaching.games import (
    CARD,
    RANK,
    RANKS,
    SUIT,
    card_of,
    cards_in,
    careless_game,
    is_winnable,
    reachable,
    under,
    winnable_deals,
)

from simplesimon import DEAL_RESERVE, Move, deal, par, parse_board, review, solve
from simplesimon.coach.commentary import comment_on_loss, positions_along
from simplesimon.solver import explore

each_game = pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
CARDS = r"((?:[Tt]he \w+ of \w+(?:, | and )?)+)"


class Blunder:
    def __init__(self, start, moves):
        *_, self.before, self.after = positions_along(start, moves)
        self.move = moves[-1]
        self.review = review(start, moves)
        (self.mistake,) = self.review.mistakes
        self.later = None

    def covered(self):
        return self.before.columns[self.move.target][-1:]

    def ends(self):
        return [column[-1].rank if column else 0 for column in self.after.columns]

    def one_stays(self, cards):
        """Whether, wherever play leads, one of the cards still lies where it does."""

        def stays(position, card):
            is_there = any(card in column for column in position.columns)
            return is_there and under(position, card) == under(self.after, card)

        assert all(under(self.after, card) != card + 4 for card in cards)
        return all(any(stays(each, card) for card in cards) for each in self.later or ())

    def each_stays(self, text):
        return all(self.one_stays([card]) for card in cards_in(text))

    def carried(self, parent, child):
        source, target = (self.before.columns[index] for index in self.move[1:])
        is_carried = parent in source[source.index(self.move.card) :]
        return is_carried and child in target and parent == child + 4


CLAIMS = {
    f"That covered the last free {RANK}": lambda it, rank: (
        it.covered()[0].rank == RANKS.index(rank) and RANKS.index(rank) not in it.ends()
    ),
    f"That covered {CARD}": lambda it, card: it.covered() == (card_of(card),),
    "That filled the last empty column": lambda it: not it.covered() and 0 not in it.ends(),
    "That filled an empty column": lambda it: not it.covered(),
    f"That sent the {SUIT} off the table too soon": lambda it, suit: (
        suit[0].upper() in set(it.after.cleared_suits) - set(it.before.cleared_suits)
    ),
    "That dealt the reserve too soon": lambda it: it.move == DEAL_RESERVE,
    f"That carried {CARD} into the column of {CARD}, which needs it": lambda it, *cards: it.carried(
        *map(card_of, cards)
    ),
    f"{CARD} needed an? {RANK} or an empty column, and now can never move": lambda it, card, rank: (
        card_of(card).rank + 1 == RANKS.index(rank) and it.one_stays([card_of(card)])
    ),
    f"Now {CARD} can never reach an empty column": lambda it, card: it.one_stays([card_of(card)]),
    f"Too little room is left now: {CARD} can never move": lambda it, c: it.one_stays([card_of(c)]),
    # Scorpion gives its reason for the loss, whose other sentences have tests of their own.
    f"{CARDS} can never be played": lambda it, cards: it.each_stays(cards),
    f"(?:So|Whenever that is done,) {CARDS} (?:cannot (?:both|all)|can never) be played": (
        lambda it, cards: it.one_stays(cards_in(cards))
    ),
    f"{CARD} can go only on {CARD}, which is covered by {CARD}": lambda it, card, parent, cover: (
        card_of(parent) == card_of(card) + 4 == under(it.after, card_of(cover))
        and it.one_stays([card_of(card)])
    ),
}


@cache
def blunders(game):
    how_many = 700 if game == "simple-simon" else 1300
    games = ((s, careless_game(s, seed)) for seed, s in enumerate(winnable_deals(game, how_many)))
    return [Blunder(start, moves) for start, moves in games if moves]


@each_game
def test_every_sentence_on_a_mistake_is_true(game):
    claims, searched = Counter(), 0
    for it in blunders(game):
        it.later = reachable(it.after, 1000) if explore(it.after, 60) else None
        searched += it.later is not None
        for sentence in it.mistake.why.removesuffix(".").split(". "):
            pattern, match = next(
                ((p, m) for p in CLAIMS if (m := re.fullmatch(p, sentence))), (None, None)
            )
            if match:
                assert CLAIMS[pattern](it, *match.groups()), (it.before, it.move, sentence)
                claims[pattern] += 1
            else:
                assert sentence in comment_on_loss(it.after).text
    assert searched > 200
    assert len(claims) >= 6


@each_game
def test_nearly_every_mistake_names_a_few_cards_that_can_be_seen(game):
    found = blunders(game)
    assert len(found) > 500
    for it in found:
        hidden = {*it.after.face_down, *it.after.reserve}
        assert not hidden & {*it.mistake.cards, *cards_in(it.mistake.why)}
        assert len(it.mistake.cards) <= 6
    assert sum(bool(cards_in(it.mistake.why.partition(". ")[2])) for it in found) > 0.9 * len(found)
    assert sum(bool(comment_on_loss(it.after).cards) for it in found) >= 0.99 * len(found)


@each_game
def test_a_mistake_has_a_better_move_and_counts_the_safe_ones(game):
    for it in blunders(game)[:100]:
        legal = it.before.legal_moves()
        safe = [move for move in legal if is_winnable(it.before.play(move))]
        number, move, _, _, better, *counts = it.mistake[:7]
        assert (number, move, counts) == (it.review.moves, it.move, [len(safe), len(legal)])
        assert better in safe


def test_a_review_says_how_the_game_stands():
    start = deal(116)
    assert review(start, []).to_dict() == {
        "verdict": "winnable",
        "mistakes": [],
        "moves": 0,
        "won": False,
    }
    won = review(start, solve(start, quick=True).moves)
    assert (won.won, won.par) == (True, (len(solve(start, shortest=True).moves), True))
    lost = review(deal(6), [])
    assert (lost.mistakes, lost.reason, par(deal(6))) == ((), comment_on_loss(deal(6)).text, None)


def test_a_loss_that_the_count_cannot_pin_on_a_card_still_lights_some():
    start = deal(230)
    after = start.play(next(m for m in start.legal_moves() if m[::2] == Move("AC", 0, 5)[::2]))
    assert comment_on_loss(after).cards


def test_a_loss_to_the_reserve_that_can_name_no_card_lights_where_it_falls():
    position = parse_board(
        "<3S> <9S> <4S> KH 9C 9D TC/<4D> <2S> <JH> 2D AC TS/<AS> <5C> 7S 6S 5S/<QH> JS/"
        "KS QS AH AD 9H 8H 7H 6H 5H 4H 7D TD QD JD 4C 3C 2C 3H 2H 8D/KD TH 8C 7C 6C 6D KC QC/5D"
        "|8S JC 3D",
        game="scorpion",
    )
    assert set(map(str, comment_on_loss(position).cards)) == {"TC", "TS", "5S"}


def test_a_loss_to_the_reserve_names_cards_from_its_whole_proof():
    position = parse_board(
        "<5C> <TD> 5D 4D/<7S> <TH> <3D> 7C 6C QC 6H TS 9S 8H 7H 9H KH 8D 2C/<2S> <9D> 3C/"
        "<AC> <5H> <JD> 3S AS/KC QS JS 9C 8C TC 3H 2H 2D AD 7D QH JH 4H KD 5S 4S QD/KS 8S/6S AH"
        "|6D JC 4C",
        game="scorpion",
    )
    reason = comment_on_loss(position)
    assert reason.text.startswith("The reserve has to be dealt")
    assert set(map(str, reason.cards)) == {"AS", "QH"}
