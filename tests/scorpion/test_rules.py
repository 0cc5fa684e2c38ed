"""The rules, and that the library, the core and the checker all play by them."""

import pytest
from scorpion.tables import numbered, small_positions, table

from simplesimon import IllegalMoveError, InputError, Move, solve
from simplesimon.games import DEAL_RESERVE
from simplesimon.solver import explore
from simplesimon.verify import EvidenceError, brute_force, check_win
from simplesimon.verify.scorpion import ScorpionChecker

CHECKER = ScorpionChecker([])


def move(card, source, target):
    return Move(card, source - 1, target - 1)


def test_the_deals_are_pysolfcs(shared_data):
    for line in (shared_data / "scorpion-deals.tsv").read_text().splitlines():
        name, board = line.split("\t")
        assert str(numbered(name)) == board


CORNERS = {
    "a card takes its cover along, and what it uncovers turns up": (
        "<KS> 5S 2S QS..7S AS/4S 3S 6S",
        move("5S", 1, 2),
        "KS/4S 3S 6S 5S 2S QS..7S AS",
    ),
    "a suit leaves from on top of other cards, and the next one after it": (
        "KH..AH KS..2S/AS/AC KC..2C",
        move("AS", 2, 1),
        "//AC KC..2C",
    ),
    "a suit leaves when it is uncovered": ("KS..AS KH..2H/AH", move("KH", 1, 3), "/AH/KH..2H"),
    "a suit that leaves turns up the card beneath": (
        "<AH> KS..2S/AS/KH..2H",
        move("AS", 2, 1),
        "AH//KH..2H",
    ),
    "a suit stays while its king is face down": ("<KS> QS..2S/AS", move("AS", 2, 1), "<KS> QS..AS"),
    "the reserve falls on empty columns too": (
        "/KS..4S|3S 2S AS",
        DEAL_RESERVE,
        "3S/KS..4S 2S/AS",
    ),
    "a dealt ace can finish a suit": ("KS..2S/KH..3H|AS AH 2H", DEAL_RESERVE, "/KH..3H AH/2H"),
    "a king that begins a column can take another": (
        "KS..4S|3S 2S AS",
        move("KS", 1, 5),
        "////KS..4S|3S 2S AS",
    ),
}


@pytest.mark.parametrize(("before", "played", "after"), CORNERS.values(), ids=CORNERS)
def test_the_corners_of_the_rules(before, played, after):
    position = table(before)
    assert played in position.legal_moves()
    assert position.play(played) == table(after)
    assert CHECKER.key(table(after)) in CHECKER.successors(CHECKER.key(position))


@pytest.mark.parametrize(
    ("played", "rule"),
    [
        (move("QS", 1, 2), "face.down"),
        (move("5S", 1, 3), "5S cannot go on 6H"),
        (move("5S", 1, 7), "only a king fills an empty column"),
        (move("KH", 3, 2), "a king moves only to an empty column"),
        (move("5S", 1, 1), "must move to another column"),
        (move("5S", 2, 3), "5S is not in column 2"),
        (move("5S", 1, 8), "there is no column 8"),
        (DEAL_RESERVE, "the reserve has been dealt"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(played, rule):
    position = table("<QS> 5S..AS 6S/JS..7S KS/KH..6H/5H..AH")
    assert played not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match=rule):
        position.play(played)
    with pytest.raises(EvidenceError, match=f"move 1 .* is illegal: .*{rule}"):
        check_win(position, [played])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("KS..3S|2S AS", "3 cards or none"), ("KS <QS> JS..AS", "QS is face down, but lies on KS")],
)
def test_an_impossible_table_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        table(text)


def test_a_win_must_go_to_the_end():
    position = numbered(5)
    moves = solve(position).moves
    check_win(position, moves)
    with pytest.raises(EvidenceError, match="stops short"):
        check_win(position, moves[:-1])
    with pytest.raises(EvidenceError, match="is illegal"):
        check_win(position, [each for each in moves if each != DEAL_RESERVE])


def test_all_three_sets_of_rules_reach_the_same_positions():
    compared = 0
    for position in small_positions():
        if not (extent := explore(position, 60)):
            continue
        compared += 1
        seen, waiting = {CHECKER.key(position)}, [position]
        while waiting:
            now = waiting.pop()
            later = {CHECKER.key(each): each for each in map(now.play, now.legal_moves())}
            assert set(later) == set(CHECKER.successors(CHECKER.key(now)))
            assert now.is_won == (CHECKER.disorder(CHECKER.key(now)) == 0)
            waiting += [each for key, each in later.items() if key not in seen]
            seen.update(later)
        assert extent.positions == len(seen), position
    assert compared > 50


def test_brute_force_agrees_with_the_solver():
    for position in [*small_positions(), *map(numbered, (30, 33, 89, 142))]:
        assert brute_force(position).verdict == solve(position, quick=True).verdict, position
