"""Each sentence of a reason is read back as a claim, and tried on all that can be reached."""

import re
from collections import Counter

import pytest
from verify.explicit import accepts, breaks_of, closure, position_of, successors, table_of

from simplesimon import Card, deal
from simplesimon.games.base import run_length
from simplesimon.solver.reasons import why_lost

CARD = "[2-9TJQKA][CDHS]"
RANKS = ["", "ace", *map(str, range(2, 11)), "jack", "queen", "king"]
CLAIMS = []


def claim(pattern):
    return lambda check: CLAIMS.append((re.compile(pattern.replace("@", f"({CARD})")), check))


class Loss:
    def __init__(self, position, tables):
        self.start, self.tables = table_of(position), tables
        self.reason = why_lost(position)

    def bases(self, cards):
        """The start's columns, up to each of the cards."""
        return [c[: c.index(card) + 1] for card in cards for c in self.start if card in c]

    def stay(self, cards):
        return all(
            any(column.startswith(base) for column in table)
            for base in self.bases(cards)
            for table in self.tables
        )

    def never_empties(self):
        return all(all(table) for table in self.tables)

    def where_reached(self, card):
        """The tables in which only cards in descending order lie on the card."""
        for table in self.tables:
            column = next(column for column in table if card in column)
            if not breaks_of([column[column.index(card) :]]):
                yield table


def is_free(table, card):
    return any(card in column[len(column) - run_length(column) :] for column in table)


@claim(
    rf"However you play, (?P<named>{CARD}(?:, {CARD})*(?: and {CARD})?)"
    r"(?: and a card in each of (\d+) other columns)? can never be moved\."
)
def stuck(loss, named, others):
    named = {Card.parse(code) for code in re.findall(CARD, named + " ")}
    assert named <= set(loss.reason.cards)
    assert len(named) + int(others or 0) == len(loss.reason.cards)


@claim(
    r"@ needs an? (\w+) or an empty column, but no column can ever be emptied and every (\w+) "
    r"stays buried under (?:it|those cards)\."
)
def parents_buried(loss, card, parent, again):
    assert parent == again == RANKS[card.rank + 1]
    assert loss.never_empties()
    buried = b"".join(base[:-1] for base in loss.bases(loss.reason.cards))
    assert all(other in buried for other in b"".join(loss.start) if accepts([other], card))


@claim(r"@ can go only to an empty column, and no column can ever be emptied\.")
def no_column(loss, card):
    assert card.rank == 13
    assert loss.never_empties()


@claim(r"@ can go only to an empty column, but none is left by the time it is reached\.")
def no_column_left(loss, card):
    assert card.rank == 13
    assert all(all(table) for table in loss.where_reached(card))


@claim(
    r"@ needs an? (\w+) or an empty column, but by the time it is reached no column is empty, "
    r"and every (\w+) is buried or has another (\w+) on it\."
)
def no_place(loss, card, parent, again, own):
    assert (parent, again, own) == (*[RANKS[card.rank + 1]] * 2, RANKS[card.rank])
    assert not any(accepts(pile, card) for table in loss.where_reached(card) for pile in table)


@claim(r"@ needs room for any cards that cover it, and then a place .* never enough for both\.")
def never_both(loss, card):
    assert not any(
        is_free(table, card) and any(accepts(pile, card) for pile in table) for table in loss.tables
    )


@claim(r"No card can move\. No column is empty, and no column ends in .* free to move\.")
def no_move(loss):
    assert not successors(loss.start)


@claim(r"Every line of play has been ruled out\. There is no short reason for it\.")
def search_only(loss):
    assert not loss.reason.cards


def checked_claims(position, tables):
    loss = Loss(position, tables)
    text, cards = loss.reason
    assert 2 <= text.count(".") <= 3
    assert set(cards) <= breaks_of(loss.start)
    assert loss.stay(cards)
    assert len({base[0] for base in loss.bases(cards)}) == len(cards)
    while text:
        found = [(match, check) for pattern, check in CLAIMS if (match := pattern.match(text))]
        assert found, (position, text)
        match, check = found[0]
        words = match.groups()
        if not match.groupdict():
            words = [Card.parse(word) if re.fullmatch(CARD, word) else word for word in words]
        check(loss, *words)
        yield check.__name__
        text = text[match.end() :].lstrip()


def test_every_claim_holds_in_all_that_can_be_reached(tiny_losses, small_losses):
    claims = Counter(name for loss in tiny_losses + small_losses for name in checked_claims(*loss))
    common = ["stuck", "parents_buried", "no_column", "no_column_left", "no_move"]
    assert min(claims[name] for name in [*common, "no_place"]) > 0, claims


RARE = {
    "never_both": "5D 4H 3S QS QC 7H 5S QH/8H 6S 5C 5H 6C 2D 9S 7D/2H 8C JC 4D JH KH 8S 7S/"
    "AD 6D TD TS 9H 7C 9C/9D 4S QD 6H 2S KS/AS TH TC JD AC/KD 8D 4C JS/3C 3D KC/3H 2C/AH",
}


@pytest.mark.parametrize("name", RARE)
def test_the_rare_claims_hold_too(name):
    position = position_of(RARE[name])
    assert name in checked_claims(position, closure(table_of(position), 20_000))


def test_a_loss_of_65_billion_positions_is_explained():
    text, cards = why_lost(deal(1065))
    assert text.startswith("However you play, AS, 2S and JH can never be moved. AS needs a 2 or ")
    assert list(map(str, cards)) == ["AS", "2S", "JH"]


def test_under_other_rules_only_the_search_knows():
    assert "search" in why_lost(deal(46, rules="solvitaire")).text
