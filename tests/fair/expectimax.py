"""The best fair play, worked out plainly: every order of the hidden cards, and every move."""

from collections import defaultdict
from functools import cache
from itertools import permutations

from simplesimon import Position


class TooLargeError(Exception):
    pass


def orders_of(view):
    """Every position that looks like the view."""
    for order in permutations(view.unseen):
        cards = iter(order)
        columns = [[card or f"<{next(cards)}>" for card in column] for column in view.columns]
        yield Position(columns, game="scorpion", rules=view.rules, reserve=list(cards))


def chances(view, most=1500):
    """The chance after each legal move. Raises TooLargeError beyond so many views."""

    @cache
    def value(view):
        if value.cache_info().misses > most:
            raise TooLargeError
        best = float(view.is_won)
        for each in arrangements(view):
            for move in each.legal_moves():
                if best < 1 and not is_idle(each, move):
                    best = max(best, after(each, move))
        return best

    def after(view, move):
        if len(view.stand_in.play(move).view().unseen) == len(view.unseen):
            return value(view.play(move))
        counts = defaultdict(int)
        for position in orders_of(view):
            counts[position.play(move).view()] += 1
        return sum(count * value(seen) for seen, count in counts.items()) / sum(counts.values())

    return {move: after(view, move) for move in view.legal_moves()}


def is_idle(view, move):
    return move.source >= 0 <= move.target and (
        view.columns[move.source][0] == move.card and not view.columns[move.target]
    )


def arrangements(view):
    """What idle moves lead to. Only where the reserve will fall tells those views apart."""
    found = {view.columns[:3]: view}
    waiting = [view] if view.reserve else []
    for each in waiting:
        for move in each.legal_moves():
            if is_idle(each, move) and (seen := each.play(move)).columns[:3] not in found:
                found[seen.columns[:3]] = seen
                waiting.append(seen)
    return found.values()
