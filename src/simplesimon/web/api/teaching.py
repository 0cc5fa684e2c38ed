"""The routes for learning: reviews, par and puzzles."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from simplesimon import coach
from simplesimon.coach.exercises import LEVELS
from simplesimon.formats.solutions import game_members
from simplesimon.solver import Cancel, Verdict
from simplesimon.solver.teaching import PuzzleKind
from simplesimon.web.api import shapes
from simplesimon.web.api.dealing import DayQuery
from simplesimon.web.api.shapes import CardCode, Json
from simplesimon.web.solver_pool import all_within, pools_of

MOST_PUZZLES = 200

router = APIRouter(route_class=shapes.SparseRoute)

_Move = shapes.Move | shapes.ReserveMove


class PuzzlesQuery(shapes.GameChoice):
    count: int = Field(1, ge=1, le=MOST_PUZZLES)
    seed: int | None = Field(None, description="The same seed gives the same puzzles.")
    level: int | None = Field(None, ge=LEVELS[0], le=LEVELS[-1])


class Par(BaseModel):
    moves: int = Field(description="The length of the shortest win that was found.")
    proved: bool = Field(description="No win is shorter.")


class Mistake(BaseModel):
    number: int = Field(description="That of the move, from 1.")
    move: _Move
    why: str
    cards: list[CardCode] = Field(description="Those that `why` is about.")
    better: _Move = Field(description="A move that keeps the win.")
    safe_moves: int = Field(description="How many of the legal moves kept the win.")
    legal_moves: int


class Review(shapes.GameChoice):
    verdict: Verdict = Field(description="On the position after all the moves.")
    thoughtful: bool = Field(False, description="The verdict is with all hidden cards known.")
    mistakes: list[Mistake]
    moves: int
    won: bool
    reason: str = Field("", description="Why the game was lost from its start, if it was.")
    par: Par | None = Field(None, description="For a game that has been won.")


class Puzzle(shapes.Board):
    name: str
    kind: PuzzleKind
    goal: str
    level: int
    card: CardCode | None = Field(None, description="The one to uncover, in a trap.")
    moves: list[_Move] = Field(description="A solution. None is shorter.")


@router.post("/review", response_model=Review)
async def review(request: Request, body: shapes.GameRequest) -> Json:
    """What went wrong in a game, as `simplesimon review --json` gives it."""
    start = body.position()
    find = partial(coach.review, start, body.played())
    found = await pools_of(request).coaching.answer(request, find)
    return found.to_dict() | game_members(start.game)


@router.post("/par", response_model=Par | None)
async def par(request: Request, body: shapes.PositionRequest) -> Json | None:
    """The length of the shortest win known. Null unless a win is found."""
    found = await pools_of(request).coaching.answer(request, partial(coach.par, body.position()))
    return found._asdict() if found else None


@router.get("/puzzles", response_model=list[Puzzle])
async def puzzles(request: Request, query: Annotated[PuzzlesQuery, Query()]) -> list[Json]:
    """Different puzzles, each with a solution."""
    return await pools_of(request).packing.answer(request, partial(_puzzles, query))


@router.get("/puzzles/daily", response_model=Puzzle)
async def daily_puzzle(request: Request, query: Annotated[DayQuery, Query()]) -> Json:
    """The puzzle of a day, the same on every server."""
    find = partial(coach.daily_puzzle, query.date, game=query.chosen())
    return (await pools_of(request).dealing.answer(request, find)).to_dict()


def _puzzles(query: PuzzlesQuery, *, timeout: float, memory_mb: int, cancel: Cancel) -> list[Json]:
    found = coach.puzzles(
        query.count,
        seed=query.seed,
        level=query.level,
        game=query.chosen(),
        memory_mb=memory_mb,
        cancel=cancel,
    )
    with all_within(timeout, cancel, "the puzzles were not found in time: ask for fewer"):
        return [puzzle.to_dict() for puzzle in found]
