"""The routes that know the rules. They never wait for the solver."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from simplesimon.cards import Card
from simplesimon.coach import choices
from simplesimon.coach.commentary import suits_cleared, with_card_names
from simplesimon.errors import IllegalMoveError
from simplesimon.formats.boards import board_text
from simplesimon.games import DEAL_RESERVE, Move, Position
from simplesimon.web.api import shapes
from simplesimon.web.api.shapes import Board, CardCode, Json, PositionRequest, Steps

router = APIRouter(route_class=shapes.SparseRoute)


class _Planned(BaseModel):
    supermove: bool
    steps: Steps = Field(description="The single moves that carry it out.")


class Choice(_Planned, shapes.Move):
    """A legal move or supermove."""


class ReserveChoice(_Planned, shapes.ReserveMove):
    pass


class Options(BaseModel):
    moves: list[Choice | ReserveChoice] = Field(
        description="Each card's best place comes before its others."
    )
    free: list[CardCode] = Field(description="The cards that can be lifted in a single move.")
    finish: Steps | None = Field(description="A win, if only tidying up is left.")
    won: bool
    board: str = Field(description="The position as Freecell Solver's text.")


class MoveRequest(PositionRequest):
    """A `card` and maybe its place, or else a whole `move`."""

    card: str | None = Field(None, pattern=f"^({shapes.CARD}|reserve)$", examples=["TH", "reserve"])
    source: shapes.ColumnNumber | None = Field(None, alias="from")
    to: shapes.Place | None = Field(None, description="Leave out for the card's best place.")
    move: shapes.AnyMove | None = Field(None, description="As another route gave it.")
    supermoves: bool = True

    @model_validator(mode="after")
    def _name_one_move(self) -> Self:
        if (self.card, self.source, self.to) != (None,) * 3 if self.move else not self.card:
            raise ValueError("give either `card`, with or without `to`, or `move`")
        return self


class Judgement(Board):
    """A move's outcome. After a refusal, `columns` are as they were."""

    legal: bool
    reason: str | None = Field(description="Why the move is refused.")
    steps: Steps


class Replay(Board):
    steps: shapes.Line
    won: bool


@router.post("/options", response_model=Options)
def options(body: PositionRequest) -> Json:
    """The legal moves and supermoves of a position."""
    position = body.position()
    finish = choices.tidy_up(position)
    return {
        "moves": [
            move.to_dict() | {"supermove": len(steps) > 1, "steps": _play(position, steps)[0]}
            for move, steps in choices.list_choices(position)
        ],
        "free": [str(card) for card in choices.free_cards(position)],
        "finish": finish and _play(position, finish)[0],
        "won": position.is_won,
        "board": board_text(position),
    }


@router.post("/move", response_model=Judgement)
def judge_move(body: MoveRequest) -> Json:
    """Make a move or a supermove, or learn why it is refused."""
    position = body.position()
    try:
        steps, after = _play(position, _planned(position, body))
    except IllegalMoveError as error:
        as_it_was = position.to_dict() | {"columns": body.columns}
        return {"legal": False, "reason": with_card_names(str(error)), "steps": [], **as_it_was}
    return {"legal": True, "reason": None, "steps": steps, **after.to_dict()}


@router.post("/replay", response_model=Replay)
def replay(body: shapes.GameRequest) -> Json:
    """Play a list of single moves. An illegal one makes the request invalid."""
    steps, after = shapes.explained(body.position(), body.played())
    return {"steps": steps, "won": after.is_won, **after.to_dict()}


def _planned(position: Position, body: MoveRequest) -> Sequence[Move]:
    asked = body.move or body
    if isinstance(asked, shapes.ReserveMove) or asked.card == DEAL_RESERVE.brief():
        return [DEAL_RESERVE]
    card = Card.parse(str(asked.card))
    if asked.source and card not in dict(enumerate(position.columns, 1)).get(asked.source, ()):
        raise IllegalMoveError(f"{card} is not in column {asked.source}")
    target = None if asked.to is None else asked.to - 1
    return choices.choose(position, card, target, supermoves=body.supermoves).steps


def _play(position: Position, moves: Sequence[Move]) -> tuple[list[Json], Position]:
    positions = list(accumulate(moves, Position.play, initial=position))
    return [
        move.to_dict() | {"clears": list(suits_cleared(*pair))}
        for move, pair in zip(moves, pairwise(positions), strict=True)
    ], positions[-1]
