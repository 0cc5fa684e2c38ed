"""The routes that give a position: by its name, by chance, by the day, or from text."""

import datetime
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import Field

from simplesimon import coach
from simplesimon.coach.dealer import Packed
from simplesimon.deals import NamedDeal, named_deal
from simplesimon.formats.boards import written_board
from simplesimon.formats.options import ReadOptions
from simplesimon.games.view import Guess
from simplesimon.solver import Cancel
from simplesimon.web.api import shapes
from simplesimon.web.api.shapes import Board, Json
from simplesimon.web.solver_pool import all_within, pools_of

LARGEST_PACK = 200


router = APIRouter(route_class=shapes.SparseRoute)


class Deal(Board):
    name: str = Field(description="A string, because deal numbers outgrow 64 bits.")


class PackedDeal(Deal):
    difficulty: Packed
    moves: list[shapes.Move | shapes.ReserveMove] = Field(description="A short win.")


class NameQuery(shapes.GameChoice):
    name: str = Field(max_length=200, examples=["116"])


class FairChoice(shapes.GameChoice):
    fair: bool = Field(False, description="In Scorpion, only deals that the fair hints win.")


class WishQuery(FairChoice):
    difficulty: coach.Wish = "easy"


class DayQuery(shapes.GameChoice):
    date: datetime.date


class PackQuery(FairChoice):
    difficulty: Packed
    count: int = Field(1, ge=1, le=LARGEST_PACK)
    seed: int | None = Field(None, description="The same seed gives the same deals.")


class BoardRequest(shapes.Request):
    text: str = Field(description="A board in any format that the command line reads.")
    layout: Literal["columns", "rows"] | None = Field(None, description="What each line is.")
    face_down: Literal["usual", "none"] | None = Field(
        None, description="Which cards lie face down in a fresh Scorpion deal that marks none."
    )


@router.get("/deal", response_model=Deal)
async def numbered_deal(query: Annotated[NameQuery, Query()]) -> Json:
    """A numbered deal: 116, ms116, kpat:40000, legacy:40000 or solvitaire:97."""
    return _deal_json(named_deal(query.name, query.chosen()))


@router.get("/deal/random", response_model=Deal)
async def random_deal(request: Request, query: Annotated[WishQuery, Query()]) -> Json:
    """A winnable deal of a difficulty, or with "any" a deal that may not be winnable."""
    draw = partial(coach.random_deal, query.difficulty, fair=query.fair, game=query.chosen())
    if query.difficulty == "any" and not query.fair:
        return _deal_json(draw())
    return _deal_json(await pools_of(request).dealing.answer(request, draw))


@router.get("/deal/daily", response_model=Deal)
async def daily_deal(request: Request, query: Annotated[DayQuery, Query()]) -> Json:
    """The winnable deal of a day, the same on every server."""
    draw = partial(coach.daily_deal, query.date, game=query.chosen())
    return _deal_json(await pools_of(request).dealing.answer(request, draw))


@router.get("/pack", response_model=list[PackedDeal])
async def pack(request: Request, query: Annotated[PackQuery, Query()]) -> list[Json]:
    """Different winnable deals of a difficulty, each with a win."""
    return await pools_of(request).packing.answer(request, partial(_pack, query))


@router.post("/board", response_model=Board)
async def read_board(request: Request, body: BoardRequest) -> Json:
    """Read a board from text. One with "??" comes back with all its hidden cards so."""
    return await pools_of(request).reading.answer(request, partial(_read, body))


def _read(body: BoardRequest) -> Json:
    options = ReadOptions.of(body.game, body.layout, body.face_down, body.rules)
    position = written_board(body.text, options._replace(takes_unknown=True)).position
    return (position.view() if isinstance(position, Guess) else position).to_dict()


def _pack(query: PackQuery, *, timeout: float, memory_mb: int, cancel: Cancel) -> list[Json]:
    deals = coach.pack(
        query.difficulty,
        query.count,
        seed=query.seed,
        fair=query.fair,
        game=query.chosen(),
        memory_mb=memory_mb,
        cancel=cancel,
    )
    with all_within(timeout, cancel, "the pack was not filled in time: ask for fewer deals"):
        return [_deal_json(deal) | deal.to_dict() for deal in deals]


def _deal_json(deal: NamedDeal | coach.PackedDeal) -> Json:
    return {"name": deal.name, **deal.position.to_dict()}
