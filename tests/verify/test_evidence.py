"""`simplesimon.verify`, called as a function."""

import re
import subprocess
import sys

import pytest

import simplesimon
from simplesimon import InputError, Position, deal, solve, verify
from simplesimon.deals import NamedDeal, named_deal
from simplesimon.formats.solutions import rules_text
from simplesimon.games import game_named
from simplesimon.solver.certificates import certify
from simplesimon.verify import EvidenceError
from simplesimon.verify.folders import certificate_name

STARTS = {
    "standard": lambda: deal(116),
    "solvitaire": lambda: deal("solvitaire:97", rules="solvitaire"),
    "scorpion": lambda: next(
        position
        for position in (deal(number, game="scorpion") for number in range(1, 100))
        if solve(position, quick=True).moves
    ),
}


@pytest.mark.parametrize("game", STARTS)
def test_a_win_is_taken_in_every_form(game, tmp_path):
    position = STARTS[game]()
    result = solve(position, quick=True)
    cell = " ".join(move.brief() for move in result.moves)
    (tmp_path / "win").write_text("\n".join(map(str, result.moves)))
    for evidence in [
        result,
        result.moves,
        iter(result.moves),
        result.to_dict(),
        result.to_dict()["moves"],
        [str(move) for move in result.moves],
        cell,
        f'"{cell}"\r\n'.encode(),
        tmp_path / "win",
    ]:
        assert verify(position, evidence) == (
            "winnable",
            f"The solution wins in {len(result.moves)} moves.\n{rules_text(position.game)}.",
        )
    with pytest.raises(EvidenceError, match="stops short"):
        verify(position, cell.rpartition(" ")[0])


def test_a_loss_is_shown_by_a_certificate_and_not_by_a_verdict():
    assert verify(deal(1065), certify(deal(1065))).verdict == "unwinnable"
    with pytest.raises(EvidenceError, match="a loss is shown by a certificate"):
        verify(deal(1065), solve(deal(1065)))


@pytest.mark.parametrize(
    ("position", "evidence", "message"),
    [
        (116, [], "expected a Position"),
        (deal(116), None, "a list of moves"),
        (deal(116), [7], "move 1: "),
        (deal(116), "6H:10>1 what", "move 2: 'what' is not a move"),
        (deal(116), "win.txt", "neither a solution nor a certificate"),
        (
            deal(1, game="scorpion"),
            "Move a card from stack 0 to stack 1",
            "no solution of Scorpion",
        ),
    ],
)
def test_what_is_no_evidence_is_refused(position, evidence, message):
    with pytest.raises(InputError, match=message):
        verify(position, evidence)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*absent.*No such file"):
        verify(deal(116), tmp_path / "absent")


def test_it_is_both_a_function_and_a_module_however_it_is_imported():
    assert simplesimon.brute_force is verify.brute_force
    script = (
        "import simplesimon as s; s.verify.check_win; import simplesimon.verify as v; v.__call__"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_certificates_have_safe_names_that_never_collide():
    assert certificate_name(named_deal(6)) == "6.cert"
    assert certificate_name(named_deal("legacy:40000")) == "legacy-40000.cert"
    assert certificate_name(named_deal(6, game_named("scorpion"))) == "6.scorpion.cert"
    names = ["18", "../../x", "C:\\x", "CON", "nul.txt", "-", "", ".", "\0\n", "é" * 500, "x" * 500]
    boards = [deal(6), deal(101), Position(deal(6).columns[::-1])]
    for name in names:
        files = {certificate_name(NamedDeal(name, position)) for position in boards}
        assert len(files) == len(boards)
        for file in files:
            assert re.fullmatch(r"[a-z0-9][a-z0-9_]{0,39}-[0-9a-f]{16}\.cert", file)
