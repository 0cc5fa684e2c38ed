"""Each sentence of a fair hint is read back as a claim, and tried on the game as it really lies."""

import re
from collections import Counter

import pytest
from fair.expectimax import is_idle
from fair.games import HASTY, followed
from teaching.games import CARD, SUIT, card_of, is_winnable, under, winnable_deals

from simplesimon import DEAL_RESERVE, fair_review

LENGTHS = ["four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"]


class Hinted:
    def __init__(self, before, found):
        self.before, self.move, self.verdict = before, found.move, found.verdict
        self.after = before.play(found.move)
        self.hidden = {*self.after.face_down, *self.after.reserve}

    def uncovers(self, card):
        return (
            self.after.columns[self.move.source][-1] == card == under(self.before, self.move.card)
        )

    def run(self):
        """How many face-up cards of one suit lie in order with the card that moved."""
        column = [card for card in self.after.columns[self.move.target] if card not in self.hidden]
        place = column.index(self.move.card)
        fits = "".join(
            "x" if c - self.move.card == 4 * (place - i) else " " for i, c in enumerate(column)
        )
        return len(fits[:place].split(" ")[-1] + fits[place:].split(" ")[0])

    def reaches(self, moves, goal):
        """By a search of every move that shows no card on the way."""
        positions = [self.after]
        for _ in range(1 if moves == "one" else int(moves)):
            blind = (each for each in positions if each.face_down == self.after.face_down)
            positions = {
                each.play(m) for each in blind for m in each.legal_moves() if m != DEAL_RESERVE
            }
        return not goal(self.after) and any(map(goal, positions))

    def turns_up(self, position, column):
        return bool(
            (self.before.face_down - position.face_down) & set(self.before.columns[int(column) - 1])
        )


CLAIMS = {
    f"uncovers {CARD}": lambda it, card: it.uncovers(card_of(card)),
    f"uncovers {CARD}, ready for a card that is still hidden": lambda it, card: (
        it.uncovers(card_of(card)) and card_of(card) - 4 in it.hidden
    ),
    f"clears a place for {CARD}": lambda it, card: (
        it.uncovers(card_of(card) + 4) and card_of(card) in [m.card for m in it.after.legal_moves()]
    ),
    r"turns up a card in column (\d)": lambda it, column: it.turns_up(it.after, column),
    r"empties column (\d)": lambda it, column: not it.after.columns[int(column) - 1],
    rf"makes a run of (\w+) {SUIT}": lambda it, length, suit: (
        (it.run(), it.move.card.suit) == (4 + LENGTHS.index(length), suit[0].upper())
    ),
    f"(?:finishes )?the {SUIT}": lambda it, suit: (
        suit[0].upper() in set(it.after.cleared_suits) - set(it.before.cleared_suits)
    ),
    "wins the game": lambda it: it.after.is_won,
    "brings the last cards into play": lambda it: it.move == DEAL_RESERVE,
    "changes what the reserve will fall on": lambda it: (
        it.before.reserve and it.before.columns[:3] != it.after.columns[:3]
    ),
    "risks nothing": lambda it: is_winnable(it.after) or not is_winnable(it.before),
    "The win needs no luck": lambda it: it.verdict == "winnable" and is_winnable(it.after),
    "Nothing else is left to do": lambda it: all(
        move == it.move or is_idle(it.before, move) for move in it.before.legal_moves()
    ),
    "Waiting looks no better": lambda it: it.move == DEAL_RESERVE,
    f"Dealing now would cover {CARD}": lambda it, card: (
        card_of(card) in [under(it.before.play(DEAL_RESERVE), each) for each in it.before.reserve]
    ),
    r"With (\w+) more moves? you can turn up a card in column (\d)": lambda it, moves, column: (
        it.reaches(moves, lambda position: it.turns_up(position, column))
    ),
    r"With (\w+) more moves? you can empty column (\d)": lambda it, moves, column: it.reaches(
        moves, lambda position: not position.columns[int(column) - 1]
    ),
}


def test_every_sentence_of_a_hint_is_true():
    seen = Counter()
    for start in winnable_deals("scorpion", 120):
        for position, found in list(followed(start, **HASTY))[:-1]:
            it = Hinted(position, found)
            for words in re.split(r"\. (?:It )?| and ", found.reason[len("It ") : -1]):
                (pattern,) = (each for each in CLAIMS if re.fullmatch(each, words))
                assert CLAIMS[pattern](it, *re.fullmatch(pattern, words).groups()), (
                    position,
                    words,
                )
                seen[pattern] += 1
    assert len(seen) >= len(CLAIMS) - 1


@pytest.mark.parametrize("number", range(3))
def test_a_mistake_names_the_parent_that_it_buried(number):
    for start in winnable_deals("scorpion", 120)[number::3]:
        for position, found in followed(start, all=True, **HASTY):
            for move, _, _ in found.options:
                (judged,) = fair_review(position, [move], **HASTY).moves
                assert judged.mistake or (judged.why, judged.cards) == ("", ())
                words = f"That carried {CARD} into the column of {CARD}, which needs it."
                if match := re.fullmatch(words, judged.why):
                    parent, child = map(card_of, match.groups())
                    column = position.play(move).columns[move.target]
                    assert judged.cards == (child, parent) == (child, child + 4)
                    assert column.index(child) < column.index(move.card) <= column.index(parent)
                    assert not position.face_down & {child, parent}
                    assert found.move == judged.best != move
                    return
    pytest.fail("no such mistake came")
