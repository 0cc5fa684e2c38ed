"""What can be seen in a deal before any search, and may predict a win. Each game has its own."""

from simplesimon.games import Game
from simplesimon.study.features import scorpion, simple_simon
from simplesimon.study.features.common import Features

_BY_FAMILY = {"simple-simon": simple_simon.STANDARD, "scorpion": scorpion.FEATURES}


def features_of(game: Game) -> Features:
    return simple_simon.SOLVITAIRE if game.rules == "solvitaire" else _BY_FAMILY[game.family]
