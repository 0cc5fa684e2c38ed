"""`simplesimon verify`, and what `simplesimon solve` adds for it."""

import json
import subprocess
import sys

import pytest
from fc_solve.real import real_output

from simplesimon import deal, solve

FINISHED_SUIT = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS\n"
LATE_BOARD = (
    f"Founds: C-K D-K\n{FINISHED_SUIT}KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H\nAH\n" + ":\n" * 7
)


@pytest.mark.parametrize("form", ["text", "json", "fc-solve"])
def test_what_solve_prints_is_verified(run, tmp_path, form):
    (tmp_path / "win").write_text(run(f"solve 116 --format {form}")[1])
    status, text = run("verify 116 win")
    assert status == 0
    assert text.startswith("Verified: the deal is winnable.")
    status, text = run("verify 1 win")
    assert status == 1
    assert text.startswith("Rejected: ")


def test_a_certificate_is_written_and_verified(run, tmp_path):
    status, text = run("solve 101 --json --certificate proof")
    assert (status, json.loads(text)["verdict"]) == (0, "unwinnable")
    assert [path.name for path in tmp_path.iterdir()] == ["proof"]
    status, text = run("verify 101 proof")
    assert status == 0
    assert text.startswith("Verified: the deal is unwinnable. ")
    status, text = run("verify 6 proof")
    assert (status, text.splitlines()[0]) == (1, "Rejected: the certificate is for another deal.")
    assert run("verify 101 proof --rules solvitaire")[0] == 2

    (tmp_path / "proof").write_bytes((tmp_path / "proof").read_bytes()[:-20])
    assert run("verify 101 proof") == (2, "simplesimon: proof: the certificate is cut short\n")


@pytest.mark.parametrize(("name", "status"), [("116", 0), ("7583 --max-positions 10", 1)])
def test_without_a_loss_the_file_is_left_alone(run, tmp_path, name, status):
    run("solve 6 --certificate proof")
    earlier = (tmp_path / "proof").read_bytes()
    outcome = run(f"solve {name} --certificate proof")
    assert outcome[0] == status
    assert "no certificate was written: only a loss has one" in outcome[1]
    assert (tmp_path / "proof").read_bytes() == earlier


def test_one_budget_covers_solving_and_certifying(run, tmp_path):
    used = json.loads(run("solve 1789 --json")[1])["positions"]
    status, text = run(f"solve 1789 --max-positions {used + 1} --certificate proof")
    assert status == 1
    assert "the loss is proved, but the budget of positions ran out" in text
    assert not (tmp_path / "proof").exists()


def test_a_folder_of_certificates_is_written_and_verified(run, tmp_path):
    assert run("solve 1-50 legacy:6 --certificates proofs")[0] == 0
    status, text = run("verify 1-50 legacy:6 proofs")
    lost = len(list((tmp_path / "proofs").iterdir()))
    assert status == 0
    assert "6: Verified: the deal is unwinnable.\n" in text
    assert text.endswith(
        f"51 deals: {lost} verified, 0 rejected, {51 - lost} without a certificate\n"
    )

    (tmp_path / "proofs/6.cert").rename(tmp_path / "proofs/5.cert")
    status, text = run("verify 1-50 proofs")
    assert status == 1
    assert "5: Rejected: the certificate is for another deal.\n6: Not proved" in text

    (tmp_path / "proofs/5.cert").write_text("simplesimon cert")
    status, text = run("verify 1-50 proofs")
    assert status == 2
    assert "5.cert: the certificate is cut short" in text
    assert "18: Verified" in text


def test_a_loss_whose_certificate_is_missing_is_not_proved(run, tmp_path):
    run("solve 1-200 --certificates proofs")
    for file in (tmp_path / "proofs").iterdir():
        if file.name != "6.cert":
            file.unlink()
    status, text = run("verify 1-200 proofs")
    assert status == 1
    assert "18: Not proved: there is no 18.cert" in text
    assert text.endswith(
        "1 verified, 0 rejected, 199 without a certificate, of which 10 not proved\n"
    )


def test_the_solver_is_not_trusted_to_excuse_a_certificate(run, monkeypatch):
    run("solve 6 --certificates proofs")
    monkeypatch.setattr("simplesimon.solver.solve", lambda *_, **__: solve(deal(116), quick=True))
    assert (run("verify 6 116 proofs")[0], run("verify 6 18 proofs")[0]) == (0, 1)


def test_deals_of_one_name_each_get_their_certificate(run, tmp_path):
    (tmp_path / "list").write_text("".join(f"../same\t{deal(name)}\n" for name in (6, 18)))
    assert run("solve list --certificates proofs")[0] == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["list", "proofs"]
    assert "2 deals: 2 verified" in run("verify list proofs")[1]


def test_a_solution_cell_is_read_from_a_file_or_from_the_command(run, tmp_path):
    cell = " ".join(move.brief() for move in solve(deal(116), quick=True).moves)
    (tmp_path / "cell").write_text(cell + "\n")
    assert run("verify 116 cell")[0] == run("verify 116", cell)[0] == 0
    assert run("verify 117", cell)[0] == 1


def test_brute_force_takes_many_deals(run):
    status, text = run("verify 6 46 101 --brute-force --max-positions 100")
    assert status == 1
    assert text.startswith("6: unwinnable. The search found no win in all that can be reached: 4 ")
    assert text.endswith("3 deals: 0 winnable, 2 unwinnable, 1 unknown\n")
    assert run("verify 6 46 --brute-force")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "status", "verdict"),
    [
        ("101", 0, "unwinnable"),
        ("101 --max-positions 100", 1, "unknown"),
        ("solvitaire:97", 0, "unwinnable"),
        ("solvitaire:97 --rules solvitaire", 0, "winnable"),
    ],
)
def test_brute_force(run, arguments, status, verdict):
    outcome = run(f"verify {arguments} --brute-force")
    assert outcome[0] == status
    assert outcome[1].startswith(f"Verdict: {verdict}.")


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_win_under_solvitaires_rules_holds_only_there(run, tmp_path, form):
    (tmp_path / "win").write_text(run(f"solve solvitaire:97 --rules solvitaire --format {form}")[1])
    assert run("verify solvitaire:97 win --rules solvitaire")[0] == 0
    assert run("verify solvitaire:97 win")[0] == 1


def test_a_board_may_start_with_a_finished_suit(run, tmp_path):
    (tmp_path / "board").write_text(LATE_BOARD)
    for output in (real_output(LATE_BOARD, "-m"), run("solve board --format fc-solve")[1]):
        (tmp_path / "win").write_text(output)
        assert run("verify board win")[0] == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("verify 116", "either a FILE to check or --brute-force"),
        ("verify 6 file --brute-force", "'file' is neither a file nor a deal"),
        ("verify 116 missing", "missing: No such file"),
        ("verify 116 .", "holds no certificate for any of these deals"),
        ("verify - -", "both come from standard input"),
        ("verify 1 2 file", "several deals need a folder"),
        ("solve 6 18 --certificate proof", "one deal at a time"),
        ("solve 6 --certificate -", "the name of a file"),
        ("solve 1-9 --certificate proof", "several deals"),
        ("solve 6 --certificate missing/proof", "cannot write missing/proof: No such file"),
        ("solve 6 --format fc-solve --rules solvitaire", "standard rules"),
    ],
)
def test_wrong_calls_are_explained(run, command, message):
    status, text = run(command)
    assert status == 2
    assert message in text


def test_verify_works_with_the_solver_out_of_reach(run, tmp_path):
    run("solve 101 --certificate proof")
    script = """
import sys
sys.modules["simplesimon.solver"] = sys.modules["simplesimon._core"] = None
from simplesimon.cli.main import main
calls = ["verify 101 proof", "verify 101 --brute-force", "verify 116 -"]
sys.exit(max(main(call.split()) for call in calls))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=run("solve 116")[1], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("Verified") == 2


def test_a_piped_board_may_start_with_a_finished_suit(run, tmp_path):
    (tmp_path / "board").write_text(LATE_BOARD)
    ours = run("solve board --format fc-solve")[1]
    assert ours.count("to the foundations") == 2
    (tmp_path / "win").write_text(ours)
    command = [sys.executable, "-m", "simplesimon", "verify", "-", "win"]
    done = subprocess.run(command, input=LATE_BOARD, capture_output=True, text=True)
    assert (done.returncode, done.stdout[:8]) == (0, "Verified")


def test_a_deal_is_picked_from_the_text_of_several(run, tmp_path):
    (tmp_path / "wins").write_text(run("solve 5-7 --moves --quick")[1])
    assert [run(f"verify {name} wins")[0] for name in (5, 6, 7)] == [0, 1, 0]
    status, text = run("verify 8 wins")
    assert status == 2
    assert "none for deal '8'" in text
