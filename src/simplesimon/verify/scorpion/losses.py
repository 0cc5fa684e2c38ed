"""Checks a list of knots, and that every game from the start runs into one."""

from collections.abc import Iterator

from simplesimon.errors import EvidenceError, InputError, quote
from simplesimon.formats.text import counted
from simplesimon.games import Position
from simplesimon.verify.base import Allowance, Proof
from simplesimon.verify.scorpion.forcing import play_forced_moves
from simplesimon.verify.scorpion.knots import Pattern, Start, members
from simplesimon.verify.scorpion.rules import TABLE, Rules, key_of, loose_cards, piles_of, unpacked
from simplesimon.verify.terms import CARDS

_BY_CODE = {str(card): int(card) for card in CARDS.values()}
_PLACES = _BY_CODE | {"table": TABLE}

_CARD_STEPS = 30
_POSITION_STEPS = 60
_KNOT_BYTES = 400
_POSITION_BYTES = 180


def check_loss(
    rules: Rules, position: Position, lines: Iterator[str], allowance: Allowance
) -> Proof:
    if next(lines, "") != "knots":
        raise InputError("the certificate has no kind of proof that Scorpion knows")
    columns, reserve = piles_of(position)
    start = Start(columns, reserve, rules.suits_stay)
    knots: list[Pattern] = []
    for number, line in enumerate(lines, 1):
        allowance.hold(_KNOT_BYTES)
        try:
            knot = _read(line)
            check_knot(start, knot, knots, allowance)
        except (InputError, EvidenceError) as error:
            raise type(error)(f"knot {number} of the certificate: {error}") from None
        knots.append(knot)
    followed = _follow_to_knots(rules, start, key_of(columns, reserve), knots, allowance)
    return Proof(
        followed,
        f"Every line of play runs into cards that block each other for good "
        f"({counted(len(knots), 'knot')} confirmed, {counted(followed, 'position')} followed).",
    )


def _read(line: str) -> Pattern:
    """Such as "loose 3C 9C@4D home 5S"."""
    loose, _, home = line.partition(" home ")
    word, *written = loose.split() or [""]
    if word != "loose" or not written:
        raise InputError('it must begin with "loose" and a card')
    cards, landings = [], {}
    try:
        for code, at, place in (each.partition("@") for each in written):
            cards.append(_BY_CODE[code])
            if at:
                landings[cards[-1]] = _PLACES[place]
        cards += map(_BY_CODE.__getitem__, home.split())
    except KeyError as error:
        raise InputError(f"{quote(error.args[0])} is not a card") from None
    if len(set(cards)) < len(cards):
        raise InputError("it names a card twice")
    bits = [1 << card for card in cards]
    return Pattern(sum(bits[: len(written)]), sum(bits[len(written) :]), landings)


def check_knot(start: Start, knot: Pattern, earlier: list[Pattern], allowance: Allowance) -> None:
    if strays := (knot.loose | knot.home) & ~start.loose:
        raise EvidenceError(f"{CARDS[next(members(strays))]} is not loose at the start")
    for card in knot.landings:
        if card not in start.reserve:
            raise EvidenceError(f"{CARDS[card]} is not in the reserve")
    for card in members(knot.loose):
        allowance.spend(_CARD_STEPS)
        if start.is_blocked(knot, card):
            continue
        if not _is_knotted(start.after(knot, card), earlier, allowance):
            raise EvidenceError(f"{CARDS[card]} is not blocked, and leads into no earlier knot")


def _is_knotted(pattern: Pattern, knots: list[Pattern], allowance: Allowance) -> bool:
    allowance.spend(len(knots))
    return any(knot.covers(pattern) for knot in reversed(knots))


def _follow_to_knots(
    rules: Rules, start: Start, key: bytes, knots: list[Pattern], allowance: Allowance
) -> int:
    """Play every move until the reserve is dealt or a knot is met, and count the positions."""
    seen, waiting = {key}, [key]
    while waiting:
        columns, reserve = unpacked(waiting.pop())
        if _is_knotted(pattern_of(start, columns, reserve), knots, allowance):
            continue
        for after in rules.card_moves(columns) if reserve else ():
            allowance.spend(_POSITION_STEPS)
            if rules.has_late_reserve:
                allowance.spend(_POSITION_STEPS * play_forced_moves(rules, start, after))
            if (key := key_of(after, reserve)) not in seen:
                allowance.hold(_POSITION_BYTES)
                seen.add(key)
                waiting.append(key)
        if reserve and not rules.may_deal(columns):
            continue
        rules.deal(columns, reserve)
        allowance.spend(2 * _POSITION_STEPS)
        if not _is_knotted(pattern_of(start, columns, b""), knots, allowance):
            raise EvidenceError("a position that can be reached is in none of the knots")
    return len(seen)


def pattern_of(start: Start, columns: list[bytes], reserve: bytes) -> Pattern:
    loose = loose_cards(columns, reserve)
    landings = {
        card: column[at - 1] if at else TABLE
        for card in start.reserve
        if loose >> card & 1
        for column in columns
        if (at := column.find(card)) >= 0
    }
    return Pattern(loose, start.loose & ~loose, landings)
