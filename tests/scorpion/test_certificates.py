"""The checker takes true proofs of a loss, and nothing else."""

import gzip
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from scorpion.tables import (
    BLOCKED,
    NO_ROOM,
    RESERVE_LOSES,
    TANGLED,
    numbered,
    small_positions,
    table,
)

import simplesimon
from simplesimon import InputError, Position, solve
from simplesimon.cards import DECK
from simplesimon.solver import explore
from simplesimon.solver.certificates import certify
from simplesimon.verify import EvidenceError, check_certificate
from simplesimon.verify.base import Allowance, UnfinishedError
from simplesimon.verify.scorpion import ScorpionChecker, losses, rules
from simplesimon.verify.scorpion.knots import Pattern, Start, members

CHECKER = ScorpionChecker([])
SAMPLE = Path(__file__).with_name("samples") / "deal-59-version-2.cert"


def body_of(position):
    return gzip.decompress(certify(position)).decode().splitlines()[3:-1]


def check(position, body, allowance=None):
    return CHECKER.check_proof(position, iter(body), allowance or Allowance())


def test_the_frozen_sample_holds():
    assert simplesimon.verify(numbered(59), SAMPLE).verdict == "unwinnable"
    with pytest.raises(EvidenceError, match="another deal"):
        simplesimon.verify(numbered(130), SAMPLE)


def test_the_example_in_the_docs_holds():
    page = (Path(__file__).parents[2] / "docs" / "scorpion.md").read_text(encoding="utf-8")
    example = page[page.index("simplesimon certificate 2") :].partition("```")[0]
    assert check_certificate(numbered(RESERVE_LOSES), example.encode()) > 1


def test_only_the_columns_that_the_reserve_misses_may_change_places():
    position = numbered(RESERVE_LOSES)
    columns = position.written_columns()

    def in_order(*order):
        return Position([columns[at] for at in order], game="scorpion", reserve=position.reserve)

    check_certificate(in_order(0, 1, 2, 6, 5, 4, 3), certify(position))
    with pytest.raises(EvidenceError, match="another deal"):
        check_certificate(in_order(1, 0, 2, 3, 4, 5, 6), certify(position))


def test_a_loss_that_shows_at_the_start_takes_one_knot():
    assert len(body_of(numbered(BLOCKED))) == 2
    assert body_of(table("<KS> QS..AS")) == ["knots", "loose KS"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"loose 2S 4C.*\n", ""),
        (r"loose 4C.*\n", ""),
        (r"loose 2C.*\n", ""),
        (r" home.*", ""),
        (" home", ""),
        ("8C@TD", "8C"),
        ("8C@TD", "8C@table"),
        ("JS@TD", "JS"),
        ("JS@TH", "JS@TD"),
        ("JS@TH", "5S@TH"),
        ("loose 2C", "loose 2C JD"),
    ],
)
def test_a_mutated_sample_is_refused(old, new):
    text = gzip.decompress(SAMPLE.read_bytes()).decode()
    with pytest.raises(EvidenceError, match="knot"):
        check_certificate(numbered(59), re.sub(old, new, text).encode())


def test_a_card_that_carries_its_parent_is_blocked_only_while_the_parent_is_loose():
    position = table("KS..5S 3S 4S/2S AS")
    check(position, ["knots", "loose 3S 4S"])
    for card in ("3S", "4S"):
        with pytest.raises(EvidenceError, match=f"{card} is not blocked"):
            check(position, ["knots", f"loose {card}"])


def test_a_king_is_blocked_only_if_all_seven_columns_stay_taken():
    knot = "loose KS 7C 6C 6D 6H 6S"
    check(table(NO_ROOM), ["knots", knot])
    with pytest.raises(EvidenceError, match="KS is not blocked"):
        check(table(NO_ROOM), ["knots", knot.replace(" 6H", "")])
    with pytest.raises(EvidenceError, match="KS is not blocked"):
        check(table(NO_ROOM.replace("AH/", "AH ")), ["knots", knot])


def test_a_knot_cannot_lean_on_itself_or_on_a_later_one():
    position = numbered(TANGLED)
    kind, *knots = body_of(position)
    with pytest.raises(EvidenceError, match=r"knot 1 .* leads into no earlier knot"):
        check(position, [kind, *reversed(knots)])


def test_a_proof_fails_once_two_cards_are_swapped_to_make_a_win():
    rng = random.Random(1)
    refused = 0
    for number in (BLOCKED, TANGLED, RESERVE_LOSES, 103, 130, 169):
        text, body = str(numbered(number)), body_of(numbered(number))
        for _ in range(60):
            one, other = map(str, rng.sample(DECK, 2))
            swapped = table(text.replace(one, "??").replace(other, one).replace("??", other))
            if solve(swapped, quick=True).verdict == "winnable":
                refused += 1
                with pytest.raises(EvidenceError):
                    check(swapped, body)
    assert refused > 30


def test_no_knot_that_the_checker_takes_holds_a_position_that_can_be_won():
    """Offers it every position that can be reached, whole and with things left out."""
    rng = random.Random(2)
    taken = 0
    for position in small_positions():
        if not explore(position, 120):
            continue
        start = Start(*rules.piles_of(position))
        keys, winnable = _map(CHECKER.key(position))
        patterns = {key: losses.pattern_of(start, *rules.unpacked(key)) for key in keys}
        knots = []
        for key in reversed(keys):
            for offer in (_thinned(patterns[key], rng), patterns[key]):
                with suppress(EvidenceError):
                    if offer.loose and not any(knot.covers(offer) for knot in knots):
                        losses.check_knot(start, offer, knots, Allowance())
                        knots.append(offer)
        assert not any(knot.covers(patterns[key]) for knot in knots for key in winnable), position
        taken += len(knots) if winnable else 0
    assert taken > 50


def _map(start):
    """All that can be reached, nearest first, and those of them that can be won."""
    later, keys = {}, [start]
    for key in keys:
        later[key] = set(CHECKER.successors(key))
        keys += sorted(later[key].difference(keys))
    winnable = {key for key in keys if not CHECKER.disorder(key)}
    while more := {key for key in keys if later[key] & winnable} - winnable:
        winnable |= more
    return keys, winnable


def _thinned(pattern, rng):
    def some(cards):
        return sum(1 << card for card in members(cards) if rng.random() < 0.7)

    loose = some(pattern.loose)
    kept = some(loose)
    landings = {card: under for card, under in pattern.landings.items() if kept >> card & 1}
    return Pattern(loose, some(pattern.home), landings)


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ([], InputError, "no kind of proof"),
        (["diagrams"], InputError, "no kind of proof"),
        (["knots"], EvidenceError, "in none of the knots"),
        (["knots", ""], InputError, 'knot 1 .* must begin with "loose"'),
        (["knots", "loose"], InputError, 'must begin with "loose" and a card'),
        (["knots", "loose home 8S"], InputError, 'must begin with "loose" and a card'),
        (["knots", "loose 8S 1X"], InputError, "1X.* is not a card"),
        (["knots", "loose 8S@"], InputError, "is not a card"),
        (["knots", "loose 8S home 9C@table"], InputError, "is not a card"),
        (["knots", "loose 8S 9C home 8S"], InputError, "a card twice"),
        (["knots", "loose 8S@9S 9C"], EvidenceError, "8S is not in the reserve"),
        (["knots", "loose 8S 9C", "loose KS"], EvidenceError, "knot 2 .* KS is not loose"),
        (["knots", "loose 7S"], EvidenceError, "7S is not loose"),
        (["knots", "loose JC"], EvidenceError, "JC is not blocked"),
    ],
)
def test_a_faulty_proof_is_refused_with_its_cause(body, error, cause):
    position = table("KS..9S 9C..AC/JC TC 8S..AS/KC QC")
    check(position, ["knots", "loose 8S 9C"])
    with pytest.raises(error, match=cause):
        check(position, body)


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"size": 100}, {"cancelled": lambda: True}])
def test_a_check_keeps_to_its_allowance(limit):
    position = numbered(RESERVE_LOSES)
    with pytest.raises(UnfinishedError):
        check(position, body_of(position), Allowance(**limit))
