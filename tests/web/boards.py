"""Positions that several tests use."""

import random

from simplesimon import Card, Position, deal, solve


def board(*columns):
    """A position from columns such as "KS QS", with empty ones added."""
    cards = [[Card.parse(word) for word in column.split()] for column in columns]
    return Position(cards + [[]] * (10 - len(cards)), rules="standard")


def columns(position):
    return [[str(card) for card in column] for column in position.columns]


def verdict(position):
    return solve(position, quick=True).verdict


def losing_game():
    """A deal, and random moves on it of which the fourth from last is the one that loses."""
    chance = random.Random(1)
    while True:
        positions, moves = [deal(116)], []
        while len(moves) < 12 and (legal := positions[-1].legal_moves()):
            moves.append(chance.choice(legal))
            positions.append(positions[-1].play(moves[-1]))
        winnable = sum(verdict(position) == "winnable" for position in positions)
        if 3 <= winnable < len(moves) - 3:
            return positions[0], moves[: winnable + 3]


LOST_DEAL = 6

ONE_MOVE_LEFT = board("KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS")

# Each king carries the other's run, so tidying up takes an empty column.
CROSSED_SUITS = board(
    "KS QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH", "KH QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
)

# The run 7S 6H 5S goes to 8S as a supermove.
MIXED_RUN = board(
    "AH 2H 3H 4H 5H 7S 6H 5S",
    "AS 2S 3S 4S 6S 8S",
    "7H 8H 9H TH JH QH KH",
    "9S TS JS QS KS",
)

# Nothing goes on an ace, and no column ends in a two, a four, a six, an eight or a queen.
STUCK = board(
    "2S 4S AS",
    "2H 4H AH",
    "QS KS",
    "QH KH",
    "6S 3S",
    "6H 3H",
    "5S",
    "5H",
    "8S 9S TS JS 7S",
    "8H 9H TH JH 7H",
)

LONG_COLUMN = board(
    "AD QS 4D 3H 9D 2S AS KC QH JC TD 9C 8H 7S 6D 5C 4H 3S 2D AC",
    "5D AH 5H 2H JH JD QC",
    "2C 3C 7D 4S 5S",
    "7C 8C 6H 8D 9H QD",
    "KH KS 6C 9S",
    "TH JS 7H 8S",
    "6S 4C 3D",
    "TC TS",
    "KD",
)

RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    rank, suit = str(card)
    return f"{RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}"


def move_name(position, card, target):
    """As the page says it, but in lower case."""
    column = position.columns[target]
    place = f"{card_name(column[-1])} in column" if column else "empty column"
    return f"{card_name(card)} to {place} {target + 1}"


def first_deal(wanted, game):
    """The lowest number of a deal that has that verdict and can be begun."""
    deals = ((number, deal(number, game=game)) for number in range(1, 1000))
    return next(n for n, start in deals if verdict(start) == wanted and start.legal_moves())
