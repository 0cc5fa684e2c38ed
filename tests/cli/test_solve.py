import json
import re

import pytest

from simplesimon import Move, board_text, deal, solve

# Under these rules it takes millions of positions, which no count cuts short.
HARD = ("solvitaire:17423", "--rules", "solvitaire")


def objects(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def wins(position, answer):
    for entry in answer["moves"]:
        position = position.play(Move.parse(entry))
    return position.is_won


def test_one_deal_shows_the_board_and_moves_that_verify_reads_back(command):
    run = command("solve", 116)
    moves = solve(deal(116)).moves
    assert (run.returncode, run.stderr) == (0, "")
    assert "AD  5D  KC  7C  KH  TH  TD  5C  QH  8H\n" in run.stdout
    assert f"  1. {moves[0]}" in run.stdout
    assert run.stdout.endswith(f"Verdict: winnable in {len(moves)} moves.\n")
    assert command("verify", 116, "-", stdin=run.stdout).returncode == 0


def test_json_has_the_promised_members_and_nothing_else_is_on_standard_output(command):
    run = command("solve", 116, "--json", 6)
    won, lost = objects(run)
    assert list(won) == ["deal", "verdict", "moves", "positions", "seconds"]
    assert (won["deal"], won["verdict"]) == ("116", "winnable")
    assert wins(deal(116), won)
    assert (lost["deal"], lost["verdict"], lost["moves"]) == ("6", "unwinnable", [])
    assert run.returncode == 0
    assert "1 winnable, 1 unwinnable, 0 unknown" in run.stderr


def test_a_range_gives_a_line_a_deal_and_a_summary(command):
    *lines, summary = command("solve", "5-7").stdout.splitlines()
    assert lines == ["5: winnable", "6: unwinnable", "7: winnable"]
    assert summary.startswith("3 deals in ")
    assert summary.endswith(": 2 winnable, 1 unwinnable, 0 unknown")


def test_moves_shows_each_of_several_deals_in_full(command):
    alone = [command("solve", number).stdout for number in (2, 3)]
    assert command("solve", "2-3", "--moves").stdout.startswith("\n".join(alone))


def test_results_keep_the_order_of_the_input_whatever_the_jobs(command):
    def answers(jobs):
        words = ("1065", "1-200", "--json", "--quick", "--max-positions", 50_000, "--jobs", jobs)
        return [answer | {"seconds": 0} for answer in objects(command("solve", *words))]

    alone = answers(1)
    assert [answer["deal"] for answer in alone] == ["1065", *map(str, range(1, 201))]
    assert answers(4) == alone


def test_quick_and_shortest_reach_the_solver(command):
    (quick,) = objects(command("solve", 116, "--json", "--quick"))
    (best,) = objects(command("solve", 116, "--json", "--shortest", "--max-positions", "1e5"))
    assert tuple(map(Move.parse, quick["moves"])) == solve(deal(116), quick=True).moves
    assert wins(deal(116), best)
    assert best["lower_bound"] <= len(best["moves"]) <= len(quick["moves"])


@pytest.mark.parametrize(
    ("flag", "amount", "spent"),
    [("--max-positions", 10, "positions"), ("--timeout", 1e-6, "time"), ("--memory", 1, "memory")],
)
def test_a_spent_budget_gives_unknown_and_says_which(command, flag, amount, spent):
    (answer,) = objects(command("solve", *HARD, "--json", flag, amount))
    assert (answer["verdict"], answer["spent"], answer["moves"]) == ("unknown", spent, [])
    run = command("solve", *HARD, flag, amount)
    assert run.returncode == 1
    assert f"A larger {flag}" in run.stdout


def test_a_board_on_standard_input(command):
    run = command("solve", "-", "--json", stdin=board_text(deal(2)))
    assert wins(deal(2), json.loads(run.stdout))
    assert run.stderr == ""


def test_a_bad_row_loses_no_other_result_and_outweighs_an_unknown(command):
    rows = f"a\t{deal(6)}\nb\tAS/2S\nc\t{deal(116)}\n"
    run = command("solve", "-", "--json", "--max-positions", 2, stdin=rows)
    assert [answer["verdict"] for answer in objects(run)] == ["unwinnable", "unknown"]
    assert "standard input: line 2 (deal b)" in run.stderr
    assert run.returncode == 2


def test_a_name_cannot_send_codes_to_the_terminal(command):
    run = command("solve", "-", stdin=f"\x1b[2Ja\t{deal(6)}\n\x1b[2Jb\tAS 2S\n")
    assert "\x1b" not in run.stdout + run.stderr
    assert "\\x1b[2Ja: unwinnable" in run.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("0", "run from 1 to"),
        ("a\u200db\ufeff", "'a\u200db\\ufeff' is neither"),
        ("missing.board", "neither a file nor a deal"),
        ("-", "standard input: "),
        ("1 --quick --shortest", "not allowed with"),
        ("1 --jobs 0", "not a number above zero"),
        ("1 --timeout nan", "not a number above zero"),
        ("1 --memory 1.5", "not a whole number"),
        ("1 --rules spider", "no rules called"),
        ("1 --game scorpion --rules solvitaire", "Scorpion has no rules called"),
        ("1 --game scorpion --format fc-solve", "needs Simple Simon"),
        ("1 --certificates -", "the name of a folder"),
        ("1 --certificate a --certificates b", "not allowed with"),
        ("1 --\x1b[2J", "unrecognized arguments: --\\x1b[2J"),
        ("1 --fast", "unrecognized arguments: --fast"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_why(command, words, message):
    run = command("solve", *words.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize(("number", "status"), [("1,000,000", 0), ("1,5", 2)])
def test_a_budget_may_be_written_as_the_help_shows_it(command, number, status):
    assert command("solve", 6, "--max-positions", number).returncode == status


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
@pytest.mark.parametrize("form", [["--json", "--quick"], []], ids=["json", "brief"])
def test_batches_print_what_single_deals_would(command, game, form):
    def lines(deals):
        run = command("solve", deals, "--game", game, "--max-positions", 10, *form)
        return run.returncode, re.sub(r'"seconds": [0-9.]+|in [0-9.]+ s', "", run.stdout)

    assert lines("ms1-300") == lines("MS1-300")  # Only the usual spelling goes in batches.
    assert "unknown" in lines("ms1-300")[1]


def test_a_loss_has_its_reason_in_text_and_json(command):
    (answer,) = objects(command("solve", 6, "--json"))
    assert command("solve", 6).stdout.endswith(f"Verdict: unwinnable.\n{answer['reason']}\n")


def test_every_verdict_on_scorpion_is_called_thoughtful(command):
    page = command("solve", 5, "--game", "scorpion").stdout
    assert "deal the reserve" in page
    verdict, rules = page.splitlines()[-2:]
    assert "thoughtful" in verdict
    assert rules.startswith("The rules are standard: a finished suit leaves at once, and the res")
    lines = command("solve", "4-5", "--game", "scorpion").stdout.splitlines()
    assert ["thoughtful" in line for line in lines] == [True] * 3
    (answer,) = objects(command("solve", 5, "--game", "scorpion", "--json"))
    assert answer["thoughtful"] is True
    assert {"reserve": True} in answer["moves"]
    assert wins(deal(5, game="scorpion"), answer)


def test_boards_from_files_are_shown_even_among_several(command, tmp_path):
    (tmp_path / "mine").write_text(board_text(deal(116)))
    text = command("solve", "mine", 6).stdout
    assert text.startswith("Deal mine\n")
    assert "AD  5D  KC  7C" in text
    assert "\nmine: winnable\n6: unwinnable\n" in text


def test_each_loss_gets_a_certificate_that_verify_finds(command, tmp_path):
    assert command("solve", "1-20", "--certificates", "new/proofs").returncode == 0
    assert {file.name for file in (tmp_path / "new/proofs").iterdir()} == {"6.cert", "18.cert"}
    assert command("verify", "1-20", "new/proofs").returncode == 0
