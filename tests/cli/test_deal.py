import datetime
import json
import os

import pytest

from simplesimon import board_text, daily_deal, deal
from simplesimon.cli.deal import FORMATS


def test_one_board_stands_bare_for_freecell_solver(command):
    assert command("deal", 116).stdout == board_text(deal(116))


def test_several_boards_have_titles(command):
    expected = "".join(f"# ms{number}\n{board_text(deal(number))}\n" for number in (1, 2))
    assert command("deal", "ms1-2").stdout == expected


def test_a_deal_list_is_written_as_it_was_read(command, shared_data):
    text = (shared_data / "deals-pysol.tsv").read_text()
    names = [row.split("\t")[0] for row in text.splitlines()]
    assert command("deal", *names, "--format", "tsv").stdout == text
    assert command("deal", "-", "--format", "tsv", stdin=text).stdout == text


def test_solvitaire_gets_its_tens_as_10(command):
    board = json.loads(command("deal", "solvitaire:97", "--format", "solvitaire").stdout)
    assert list(board) == ["tableau piles"]
    assert board["tableau piles"][:3] == [["3S"], ["9H", "3D"], ["6C", "10C", "KH"]]


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
@pytest.mark.parametrize("deals", ["7", "1-3"])
@pytest.mark.parametrize("form", FORMATS)
def test_what_is_written_reads_back(command, form, deals, game):
    written = command("deal", deals, "--format", form, "--game", game)
    if (form, game) == ("solvitaire", "scorpion"):
        assert (written.returncode, written.stdout) == (2, "")
        return

    def boards(word, **more):
        run = command("deal", word, "--format", "tsv", "--game", game, **more)
        assert (run.returncode, run.stderr) == (0, "")
        has_names = form in ("tsv", "json") or (deals == "1-3" and form != "solvitaire")
        return [row if has_names else row.split("\t")[1] for row in run.stdout.splitlines()]

    assert boards("-", stdin=written.stdout) == boards(deals)


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_a_pack_is_both_deals_and_their_evidence(command, game, tmp_path):
    words = ("--difficulty", "hard", "--count", 2, "--seed", 3, "--format", "json", "--game", game)
    pack = command("deal", *words).stdout
    (tmp_path / "pack").write_text(pack)
    names = [json.loads(line)["deal"] for line in pack.splitlines()]
    assert command("solve", "pack", "--game", game).stdout.startswith(f"{names[0]}: winnable")
    assert command("verify", names[1], "pack", "--game", game).returncode == 0


@pytest.mark.parametrize(("name", "game"), [(116, "simple-simon"), (5, "scorpion")])
def test_the_page_of_solve_is_both_a_board_and_its_evidence(command, name, game):
    page = command("solve", name, "--game", game).stdout
    assert command("deal", "-", "--game", game, stdin=page).stdout == board_text(
        deal(name, game=game)
    )
    assert command("verify", name, "-", "--game", game, stdin=page).returncode == 0


def test_a_name_like_a_comment_loses_no_deal(command, tmp_path):
    (tmp_path / "#x.board").write_text(board_text(deal(1)))
    rows = command("deal", "#x.board", 6, 7, "--format", "tsv").stdout
    assert command("solve", "-", stdin=rows).stdout.startswith("#x.board: winnable\n6: ")


def test_names_survive_an_ascii_locale(program):
    row = f"Zoë\t{deal(1)}\n"
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert program("deal", "-", "--format", "tsv", stdin=row, env=environment).stdout == row


def test_a_bad_word_loses_no_other_board(command):
    run = command("deal", 1, 0, 2, "--format", "tsv")
    assert (run.returncode, run.stdout) == (2, f"1\t{deal(1)}\n2\t{deal(2)}\n")
    assert "'0'" in run.stderr


def test_the_daily_deal_is_that_of_the_library(command):
    found = json.loads(command("deal", "--daily", "2027-01-01", "--format", "json").stdout)
    assert found == {"deal": "2151297", **deal(2151297).to_dict(), "date": "2027-01-01"}
    today = json.loads(command("deal", "--daily", "--format", "json").stdout)
    assert today["deal"] == daily_deal(datetime.date.fromisoformat(today["date"])).name


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--daily 2027-02-30", "is not a date"),
        ("1 --daily", "either DEALS"),
        ("--daily --difficulty easy", "either DEALS"),
        ("--daily --count 2", "are for a pack"),
    ],
)
def test_a_wrong_call_for_the_daily_deal_is_explained(command, words, message):
    run = command("deal", *words.split())
    assert (run.returncode, run.stdout, message in run.stderr) == (2, "", True)


@pytest.mark.parametrize("name", ["=1+1", "@a", "-a", "+a", "'=1+1"])
def test_a_formula_is_guarded_and_reads_back_as_the_same_name(command, name):
    row = command(
        "deal", "-", "--format", "tsv", stdin=json.dumps({"deal": name, **deal(1).to_dict()})
    ).stdout
    assert row == f"'{name}\t{deal(1)}\n"
    assert json.loads(command("deal", "-", "--format", "json", stdin=row).stdout)["deal"] == name
