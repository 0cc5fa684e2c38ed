"""An answer says whose deal it is about, and under which rules."""

import json
import sys

import pytest

from simplesimon import board_text, deal

BOTH = 1234567899  # PySolFC's is lost, and KPat's can be won.


@pytest.mark.parametrize(
    ("name", "kpats"), [("solve", "winnable"), ("hint", "winnable"), ("grade", "")]
)
def test_a_person_gets_both_verdicts_and_a_program_one(command, name, kpats):
    run = command(name, BOTH)
    ours, theirs = run.stdout.split(f"This is PySolFC's deal {BOTH}.")
    assert (run.returncode, "unwinnable" in ours, "unwinnable" in theirs) == (0, True, False)
    assert f"KPat's game {BOTH} has other cards, and is {kpats}" in theirs
    assert f"kpat:{BOTH}" in theirs
    assert json.loads(command(name, BOTH, "--json").stdout)["verdict"] == "unwinnable"


@pytest.mark.parametrize("words", [[2**31], [32000, "--game", "scorpion"]])
def test_a_deal_that_kpat_lacks_is_only_named(command, words):
    assert command("solve", *words).stdout.endswith(f"This is PySolFC's deal {words[0]}.\n")


@pytest.mark.parametrize("word", [31999, "ms40000", "31998-31999", "ms40000-40001", "-"])
def test_nothing_is_said_where_there_is_no_doubt(command, word):
    assert "PySolFC" not in command("solve", word, stdin=f"40000\t{deal(1)}\n").stdout


@pytest.mark.parametrize(
    "call",
    ["solve 31999-32001", "solve -", "grade 6 40000", "verify - --brute-force --max-positions 1"],
)
def test_a_summary_names_the_numbering_once(command, call):
    assert command(*call.split(), stdin="40000\n40001\n").stdout.count("PySolFC's") == 1


def test_the_page_still_reads_back_as_a_board_and_as_evidence(command):
    page = command("solve", 32000).stdout
    assert command("deal", "-", stdin=page).stdout == board_text(deal(32000))
    assert command("verify", 32000, "-", stdin=page).returncode == 0


def test_deal_tells_only_a_terminal(command, monkeypatch):
    assert command("deal", BOTH).stdout == board_text(deal(BOTH))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert f"kpat:{BOTH}" in command("deal", BOTH).stdout


def test_the_rules_that_a_study_brings_are_named_and_never_dropped(command):
    command("study", "solvitaire:96-97", "--rules", "solvitaire", "--out", "res", "--jobs", 1)
    one = "res:solvitaire:97"
    for word in ("res", one):
        assert command("solve", word).stdout.count("The rules are solvitaire") == 1
    assert json.loads(command("solve", one, "--json").stdout)["rules"] == "solvitaire"
    assert "97: unwinnable" in command("solve", "res", "--rules", "standard").stdout
    for call in (["solve", one, "--format", "fc-solve"], ["play", one, "--allow-origin", "none"]):
        run = command(*call)
        assert (run.returncode, run.stdout, "rules" in run.stderr) == (2, "", True)
