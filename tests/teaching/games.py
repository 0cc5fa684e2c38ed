"""Generated games, for tests that read each sentence back as a claim."""

import random
import re
from functools import cache
from itertools import count, islice

from simplesimon import Card, deal, solve

RANKS = ["", "ace", *map(str, range(2, 11)), "jack", "queen", "king"]
RANK = f"({'|'.join(RANKS[1:])})"
SUIT = "(clubs|diamonds|hearts|spades)"
CARD = r"[Tt]he (\w+ of (?:clubs|diamonds|hearts|spades))"


def card_of(words):
    rank, _, suit = words.split()
    return Card(RANKS.index(rank), suit[0].upper())


def cards_in(text):
    return [card_of(words) for words in re.findall(CARD, text)]


def is_winnable(position):
    return solve(position, quick=True).verdict == "winnable"


@cache
def winnable_deals(game, how_many):
    deals = (deal(number, game=game) for number in count(3_000_001))
    return list(islice(filter(is_winnable, deals), how_many))


def careless_game(start, seed):
    """Random moves up to the first that loses. None if none does."""
    chance, position, moves = random.Random(seed), start, []
    while len(moves) < 60 and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
        if not is_winnable(position):
            return moves
    return None


def under(position, card):
    """What a card of a column lies on: a card, or None for the table."""
    (column,) = (column for column in position.columns if card in column)
    return column[column.index(card) - 1] if card != column[0] else None


def reachable(start, most):
    """By the rules in Python, column order aside where no reserve tells it. None past `most`."""

    def key(position):
        return position.columns if position.reserve else frozenset(position.columns)

    seen, found = {key(start)}, [start]
    for position in found:
        for after in map(position.play, position.legal_moves()):
            if key(after) not in seen:
                seen.add(key(after))
                found.append(after)
        if len(found) > most:
            return None
    return found
