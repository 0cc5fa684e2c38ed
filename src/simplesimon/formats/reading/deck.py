"""What all formats share: turning written cards into a position, or into a clear error."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from simplesimon.cards import DECK, Card
from simplesimon.errors import InputError, quote
from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.arising import fresh_table, has_fresh_heights
from simplesimon.formats.reading.tokens import Token
from simplesimon.games import GAMES, Column, Game, Position, Table, unchecked_position
from simplesimon.games.known import game_shown
from simplesimon.games.view import (
    UNKNOWN,
    UNKNOWN_SPELLINGS,
    Guess,
    check_unknown,
    still_hiding,
    unseen_cards,
)

Piles = Sequence[Sequence[Token]]
_Read = TypeVar("_Read")

# The ranks and suits of German, French, Dutch, Spanish and Italian cards.
FOREIGN_CARD = re.compile(
    r"[bdvrhfcz][♣♦♥♠cdhskpt]|(10|[1-9abdhjkqrv])(kr|ka|ka?ro|kreuz|pik?|he|herz|ca|co|tr|[kptbeor])",
    re.IGNORECASE,
)
_UNKNOWN_CARD = re.compile("[<?#xX*\U0001f0a0]")
_HOW_TO_WRITE = "write a rank A 2-9 T J Q K and a suit C D H S, such as AS, 7H or TD"


class Board(NamedTuple):
    position: Position
    columns: tuple[Column, ...]  # As written, with any finished suit still lying there.


class UnmarkedError(InputError):
    """A board does not say which cards lie face down. One option says it for a whole list."""


def attempt(read: Callable[..., _Read], *arguments: object) -> _Read | InputError:
    """What is read, or why it cannot be."""
    try:
        return read(*arguments)
    except InputError as error:
        return error
    except RecursionError:
        return InputError("the JSON is nested too deeply")


def other_game(game: Game, *, width: int | None = None) -> str:
    """Names the flag for any other game of that width, or without a width, that hides cards."""
    for other in GAMES:
        fits = other.hides_cards if width is None else other.width == width
        if fits and other.family != game.family:
            return f"; for {other.title}, give --game {other.family}"
    return ""


def wrong_width(game: Game, count: int, advice: str = "") -> InputError:
    return InputError(
        f"a board of {game.title} has {game.width} columns, but this has {count}"
        f"{advice}{other_game(game, width=count)}"
    )


def not_a_card(token: Token) -> InputError:
    if "/" in token.text:
        return InputError(
            f"{token.place}: cannot read {quote(token.text, 20)}: a board with '/' between its "
            "columns has them all on one line, the empty ones too"
        )
    remark = ""
    if FOREIGN_CARD.fullmatch(token.text):
        remark = " (it may be in another language, but only English letters are read)"
    return InputError(
        f"{token.place}: {quote(token.text, 20)} is not a card{remark}: {_HOW_TO_WRITE}"
    )


def check_deck(tokens: Sequence[Token], game: Game, gone: set[Card] | None = None) -> None:
    """Raise InputError unless each card is there once, but for those that have `gone` up.

    Where the foundations are not given, all cards may be gone that the game lets go.
    """
    places: dict[Card, list[str]] = {}
    for token in tokens:
        if token.is_word:
            raise not_a_card(token)
        if token.card:
            if gone and token.card in gone:
                raise InputError(f"{token.place}: {token.card} is also on the foundations")
            places.setdefault(token.card, []).append(token.place)
    if sum(map(len, places.values())) > 3 * len(DECK) // 2:
        raise InputError("this is more than one board: put a line such as '# name' above each")
    faults = [
        f"{card} is doubled ({' and '.join(list(dict.fromkeys(found))[:2])})"
        for card, found in places.items()
        if len(found) > 1
    ]
    if len(faults) > 4:
        faults[3:] = [f"{len(faults) - 3} more cards are doubled"]
    missing = game.missing(set(places)) if gone is None else sorted({*DECK} - gone - {*places})
    if missing and not faults and any(t.is_gap and t.text in UNKNOWN_SPELLINGS for t in tokens):
        raise InputError(
            "this board has ??, but the solver must know every card: only a hint in Scorpion, "
            f"and playing along, can do without the hidden ones{other_game(game)}"
        )
    if missing:
        faults.append(f"{' '.join(map(str, missing))} {'are' if missing[1:] else 'is'} missing")
        unknown = any(token.is_gap and _UNKNOWN_CARD.match(token.text) for token in tokens)
        if len(faults) == 1 and (game.hides_cards or unknown):
            faults[0] += (
                ": the solver must know every card, so give those that lie face down too, as <JD>, "
                f"and the reserve, as 'Reserve: 9C 2H 6H'{other_game(game)}"
                + "; for a hint, or to play along, write ?? for those that you do not know"
                * game.hides_cards
            )
    if faults:
        raise InputError("; ".join(faults))


def stand_ins(
    tokens: Sequence[Token], options: ReadOptions, gone: set[Card] | None = None
) -> Callable[[Iterable[Token]], tuple[Token, ...]]:
    """What gives each "??" in a pile one of the cards that the board lacks, lying face down."""
    count = sum(token.text in UNKNOWN_SPELLINGS for token in tokens)
    if not options.takes_unknown or not options.game.hides_cards or any(t.is_word for t in tokens):
        return tuple
    spare = unseen_cards(options.game, _cards(tokens), count, gone)

    def filled(token: Token) -> Token:
        if token.text not in UNKNOWN_SPELLINGS or not spare:
            return token
        return token._replace(text=UNKNOWN, card=spare.pop(), is_gap=False, mark="<")

    return lambda pile: tuple(map(filled, pile))


def checked_board(columns: Piles, reserve: Sequence[Token], options: ReadOptions) -> Board:
    """The board of a format that says itself where each column ends."""
    if len(columns) != options.game.width:
        raise wrong_width(options.game, len(columns))
    fill = stand_ins([*chain(*columns), *reserve], options)
    columns, reserve = [*map(fill, columns)], fill(reserve)
    check_deck([*chain(*columns), *reserve], options.game)
    return board_of(columns, reserve, options)


def check_game(columns: Piles, reserve: Sequence[Token], game: Game) -> None:
    table = table_of(columns, reserve)
    if (table.reserve or table.face_down) and not game.hides_cards:
        raise InputError(f"{game.title} has no reserve and no face-down cards{other_game(game)}")


def board_of(columns: Piles, reserve: Sequence[Token], options: ReadOptions) -> Board:
    """The board of cards that have passed `check_deck`."""
    game, table = options.game, table_of(columns, reserve)
    check_game(columns, reserve, game)
    if game.hides_cards and not table.face_down and options.face_down != "none":
        table = table._replace(face_down=_unmarked_cards(columns, reserve, options))
    if all(token.text != UNKNOWN or not token.card for token in chain(*columns, reserve)):
        return board_on(table, options)
    marked = [[_written(token) for token in column if token.card] for column in columns]
    check_unknown(marked)
    position, written = board_on(table, options)
    return Board(Guess.of(still_hiding(marked, position)), written)


def _written(token: Token) -> str:
    if token.text == UNKNOWN:
        return UNKNOWN
    return f"<{token.card}>" if token.mark == "<" else str(token.card)


def board_on(table: Table, options: ReadOptions) -> Board:
    game = options.game if options.has_rules else game_shown(options.game, table)
    return Board(unchecked_position(game.checked(table), game), table.columns)


def table_of(columns: Piles, reserve: Sequence[Token] = ()) -> Table:
    cards = [token for token in chain(*columns) if token.card]
    hidden = [token for token in cards if token.mark == "<"]
    # Around every card, angle brackets are only brackets.
    face_down = frozenset(_cards(hidden) if len(hidden) < len(cards) else ())
    return Table(tuple(map(_cards, columns)), _cards(reserve), face_down)


def _cards(tokens: Iterable[Token]) -> Column:
    return tuple(token.card for token in tokens if token.card)


def _unmarked_cards(
    columns: Piles, reserve: Sequence[Token], options: ReadOptions
) -> frozenset[Card]:
    """Those that lie face down, of a board that marks none in its columns."""
    table, dealt = table_of(columns, reserve), fresh_table(options.game)
    cards = [token for token in chain(*columns) if token.card]
    # Whoever marks the reserve alone knows the marks, and means the columns to be face up.
    is_meant = {token.mark for token in reserve} == {"<"} and cards[:1] and cards[0].mark != "<"
    if has_fresh_heights(table, options.game) and not is_meant:
        if options.face_down:
            pairs = zip(chain(*table.columns), chain(*dealt.columns), strict=True)
            return frozenset(card for card, model in pairs if model in dealt.face_down)
        raise UnmarkedError(
            "this is a fresh deal, but no card is marked face down, as <JD> is: give --face-down "
            "usual if the usual twelve are, or --face-down none if all lie face up"
        )
    has_two_cases = any(t.text.islower() for t in cards) and any(t.text.isupper() for t in cards)
    if has_two_cases or len({token.mark for token in cards}) > 1:
        raise InputError(
            "some cards are set apart by a sign, brackets or lower case: write a face-down one as "
            "<JD>, or give --face-down none if all lie face up"
        )
    return frozenset()
