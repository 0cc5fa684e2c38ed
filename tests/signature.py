"""Fixed deals and positions, and one digest of all that the solver says about them.

A change that is not meant to alter the search leaves the digest as it is. Every build of the core
must give it: on any processor, and as WebAssembly.
"""

import hashlib

from positions import after_careless_play, stacked_runs

from simplesimon import deal

SIGNATURE = "93aef970ea752024"


def cases():
    """Pairs of a position and the options to solve it with."""
    for number in (*range(1, 101), 1065, 8988, 30772, 111327, 909778):
        yield deal(number), {"quick": True}
    for number in range(101, 131):
        yield deal(number), {}
    for number in range(131, 136):
        yield deal(number), {"shortest": True, "max_positions": 30_000}
    for seed in range(30):
        yield after_careless_play(seed), {"quick": True}
        yield stacked_runs(seed, 1 + seed % 4, 2 + seed % 11), {}


def digest(answers):
    """`answers` has, for each case, the verdict, the moves as in JSON, and the positions."""
    lines = (
        f"{verdict} {[(move['card'], move['from'], move['to']) for move in moves]} {positions}"
        for verdict, moves, positions in answers
    )
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
