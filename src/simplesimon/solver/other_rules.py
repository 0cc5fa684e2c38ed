"""The second verdict, for a board of Simple Simon that is lost only because a suit must leave."""

from simplesimon import _core
from simplesimon.games import Position, game_named
from simplesimon.games.simple_simon.rules import SIMPLE_SIMON
from simplesimon.solver.core import QUICK, VERDICTS, CoreBudgets, encoded

IF_SUITS_STAY = (
    "It is winnable if a finished suit may stay on the table and be split, as in PySolFC and KPat."
)

_MAY_STAY = game_named(SIMPLE_SIMON, "suits-may-stay")
_FRESH = [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]
# It hardly ever decides a fresh deal, so the hard losses among those are not proved twice.
_MOST_FOR_A_DEAL = 100_000


def winnable_under(
    lost: Position, budgets: CoreBudgets, used: tuple[int, float], *, quick: bool = False
) -> str | None:
    """The other rules that win a lost position, if what is not `used` of the budgets finds them.

    With `quick` a fresh deal is not tried at all, so that ranges and lists keep their speed.
    """
    if lost.game is not SIMPLE_SIMON:
        return None
    is_fresh = sorted(map(len, lost.columns), reverse=True) == _FRESH
    positions, seconds = budgets[0] - used[0], budgets[1] - used[1]
    if (quick and is_fresh) or positions <= 0 or seconds <= 0:
        return None
    left = (min(positions, _MOST_FOR_A_DEAL) if is_fresh else positions, seconds, *budgets[2:])
    verdict, *_ = _core.solve(_MAY_STAY.name, encoded(lost), left, QUICK, False)
    return _MAY_STAY.rules if VERDICTS[verdict] == "winnable" else None
