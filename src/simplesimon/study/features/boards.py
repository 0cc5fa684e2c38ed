"""Many boards in one array, to be measured all at once."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from simplesimon.cards import DECK
from simplesimon.solver.batches import encoded_boards
from simplesimon.study.plan import ChunkDeals

Cards = NDArray[np.uint8]

_FACE_DOWN = 64  # Added to a card in an encoded board.
_WRITTEN = {int(card): str(card) for card in DECK} | {c + _FACE_DOWN: f"<{c}>" for c in DECK}
_TEXTS = [_WRITTEN.get(code) for code in range(2 * _FACE_DOWN)]


def sizes(ends: Iterable[bytes]) -> NDArray[np.int64]:
    """The lengths of things that lie end to end, from where each ends in its batch."""
    each = [np.diff(np.frombuffer(batch, np.uint32), prepend=0) for batch in ends]
    return np.concatenate(each, dtype=np.int64)


class Boards:
    """`cards[deal, column, height]` is a card's number, the buried card first, and then 0."""

    def __init__(self, deals: ChunkDeals, dealt: Sequence[tuple[bytes, bytes]] = ()) -> None:
        """`dealt` has the boards of each batch and their ends, if the core has dealt them yet."""
        dealt = dealt or list(map(encoded_boards, deals.batches()))
        encoded = np.frombuffer(b"".join(boards for boards, _ in dealt), np.uint8)
        lengths, width = sizes(ends for _, ends in dealt), deals.game.width
        self.positions = deals.positions
        # With a 0 after each board, every pile ends in one.
        codes = np.insert(encoded, np.cumsum(lengths), 0)
        pile_ends = np.flatnonzero(codes == 0)
        piles = np.diff(np.searchsorted(pile_ends, np.cumsum(lengths + 1)), prepend=0)
        self._heights = np.zeros((len(lengths), width + 1), np.int64)
        self._heights[np.arange(width + 1) < piles[:, None]] = np.diff(pile_ends, prepend=-1) - 1
        self._codes = codes[codes != 0]
        grid = np.zeros((*self._heights.shape, self._heights.max() + 1), np.uint8)
        grid[np.arange(grid.shape[2]) < self._heights[..., None]] = self._codes
        self.cards: Cards = grid[:, :width] % _FACE_DOWN
        self.face_down: NDArray[np.bool_] = grid[:, :width] >= _FACE_DOWN
        self.reserve: Cards = grid[:, width]

    @cached_property
    def ranks(self) -> Cards:
        return self.cards >> np.uint8(2)

    @cached_property
    def last_cards(self) -> Cards:
        """By deal and column. An empty column gives 0."""
        last = self._heights[:, :-1, None] - 1
        return np.take_along_axis(self.cards, last, axis=2)[..., 0]

    @cached_property
    def under(self) -> Cards:
        """The card that each card lies on. It is 0 for the table, and where there is no card."""
        return np.roll(self.cards, 1, axis=2) * (self.cards > 0)

    @cached_property
    def links(self) -> NDArray[np.bool_]:
        """Which cards lie on the next higher card of their suit."""
        return np.equal(self.under, self.cards + 4)

    def texts(self) -> pa.Array:
        """Each board as `str(position)` writes it."""
        cards = pa.array(_TEXTS).take(self._codes)
        ends = np.cumsum(np.append(0, self._heights), dtype=np.int32)
        piles = pc.binary_join(pa.ListArray.from_arrays(ends, cards), " ")
        by_deal = pa.ListArray.from_arrays(
            np.arange(0, len(piles) + 1, self._heights.shape[1], dtype=np.int32), piles
        )
        width = self.cards.shape[1]
        columns = pc.binary_join(pc.list_slice(by_deal, 0, width), "/")
        text = pc.binary_join_element_wise(columns, pc.list_element(by_deal, width), "|")
        return open_deals_marked(pc.ascii_rtrim(text, "|"))


def open_deals_marked(boards: pa.Array) -> pa.Array:
    """As `str(position)`, with the reserve marked where a fresh deal has no card face down."""
    fresh = r"^((?:(?:\w\w ){6}\w\w[/|]){7})(\w\w) (\w\w) (\w\w)$"
    return pc.replace_substring_regex(boards, fresh, r"\1<\2> <\3> <\4>")
