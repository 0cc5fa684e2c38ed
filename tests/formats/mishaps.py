"""What befalls a board on its way to us, and how often it is then read as another.

`python -m formats.mishaps`, in tests/, prints the table of docs/formats.md.
"""

import random
from collections import Counter
from functools import cache
from itertools import zip_longest

from formats.writing import columns, picture, piles, played

from simplesimon import InputError, deal, parse_board, solve


@cache
def from_play(count, game="simple-simon"):
    """Half are a careless player's, and half lie on the way to a win."""
    draws, found = random.Random(count), []
    while len(found) < count:
        position = deal(draws.randint(1, 10**6), game=game)
        if len(found) % 2:
            moves = solve(position, quick=True, max_positions=20_000).moves
            if not moves:
                continue
            for move in moves[: draws.randrange(1, len(moves))]:
                position = position.play(move)
        else:
            position = played(position, draws, draws.randint(1, 40))
        found.append(position)
    return found


def closed_up(position, between):
    rows = zip_longest(*piles(position), fillvalue="")
    return "".join(between.join(filter(None, row)) + "\n" for row in rows)


def unindented(text):
    return "".join(line.lstrip() + "\n" for line in text.splitlines())


def exposed_first(position, empty):
    return "".join((" ".join(pile[::-1]) or empty) + "\n" for pile in piles(position))


def under_a_title(position):
    lines = columns(position).splitlines()
    if "" in lines:
        lines.remove("")
    return "My game\n\n" + "".join(line + "\n" for line in lines)


MISHAPS = {
    "columns": columns,
    "a clean picture": lambda p: picture(p, between="  "),
    "a spreadsheet's cells": lambda p: picture(p, between=",", align=None),
    "gaps closed up: spaces": lambda p: closed_up(p, " "),
    "gaps closed up: commas": lambda p: closed_up(p, ","),
    "gaps closed up: tabs": lambda p: closed_up(p, "\t"),
    "no room at the start": lambda p: unindented(picture(p, between="  ")),
    "exposed card first": lambda p: exposed_first(p, ""),
    "exposed card first, with ':'": lambda p: exposed_first(p, ":"),
    "an empty column left out": under_a_title,
}


def outcomes(write, positions, layout=None):
    counts = Counter()
    for position in positions:
        try:
            found = parse_board(write(position), game=position.game, layout=layout)
            counts["right" if found == position else "wrong"] += 1
        except InputError:
            counts["refused"] += 1
    return counts


if __name__ == "__main__":
    for name, write in MISHAPS.items():
        counts = outcomes(write, from_play(1000))
        print(f"{name:30}", {key: counts[key] for key in ("right", "refused", "wrong")})
