"""The routes that ask the solver about a position."""

from functools import partial
from typing import Literal, Unpack

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from simplesimon import coach
from simplesimon.coach.commentary import positions_along
from simplesimon.formats.solutions import game_members
from simplesimon.games import Move, Position
from simplesimon.solver import Verdict
from simplesimon.solver.coaching import find_turning_point
from simplesimon.solver.core import Budgets, budgets_of
from simplesimon.solver.fair import FairVerdict
from simplesimon.web.api import shapes
from simplesimon.web.api.shapes import CardCode, Json, PositionRequest
from simplesimon.web.solver_pool import LONGEST_SECONDS, pools_of

router = APIRouter(route_class=shapes.SparseRoute)


class AnalysisRequest(PositionRequest):
    seconds: float = Field(2, gt=0, le=LONGEST_SECONDS, description="The most to spend.")


class HintRequest(AnalysisRequest):
    all: bool = Field(False, description="Judge every legal move too.")
    fair: bool = Field(False, description='In Scorpion, do not peek. A card "??" implies it.')
    max_positions: int | None = Field(None, ge=1, description="Bounds the work, repeatably.")


class TurningPointRequest(AnalysisRequest, shapes.GameRequest):
    pass


class _Judged(BaseModel):
    verdict: Verdict = Field(description='"unknown" means that the budget ran out, never a loss.')
    thoughtful: bool = Field(False, description="The verdict is with all hidden cards known.")
    rules: shapes.Rules = "standard"


class _JudgedTwice(_Judged):
    winnable_under: str = Field("", description="Other rules, under which a lost game is won.")


class Analysis(_JudgedTwice):
    line: shapes.Line = Field(description="A short win, where the verdict is winnable.")
    stuck: bool = Field(description="Cards are left, but no legal move.")
    reason: str = Field("", description="Why the game is lost, if it is.")
    cards: list[CardCode] = Field([], description="The cards that the reason is about.")


class _Outcome(BaseModel):
    verdict: Verdict
    length: int = Field(0, description="That of a win which begins with the move, if one does.")


class Option(_Outcome, shapes.Move):
    pass


class ReserveOption(_Outcome, shapes.ReserveMove):
    pass


class Aim(BaseModel):
    aim: str
    moves: list[shapes.Move | shapes.ReserveMove] = Field(description="Those that reach it.")


class Hint(_JudgedTwice):
    move: shapes.Move | shapes.ReserveMove | None
    reason: str = Field(description="What the move achieves, or why there is none.")
    length: int = Field(0, description="That of the win which the move begins.")
    plan: list[Aim] = Field([], description="The whole win, as a few aims.")
    cards: list[CardCode] = Field([], description="In a lost game, those that the reason is about.")
    options: list[Option | ReserveOption] = Field([], description="With `all`, the best first.")


class _Chance(BaseModel):
    chance: float = Field(description="That following the fair hints wins, from 0 to 1.")


class _Rated(_Chance):
    mistake: bool = Field(description="The move is clearly worse than the best.")


class FairOption(_Rated, shapes.Move):
    pass


class FairReserveOption(_Rated, shapes.ReserveMove):
    pass


class _FairlyJudged(_Chance):
    verdict: FairVerdict = Field(description='"open" unless luck is proved to play no part.')
    game: shapes.GameName
    thoughtful: Literal[False]
    rules: shapes.Rules = "standard"


class FairHint(_FairlyJudged):
    fair: Literal[True]
    move: shapes.Move | shapes.ReserveMove | None
    reason: str
    cards: list[CardCode] = Field([], description="In a lost game, those that the reason is about.")
    options: list[FairOption | FairReserveOption] = Field([], description="With `all`, best first.")


class JudgedMove(_Rated):
    """`chance` is that before the move."""

    move: shapes.Move | shapes.ReserveMove
    cost: float = Field(description="The chance that it gave away.")
    luck: float = Field(description="What the cards that it showed gave, or took.")
    best: shapes.Move | shapes.ReserveMove | None
    why: str = Field(description="What a mistake used up, where that can be named.")
    cards: list[CardCode] = Field(description="Those that `why` is about.")


class FairReview(_FairlyJudged):
    moves: list[JudgedMove]


class Grade(_Judged):
    forgiveness: float | None = Field(description="The share of careless openings that keep it.")
    difficulty: coach.Difficulty | None = Field(description="Null unless graded in time.")


class TurningPoint(_Judged):
    """The verdict after all the moves. The rest is null unless a move threw the game away."""

    moves_before: int | None
    position: shapes.Board | None = Field(description="The last one that is proved winnable.")
    move: shapes.Move | shapes.ReserveMove | None = Field(description="What was played there.")
    proved: bool = Field(description="The next position, or else the start, is proved lost.")


@router.post("/analysis", response_model=Analysis)
async def analysis(request: Request, body: AnalysisRequest) -> Json:
    """Whether a position can be won: how, or why not."""
    analyse = partial(_analyse, body.position())
    return await pools_of(request).coaching.answer(request, analyse, body.seconds)


@router.post("/hint", response_model=FairHint | Hint)
async def hint(request: Request, body: HintRequest) -> Json:
    """The next move and why, as `simplesimon hint --json` gives it."""
    seen = body.seen()
    ask = partial(coach.hint, seen, all=body.all, fair=body.fair, max_positions=body.max_positions)
    found = await pools_of(request).coaching.answer(request, ask, body.seconds)
    return found.to_dict() | game_members(seen.game, fair=isinstance(found, coach.FairHint))


@router.post("/fair-review", response_model=FairReview)
async def fair_review(request: Request, body: shapes.GameRequest) -> Json:
    """What each move of a game of Scorpion cost, and what luck gave or took."""
    start = body.position()
    judge = partial(coach.fair_review, start, body.played())
    found = await pools_of(request).coaching.answer(request, judge)
    return found.to_dict() | game_members(start.game, fair=True)


@router.post("/grade", response_model=Grade)
async def grade_deal(request: Request, body: PositionRequest) -> Json:
    """How forgiving a deal is."""
    position = body.position()
    found = await pools_of(request).coaching.answer(request, partial(coach.grade, position))
    return found._asdict() | game_members(position.game)


@router.post("/turning-point", response_model=TurningPoint)
async def turning_point(request: Request, body: TurningPointRequest) -> Json:
    """The move that threw a game away. An illegal one makes the request invalid."""
    find = partial(_find_turn, body.position(), body.played())
    return await pools_of(request).coaching.answer(request, find, body.seconds)


def _find_turn(start: Position, moves: list[Move], **budgets: Unpack[Budgets]) -> Json:
    """Not `coach.turning_point`, whose None does not tell a winnable game from a spent budget."""
    positions = positions_along(start, moves)
    verdict, before, proved = find_turning_point(start, moves, budgets_of("turning_point", budgets))
    is_lost = verdict == "unwinnable"
    has_turned = is_lost and before >= 0
    return {
        "verdict": verdict,
        "moves_before": before if has_turned else None,
        "position": positions[before].to_dict() if has_turned else None,
        "move": moves[before].to_dict() if has_turned else None,
        "proved": is_lost and proved,
        **game_members(start.game),
    }


def _analyse(position: Position, **budgets: Unpack[Budgets]) -> Json:
    found = coach.hint(position, **budgets)
    told = found.to_dict() if found.verdict == "unwinnable" else {}
    return {
        "verdict": found.verdict,
        "line": shapes.explained(position, found.line)[0],
        "stuck": not position.is_won and not position.legal_moves(),
        **{key: told[key] for key in ("reason", "cards", "winnable_under") if key in told},
        **game_members(position.game),
    }
