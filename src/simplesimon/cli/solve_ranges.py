"""`simplesimon solve` on ranges, which the core deals and solves in batches."""

import argparse
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from simplesimon.cli import deal_options, footnotes, options
from simplesimon.cli.listing import Answer, Listing
from simplesimon.cli.solve_answers import Answerer
from simplesimon.deals import DealRange
from simplesimon.formats.solutions import game_members, json_ending, move_json, result_line
from simplesimon.solver.batches import Batch, in_batches, solve_batch
from simplesimon.solver.core import SPENT, VERDICTS, decoded_moves

# How many answered batches may wait for a slow one.
_WINDOW = 64


def list_ranges(
    ranges: Sequence[DealRange], answerer: Answerer, listing: Listing, args: argparse.Namespace
) -> int:
    """Print what `answerer` would, which must be quick: a brief line or JSON for each deal."""
    members = game_members(deal_options.game(args))
    endings = [json_ending(members | {"spent": spent}) for spent in SPENT]

    def answer(deals: DealRange) -> Answer:
        batch = solve_batch(deals, cancel=answerer.cancel, **options.budget(args))
        names = [f"{deals.prefix}{number}" for number in range(deals.first, deals.last + 1)]
        if answerer.is_brief:
            lines = [*map(answerer.brief_line, names, batch.results())]
        else:
            lines = [*_json_lines(names, batch, endings)]
        verdicts = [VERDICTS[index] for index in batch.verdicts]
        return Answer(verdicts, "\n".join(lines) + "\n", remarks=footnotes.remarks(deals))

    batches = chain.from_iterable(map(in_batches, ranges))
    return listing.show(answer, batches, answerer.cancel.cancel, window=_WINDOW)


def _json_lines(names: Sequence[str], batch: Batch, endings: Sequence[str]) -> Iterator[str]:
    """Straight from the buffers: making a `Result` of an easy deal costs as much as solving it."""
    moves = list(map(_MOVES.__getitem__, memoryview(batch.codes).cast("H")))
    for name, verdict, spent, positions, seconds, (begin, end) in zip(
        names,
        batch.verdicts,
        batch.spent,
        memoryview(batch.work).cast("Q")[::3],
        memoryview(batch.seconds).cast("d"),
        pairwise(memoryview(batch.offsets).cast("I")),
        strict=True,
    ):
        line = result_line(f'"{name}"', VERDICTS[verdict], moves[begin:end], positions, seconds)
        yield line + endings[spent]


class _MovesInJson(dict[int, str]):
    def __missing__(self, code: int) -> str:
        (move,) = decoded_moves(array("H", [code]).tobytes())
        return self.setdefault(code, move_json(move))


_MOVES = _MovesInJson()
