"""`hint`, `grade` and packs."""

import json

import pytest

from simplesimon import Move, Position, board_text, deal, grade, solve, verify

GAMES = ["simple-simon", "scorpion"]


def test_a_hint_names_a_move_that_keeps_the_win_and_its_reason(command):
    answer = json.loads(command("hint", 116, "--json").stdout)
    move = Move.parse(answer["move"])
    assert solve(deal(116).play(move), quick=True).verdict == answer["verdict"] == "winnable"
    verdict, advice, aim = command("hint", 116).stdout.splitlines()
    assert (verdict, advice) == ("Verdict: winnable.", f"Next: {move}. {answer['reason']}")
    assert aim.startswith(f"Aim: {answer['plan'][0]['aim']}, in ")


@pytest.mark.parametrize(("name", "game"), [(1, "simple-simon"), (5, "scorpion")])
def test_all_judges_every_legal_move(command, name, game):
    position = deal(name, game=game)
    options = json.loads(command("hint", name, "--game", game, "--all", "--json").stdout)["options"]
    assert {Move.parse(each): each["verdict"] for each in options} == {
        move: solve(position.play(move), quick=True).verdict for move in position.legal_moves()
    }
    assert all(("length" in each) == (each["verdict"] == "winnable") for each in options)
    text = command("hint", name, "--game", game, "--all").stdout
    assert text.count("wins in") + text.count("loses") == len(options)
    assert ("thoughtful" in text) == (game == "scorpion")


def test_a_lost_game_has_no_move_and_a_spent_budget_no_verdict(command):
    lost, unknown = command("hint", 6, "--json"), command("hint", 116, "--max-positions", 1)
    assert (lost.returncode, json.loads(lost.stdout)["move"]) == (0, None)
    assert (unknown.returncode, unknown.stdout.split("\n")[0]) == (1, "Verdict: unknown.")


def test_hints_for_many_deals_come_a_line_each(command):
    done = command("hint", "5-7", "no-such-deal", "--all", "--quick", "--json")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(each["deal"], each["verdict"]) for each in answers] == [
        ("5", "winnable"),
        ("6", "unwinnable"),
        ("7", "winnable"),
    ]
    assert len(answers[0]["options"]) == len(deal(5).legal_moves())
    assert "no-such-deal" in done.stderr
    assert "\n\n6:\nVerdict: unwinnable.\n" in command("hint", "5-6").stdout


def test_a_hint_shows_the_board_that_it_read(command):
    assert "AD  5D  KC  7C" in command("hint", "-", stdin=board_text(deal(116))).stdout


def test_grades(command):
    run = command("grade", 116, 6, 0, "--json")
    assert [json.loads(line) for line in run.stdout.splitlines()] == [
        {"deal": "116", "verdict": "winnable", "forgiveness": 0.9, "difficulty": "easy"},
        {"deal": "6", "verdict": "unwinnable", "forgiveness": None, "difficulty": None},
    ]
    assert run.returncode == 2
    assert command("grade", 116).stdout.startswith("116: easy, 90% ")
    assert "thoughtful" in command("grade", 5, "--game", "scorpion").stdout
    assert command("grade", 116, "--max-positions", 1).returncode == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_is_graded_solved_and_repeatable(command, game):
    def pack(seed):
        words = ("--difficulty", "hard", "--count", 3, "--seed", seed, "--format", "json")
        return command("deal", *words, "--game", game).stdout

    text = pack(1)
    entries = [json.loads(line) for line in text.splitlines()]
    assert len({entry["deal"] for entry in entries}) == 3
    for entry in entries:
        position = Position(entry["columns"], game=game, reserve=entry.get("reserve", ()))
        assert position == deal(entry["deal"], game=game)
        assert grade(position).difficulty == entry["difficulty"] == "hard"
        assert verify(position, entry["moves"]).verdict == "winnable"
    assert text == pack(1) != pack(2)


@pytest.mark.parametrize(
    "words", ["", "1 --difficulty easy", "1 --count 2", "1 --seed 0", "--count 2"]
)
def test_deal_takes_either_deals_or_a_pack(command, words):
    run = command("deal", *words.split())
    assert (run.returncode, run.stdout, "--difficulty" in run.stderr) == (2, "", True)
