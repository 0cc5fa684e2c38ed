"""Reads the line, such as "Rules: suits-stay", by which a text names its rules."""

import re
from collections.abc import Iterable

from simplesimon.formats.options import ReadOptions
from simplesimon.formats.reading.tokens import plain
from simplesimon.games import GAMES

_LINE = re.compile(r'[\s"*_]*rules[*_ ]{0,4}([:=\t,;])([^/]{1,200})')
_NAMES = re.compile("[a-z-]+(?:, ?[a-z-]+)*")
_KNOWN = re.compile(
    "|".join(
        name.replace("-", ".?")
        for game in GAMES
        for name in (*game.switches_offered, *game.programs)
    )
)


def rules_named(line: str) -> str | None:
    """None for any other line, and for prose on the rules that mentions none of ours."""
    found = _LINE.fullmatch(plain(line).lower().rstrip())
    rules = found[2].partition("#")[0].strip(' \t"*_.,;') if found else ""
    if _KNOWN.search(rules) or (found and found[1] in ":=" and _NAMES.fullmatch(rules)):
        return re.sub(r"\b[ \u2010\u2013]\b|_", "-", rules)
    return None


def with_rules(lines: Iterable[str], options: ReadOptions) -> ReadOptions:
    """The options for what these lines speak of. Raises InputError if they disagree."""
    for line in lines:
        options = options.showing(rules_named(line))
    return options
