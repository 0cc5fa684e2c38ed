"""A game that a supermove loses, and KPat's save of it."""

from functools import cache
from itertools import count

from formats.writing import RANK_WORDS, kpat_save
from teaching.games import is_winnable

from simplesimon import Move, deal, solve
from simplesimon.cards import SUIT_NAMES
from simplesimon.coach.commentary import positions_along
from simplesimon.games import FOUNDATIONS
from simplesimon.games.simple_simon.supermoves import list_supermoves


@cache
def lost_by_a_supermove():
    """A deal's number, and its positions and moves: a suit is taken off, then a supermove loses."""
    for number in count(1604):  # The first that has one, to save the search.
        start = deal(number, rules="kpat")
        moves = list(solve(start, quick=True).moves)
        positions = positions_along(start, moves)
        for played, position in enumerate(positions):
            for *move, steps in list_supermoves(position) if position.cleared_suits else ():
                pieces_fit = len(steps) == 3 and () in position.columns
                after = positions_along(position, steps)[-1]
                if pieces_fit and position.columns[move[2]] and not is_winnable(after):
                    return number, [*positions[: played + 1], after], [*moves[:played], Move(*move)]
    raise AssertionError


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
