"""A folder of certificates, one for each lost deal."""

import hashlib
import re
from contextlib import suppress

from simplesimon.deals import NamedDeal, named_deal
from simplesimon.errors import InputError
from simplesimon.games import GAMES

_SUFFIX = ".cert"
_LONGEST_STEM = 40


def certificate_name(deal: NamedDeal) -> str:
    """A file name that is safe on any system, and that no other board or game gets.

    A numbered deal has "116.cert" or "legacy-40000.cert". Other names are the user's, so they may
    be paths, or be given twice: they only lend a few letters to a digest of the board.
    """
    name, position = deal
    game = "" if position.game is GAMES[0] else re.sub("^|[ ,]", ".", position.game.name)
    with suppress(InputError):
        numbered = named_deal(name, position.game)
        if numbered.position == position:
            return numbered.name.replace(":", "-") + game + _SUFFIX
    stem = re.sub("[^a-z0-9]+", "_", re.split(r"[/\\]", name.lower())[-1]).strip("_")
    digest = hashlib.sha256(position.identity.encode()).hexdigest()[:16]
    return f"{stem[:_LONGEST_STEM] or 'board'}-{digest}{game}{_SUFFIX}"
