"""The JSON that several routes share: cards, moves and positions."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from fastapi.routing import APIRoute
from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from simplesimon import games
from simplesimon.cards import DECK
from simplesimon.coach.commentary import comment_on
from simplesimon.errors import InputError

Json = dict[str, Any]

CARD = "[A2-9TJQK][CDHS]"
LONGEST_GAME = 1000
DEFAULT_GAME = games.game_named().family

_FAMILIES = list(dict.fromkeys(game.family for game in games.GAMES))
_WIDEST = max(game.width for game in games.GAMES)
# What our answers, and those of `deal --format json`, have beside a position.
_BESIDE_COLUMNS = {
    *("name", "deal", "date", "difficulty", "moves", "thoughtful"),
    *("legal", "reason", "steps", "won"),
    *("kind", "goal", "level"),
}

GameName = Annotated[str, Field(pattern=f"^({'|'.join(_FAMILIES)})$", examples=_FAMILIES)]
Rules = Annotated[
    str,
    Field(
        max_length=200,
        description="A program, or switches joined by commas. Where they are left out they are "
        "standard, unless the board shows its own.",
        examples=["standard", "suits-may-stay"],
    ),
]
CardCode = Annotated[str, Field(pattern=f"^{CARD}$", examples=["TH"])]
ColumnNumber = Annotated[int, Field(ge=1, le=_WIDEST)]
Place = Annotated[int, Field(ge=0, le=_WIDEST, description="A column, or 0 for the foundations.")]
_UNKNOWN = r"\?\?"
_ReserveCard = Annotated[str, Field(pattern=f"^({CARD}|{_UNKNOWN}|<{_UNKNOWN}>)$", examples=["TH"])]
Reserve = Annotated[
    list[_ReserveCard], Field(max_length=len(DECK), description="In dealing order.")
]
NoneHidden = Annotated[
    list[CardCode], Field(max_length=0, description="Says that a fresh deal hides no card.")
]
_LaidCard = Annotated[
    str, Field(pattern=f"^({CARD}|{_UNKNOWN}|<({CARD}|{_UNKNOWN})>)$", examples=["TH"])
]
Columns = Annotated[
    list[Annotated[list[_LaidCard], Field(max_length=len(DECK))]],
    Field(
        max_length=_WIDEST,
        description='Buried card first. "<JD>" lies face down, and "??" is unknown.',
    ),
]


class SparseRoute(APIRoute):
    """Leaves out the members that do not apply, such as the reserve in Simple Simon."""

    def __init__(self, *args: Any, **options: Any) -> None:
        options["response_model_exclude_unset"] = True
        super().__init__(*args, **options)


class GameChoice(BaseModel):
    """How every request, in its query or its body, says what is played."""

    game: GameName = DEFAULT_GAME
    rules: Rules | None = None

    def chosen(self) -> games.Game:
        return games.game_named(self.game, self.rules)


class Request(GameChoice):
    model_config = ConfigDict(strict=True, extra="forbid")


class PositionRequest(Request):
    """Any answer that has `columns` can be sent on as it is."""

    columns: Columns
    reserve: Reserve = []
    face_down: NoneHidden = []

    @model_validator(mode="before")
    @classmethod
    def _without_what_an_answer_adds(cls, body: object) -> object:
        if not isinstance(body, dict):
            return body
        ignored = _BESIDE_COLUMNS - cls.model_fields.keys()
        if "goal" in body and ("move" in body or "card" not in cls.model_fields):
            ignored.add("card")  # That of a puzzle, and not one to move.
        return {key: value for key, value in body.items() if key not in ignored}

    @field_validator("columns")
    @classmethod
    def _suit_the_game(cls, columns: Columns, known: ValidationInfo) -> Columns:
        game = games.game_named(known.data.get("game", DEFAULT_GAME))
        if len(columns) != game.width:
            raise ValueError(f"{game.title} has {game.width} columns, not {len(columns)}")
        return columns

    def position(self) -> games.Position:
        position = games.Position(
            self.columns, game=self.game, rules=self.rules, reserve=self.reserve
        )
        if position.is_open_deal and "face_down" not in self.model_fields_set:
            raise InputError(
                'this is a fresh deal with no card face down: write such cards as "<JD>", '
                'or add "face_down": [] for the easier game with all face up'
            )
        return position

    def seen(self) -> games.Position | games.View:
        """A view, if some card is not known."""
        if not any("??" in card for pile in (*self.columns, self.reserve) for card in pile):
            return self.position()
        return games.View(self.columns, game=self.game, rules=self.rules, reserve=self.reserve)


class Board(BaseModel):
    columns: Columns
    game: GameName = DEFAULT_GAME
    rules: Rules = "standard"
    reserve: Reserve = []
    face_down: NoneHidden = []


class Move(BaseModel):
    """`card`, with all that lies on it, goes from one column to another."""

    card: CardCode
    source: ColumnNumber = Field(alias="from", strict=True)
    to: Place = Field(strict=True)


class ReserveMove(BaseModel):
    """The reserve is dealt."""

    reserve: Literal[True]


# Told apart first, so that a faulty move gets the message of its own kind.
AnyMove = Annotated[
    Annotated[Move, Tag("move")] | Annotated[ReserveMove, Tag("deal")],
    Discriminator(
        lambda entry: "deal" if isinstance(entry, dict) and "reserve" in entry else "move"
    ),
]


class GameRequest(PositionRequest):
    moves: list[AnyMove] = Field(max_length=LONGEST_GAME)

    def played(self) -> list[games.Move]:
        return [games.Move.from_dict(move.model_dump(by_alias=True)) for move in self.moves]


class _Played(BaseModel):
    clears: list[Literal["C", "D", "H", "S"]] = Field(description="The suits that leave the table.")


class _Explained(_Played):
    why: str = Field(description="What the move achieves, as an English sentence.")


class Step(_Played, Move):
    """One legal single move."""


class ReserveStep(_Played, ReserveMove):
    pass


class ExplainedStep(_Explained, Move):
    pass


class ExplainedReserveStep(_Explained, ReserveMove):
    pass


Steps = list[Step | ReserveStep]
Line = list[ExplainedStep | ExplainedReserveStep]


def explained(
    position: games.Position, moves: Iterable[games.Move]
) -> tuple[list[Json], games.Position]:
    """A `Line`, and where it ends."""
    comments, after = comment_on(position, list(moves))
    return [
        move.to_dict() | {"clears": list(clears), "why": why} for move, clears, why in comments
    ], after
