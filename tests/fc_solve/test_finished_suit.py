"""A board that is won only by splitting a finished suit, through every door."""

import json
import pickle
import re
from pathlib import Path

import pytest
from js.node import run_js

from simplesimon import EvidenceError, Position, certify, deal, hint, parse_board, solve, verify
from simplesimon.cli.fc_solve.main import main as stand_in
from simplesimon.cli.main import main

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
LYING = re.findall(r"```text\n(: .*?)```", PAGE, re.DOTALL)[0]
# The hearts are covered, so nothing shows the rules, and they are finished whatever one plays.
COVERED = (
    "QS JS TS QD AS KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH 8C/6C/4S 3S 6S 4D 5S/KD TD 7D 3C/"
    "TC 2S JC/8D KS/QC 7C 2C AC 9C/9S 8S 7S 9D/3D 2D AD KC/6D 5D 5C 4C JD"
)


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board").write_text(LYING)

    def run(*words, program=main):
        status = program(words)
        return status, *capsys.readouterr()

    return run


def test_a_suit_that_lies_there_may_stay_unless_the_rules_are_named():
    columns = [line[2:] for line in LYING.splitlines()]
    assert parse_board(LYING) == Position(columns) == Position(columns, rules="pysolfc")
    assert solve(parse_board(LYING), quick=True).verdict == "winnable"
    assert parse_board(LYING, rules="standard").cleared_suits == "H"
    assert solve(parse_board(LYING, rules="standard")).verdict == "unwinnable"


@pytest.mark.parametrize("form", [["-p", "-t", "-sam"], ["-m"], ["-m", "-sn"], ["-m", "-snx"]])
def test_the_stand_in_splits_it_and_verify_names_the_rules(run, form):
    status, output, errors = run("-g", "simple_simon", *form, "board", program=stand_in)
    assert (status, errors) == (0, "")
    assert len(re.findall(r"to the foundations|[0-9]h", output)) == 4
    Path("win").write_text(output)
    assert "The rules are suits-may-stay" in run("verify", "board", "win")[1]
    status, text, _ = run("verify", "board", "win", "--rules", "standard")
    assert status == 1
    assert "is illegal" in text


def test_the_stand_in_takes_the_standard_rules_too(run):
    _, output, errors = run("-g", "simple_simon", "--rules", "standard", "board", program=stand_in)
    assert (output.splitlines()[0], errors) == ("I could not solve this game.", "")


def test_a_standard_certificate_still_holds_and_says_for_which_rules():
    proof = certify(parse_board(LYING, rules="standard"))
    verdict, summary = verify(parse_board(LYING), proof)
    assert verdict == "unwinnable"
    assert "The rules are standard" in summary
    assert "no verdict under suits-may-stay" in summary


def test_a_standard_win_holds_for_a_board_whose_suits_may_stay(run):
    win = run("solve", "116", "--quick", "--json")[1]
    assert "The rules are standard" in verify(deal(116, rules="kpat"), win).summary
    with pytest.raises(EvidenceError):
        verify(deal(116), win, rules="kpat")


def test_a_win_under_other_rules_is_rejected_with_their_name(run):
    win = run("solve", "116", "--quick", "--json", "--rules", "kpat")[1]
    with pytest.raises(EvidenceError, match="it is for the rules 'suits-may-stay'"):
        verify(deal(116), win)


def test_a_loss_that_a_staying_suit_would_win_gets_both_verdicts(run):
    result = solve(parse_board(COVERED), quick=True)
    assert (result.verdict, result.winnable_under) == ("unwinnable", "suits-may-stay")
    assert pickle.loads(pickle.dumps(result)) == result
    assert solve(deal(6)).winnable_under is None
    assert json.loads(run("solve", COVERED, "--json")[1])["winnable_under"] == "suits-may-stay"
    for words in ([COVERED], [COVERED, "6"]):
        assert "standard rules, but winnable under suits-may-stay" in run("solve", *words)[1]


def test_opposite_verdicts_on_one_board_each_name_their_rules(run):
    Path("board").write_text(COVERED)
    Path("win").write_text(run("-g", "simple_simon", "-m", "board", program=stand_in)[1])
    run("solve", "board", "--certificate", "loss")
    for evidence, verdict, rules in [
        ("win", "winnable", "suits-may-stay"),
        ("loss", "unwinnable", "standard"),
    ]:
        status, text, _ = run("verify", "board", evidence)
        assert (status, f"is {verdict}." in text, f"rules are {rules}" in text) == (0, True, True)
    assert "splits a finished suit" in run("verify", "board", "win", "--rules", "standard")[1]


def test_javascript_gives_both_verdicts_in_the_same_words():
    body = """const simon = await module.load();
    const [covered, lying] = input.map((text) => simon.parseBoard(text));
    const answers = [simon.solve(covered), simon.hint(covered), simon.solve(lying.columns)];
    return (await Promise.all(answers)).map((x) => [x.verdict, x.winnable_under, x.reason]);"""
    both = ["unwinnable", "suits-may-stay", hint(parse_board(COVERED)).reason]
    answers = run_js("simplesimon.js", body, [COVERED, LYING])
    assert answers[1:] == [both, ["winnable", None, None]]
    assert answers[0][:2] == both[:2]
