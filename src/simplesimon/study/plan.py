"""Cuts a study's deals into chunks. The manifest alone decides the cuts."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, groupby

from simplesimon.deals import DealRange
from simplesimon.games import Game, Position
from simplesimon.study.folder import ChunkId, Folder

# Some numbered deals, or one line of the study's own deal list.
Piece = DealRange | str


def planned_chunks(folder: Folder) -> Iterator[tuple[ChunkId, list[Piece]]]:
    manifest = folder.manifest
    for index, addition in enumerate(manifest.additions):
        everything = chain[Piece](addition.deal_ranges(manifest.game), folder.read_list(index))
        for number, pieces in enumerate(_cut(everything, addition.chunk_size)):
            yield ChunkId(index, number), pieces


def _cut(pieces: Iterable[Piece], size: int) -> Iterator[list[Piece]]:
    chunk: list[Piece] = []
    room = size
    for piece in pieces:
        while isinstance(piece, DealRange) and piece.count > room:
            yield [*chunk, replace(piece, last=piece.first + room - 1)]
            piece = replace(piece, first=piece.first + room)
            chunk, room = [], size
        chunk.append(piece)
        room -= _count(piece)
        if room == 0:
            yield chunk
            chunk, room = [], size
    if chunk:
        yield chunk


def _count(piece: Piece) -> int:
    return piece.count if isinstance(piece, DealRange) else 1


def _as_range(piece: Piece) -> DealRange | None:
    return piece if isinstance(piece, DealRange) else None


class ChunkDeals:
    """The deals of some pieces, by their row. A position is made only if it is asked for."""

    def __init__(self, pieces: Sequence[Piece], game: Game) -> None:
        self.pieces = pieces
        self.game = game
        self._starts = [0, *accumulate(map(_count, pieces))]
        self._positions: dict[int, Position] = {}

    def __len__(self) -> int:
        return self._starts[-1]

    def names(self) -> list[str]:
        names: list[str] = []
        for piece in self.pieces:
            if isinstance(piece, DealRange):
                names += (f"{piece.prefix}{n}" for n in range(piece.first, piece.last + 1))
            else:
                names.append(piece.split("\t")[0])
        return names

    def position(self, row: int) -> Position:
        if row not in self._positions:
            self._positions[row] = self._dealt(self._alone(row))
        return self._positions[row]

    def positions(self) -> Iterator[Position]:
        return map(self.position, range(len(self)))

    def batches(self) -> Iterator[DealRange | list[Position]]:
        """One for each range, and one for all the listed deals that follow one another."""
        row = 0
        for numbered, pieces in groupby(self.pieces, _as_range):
            count = numbered.count if numbered else len(list(pieces))
            rows, row = range(row, row + count), row + count
            yield numbered or list(map(self.position, rows))

    def only(self, rows: Iterable[int]) -> "ChunkDeals":
        return ChunkDeals(list(map(self._alone, rows)), self.game)

    def _alone(self, row: int) -> Piece:
        index = bisect_right(self._starts, row) - 1
        piece = self.pieces[index]
        if isinstance(piece, str):
            return piece
        number = piece.first + row - self._starts[index]
        return DealRange(piece.prefix, number, number, self.game)

    def _dealt(self, piece: Piece) -> Position:
        if isinstance(piece, DealRange):
            return next(iter(piece)).position
        return listed_position(piece, self.game)


def listed_position(line: str, game: Game) -> Position:
    """Not by the lenient reader of users' lists: this is a position's `identity`."""
    columns, _, reserve = line.split("\t")[1].partition("|")
    return Position(map(str.split, columns.split("/")), game=game, reserve=reserve.split())
