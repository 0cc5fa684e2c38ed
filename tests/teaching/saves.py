"""A game that a supermove loses, and KPat's save of it."""

from functools import cache

from formats.writing import RANK_WORDS, kpat_save

from simplesimon import Move, deal
from simplesimon.cards import SUIT_NAMES
from simplesimon.coach.commentary import positions_along
from simplesimon.games import FOUNDATIONS
from simplesimon.games.simple_simon.supermoves import plan_supermove


@cache
def lost_by_a_supermove():
    """A deal's number, and its positions and moves: a suit is taken off, then a supermove loses."""
    number = 69592
    line = """TD:8>9 6S:8>10 9H:8>9 8S:2>5 9S:5>2 4S:3>6 TS:2>3 6S:10>8 7H:10>3 6S:8>3 KC:5>8
        KD:5>10 9H:9>5 TH:5>2 JH:2>5 QH:5>8 8H:5>8 6S:3>5 7H:3>8 6S:5>8 4S:6>5 5C:6>8 QD:6>10 4S:5>8
        2S:2>1 8C:2>5 2H:2>6 JS:3>10 2S:1>3 3S:3>8 4H:6>3 AH:6>3 5H:3>2 2D:3>1 4S:8>6 5C:8>3 4S:6>3
        6S:8>6 6H:2>8 AC:7>1 QH:8>7 KH:7>0 4C:7>2 7C:7>5 6C:3>5"""
    moves = list(map(Move.parse, line.split()))
    positions = positions_along(deal(number, rules="kpat"), moves[:-1])
    steps = plan_supermove(positions[-1], moves[-1].card, moves[-1].target)
    return number, [*positions, positions_along(positions[-1], steps)[-1]], moves


def run_of(position, move):
    column = position.columns[move.source]
    return column[column.index(move.card) :]


def kpat_state(position, move):
    if move.target == FOUNDATIONS:
        pile, depth = f"target{len(position.cleared_suits)}", 0
    else:
        pile, depth = f"store{move.target}", len(position.columns[move.target])
    cards = "".join(
        f'<card suit="{SUIT_NAMES[card.suit]}" rank="{RANK_WORDS[card.rank]}"/>'
        for card in run_of(position, move)
    )
    return f'<state><move pile="{pile}" position="{depth}">{cards}</move></state>'


def lost_save(undone):
    _, positions, moves = lost_by_a_supermove()
    states = list(map(kpat_state, positions, moves))
    states[-1 - undone] = states[-1 - undone].replace("<state", '<state current="true"')
    dealt = kpat_save(positions[0]).replace(' current="true"', "")
    return dealt.replace("</kpat", "".join(states) + "</kpat")
