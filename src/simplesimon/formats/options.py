"""What a user may say about a board that its text does not."""

from typing import NamedTuple, Self

from simplesimon.errors import InputError
from simplesimon.games import Game, game_named

LAYOUTS = ("columns", "rows")  # What each line of a board is.
FACE_DOWN = ("usual", "none")  # Which cards lie face down in a fresh deal that marks none.


class ReadOptions(NamedTuple):
    game: Game = game_named()
    layout: str | None = None
    face_down: str | None = None
    has_rules: bool = False  # They are named, so a board that shows others does not change them.
    shows_rules: bool = False  # It is the text that names them, so it may name no others.
    takes_unknown: bool = False  # A board with "??" is then read as a `Guess`.

    @classmethod
    def of(
        cls,
        game: str | Game,
        layout: str | None = None,
        face_down: str | None = None,
        rules: str | None = None,
    ) -> Self:
        """From a caller's arguments. Raises InputError for a value that is not on offer."""
        for name, value, known in (
            ("layout", layout, LAYOUTS),
            ("face_down", face_down, FACE_DOWN),
        ):
            if value not in (None, *known):
                raise InputError(f"{name} must be {' or '.join(map(repr, known))}, not {value!r}")
        game = game_named(game, rules)
        return cls(game, layout, face_down, rules is not None or game.rules != "standard")

    def showing(self, rules: str | None) -> Self:
        """For a board that shows those rules, if any."""
        if (self.has_rules and not self.shows_rules) or rules in (None, ""):
            return self
        game = game_named(self.game, rules)
        if self.shows_rules and game is not self.game:
            raise InputError(
                f"the text names its rules twice, as {self.game.rules} and as {game.rules}: "
                "keep one, or give --rules"
            )
        return self._replace(game=game, has_rules=True, shows_rules=True)
