"""Fixed deals and positions, and one digest of all that the solver says about them.

Every build of the core must give it: on any processor, and as WebAssembly.
"""

import hashlib
import json

from scorpion.tables import numbered, scrambled

SIGNATURE = "93e364acf0c07836"


def cases():
    """Pairs of a position and the options to solve it with."""
    for number in range(1, 301):
        yield numbered(number), {"quick": True}
    for number in range(301, 401):
        yield numbered(number), {}
    for number in range(401, 441):
        yield numbered(number), {"shortest": True, "max_positions": 30_000}
    for seed in range(60):
        yield scrambled(seed), {}


def digest(results):
    """`results` are as in `solve --json`."""
    answers = [[result[name] for name in ("verdict", "moves", "positions")] for result in results]
    return hashlib.sha256(json.dumps(answers, sort_keys=True).encode()).hexdigest()[:16]
