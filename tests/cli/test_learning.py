"""`review` and `puzzles`, and the aims in the text of `solve`."""

import json

import pytest
from formats.writing import kpat_save
from teaching.games import careless_game, is_winnable
from teaching.saves import lost_by_a_supermove, lost_save, run_of

from simplesimon import (
    DEAL_RESERVE,
    InputError,
    Move,
    Position,
    deal,
    fair_review,
    hint,
    puzzles,
    read_game,
    review,
    solve,
)
from simplesimon.formats.solutions import move_lines
from simplesimon.games import FOUNDATIONS


def reviewed(command, *words, stdin=""):
    done = command("review", *words, "--json", stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def fc_solve_line(position, move):
    if move.target == FOUNDATIONS:
        return f"Move the sequence on top of Stack {move.source} to the foundations"
    size = len(run_of(position, move))
    return f"Move {size} cards from stack {move.source} to stack {move.target}"


@pytest.mark.parametrize("game", ["simple-simon", "scorpion"])
def test_each_of_our_forms_gives_the_librarys_review(command, game):

    name = 3 if game == "simple-simon" else 7000003
    start = deal(name, game=game)
    moves = careless_game(start, name)
    expected = review(start, moves).to_dict()
    assert expected["mistakes"][0]["number"] == len(moves)
    for text in (
        "\n".join(move_lines(start, moves)),
        " ".join(map(Move.brief, moves)),
        json.dumps({"moves": [move.to_dict() for move in moves]}),
    ):
        assert expected.items() <= reviewed(command, name, "-", "--game", game, stdin=text).items()
    said = command("review", name, "-", "--game", game, stdin=text).stdout
    assert f"Move {len(moves)} lost the game: {moves[-1]}." in said
    assert expected["mistakes"][0]["why"] in said


def test_freecell_solvers_supermoves_and_removals_are_counted_as_in_the_file(command):
    number, positions, moves = lost_by_a_supermove()
    lines = list(map(fc_solve_line, positions, moves))
    (mistake,) = reviewed(command, number, "-", stdin="\n".join(lines))["mistakes"]
    assert mistake["number"] == len(lines)
    assert (mistake["move"], mistake["written"]) == (moves[-1].to_dict(), lines[-1])
    assert is_winnable(positions[-2].play(Move.parse(mistake["better"])))


@pytest.mark.parametrize("undone", [0, 2])
def test_kpats_save_keeps_a_mistake_that_was_taken_back(command, undone):
    *_, moves = lost_by_a_supermove()
    found = reviewed(command, "-", stdin=lost_save(undone))
    (mistake,) = found["mistakes"]
    assert (mistake["number"], mistake["move"]) == (len(moves), moves[-1].to_dict())
    assert mistake.get("taken_back", False) == bool(undone)
    assert found["verdict"] == ("winnable" if undone else "unwinnable")
    assert (found["moves"], found["rules"]) == (len(moves) - undone, "suits-may-stay")


def test_kpat_may_take_a_suit_off_in_the_move_that_finishes_it():
    moves = solve(deal(116)).moves
    found = review(read_game(kpat_save(deal(116), moves)))
    assert (found.won, found.moves, found.single_moves) == (True, len(moves), len(moves) + 4)
    with pytest.raises(InputError, match="began with other cards"):
        read_game(kpat_save(deal(116), moves), deal(117))


@pytest.mark.parametrize("flags", [(), ("--rules", "kpat"), ("--game", "scorpion")])
def test_solve_groups_its_moves_by_aim_and_is_still_read(command, flags):
    name = 7000037 if "scorpion" in flags else 116
    text = command("solve", name, *flags).stdout
    start = deal(name, **({flags[0][2:]: flags[1]} if flags else {}))
    aims = [line[5:] for line in text.splitlines() if line.startswith("Aim: ")]
    assert aims == [aim.aim for aim in hint(start).plan]
    assert command("verify", name, "-", *flags, stdin=text).returncode == 0
    game = flags * ("scorpion" in flags)  # The text names its own rules.
    assert reviewed(command, name, "-", *game, "--max-positions", 10**5, stdin=text)["won"]


@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        ((116,), "", "needs a DEAL and a FILE"),
        (("-",), "2S:1>4", "needs its deal too"),
        ((116, "-"), "2S:1>4 2S:1>4", "move 2: 2S is not in column 1"),
        ((116, "-"), "2S from column 1 to column 4\n7S to column 6", "line 2: a move looks like"),
        ((116, "-"), "Move 1 cards from stack 0 to stack 1", "move 1 (Move 1 cards"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(command, words, stdin, message):
    done = command("review", *words, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_count_that_freecell_solver_left_out_is_not_guessed():
    with pytest.raises(InputError, match="-snx does"):
        read_game("13", Position(["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", *[""] * 8]))


def test_a_spent_budget_is_said(command):
    done = command("review", 116, "2S:1>4", "--max-positions", 1)
    assert done.returncode == 1
    assert "unknown" in done.stdout


def test_puzzles_are_the_librarys_and_hide_their_solutions(command):
    lines = command("puzzles", "--count", 2, "--seed", 1, "--level", 2, "--json").stdout
    expected = list(puzzles(2, seed=1, level=2))
    assert list(map(json.loads, lines.splitlines())) == [each.to_dict() for each in expected]
    text = command("puzzles", "--seed", 1, "--level", 2).stdout
    assert expected[0].goal in text
    assert "from column" not in text
    assert "level 3" in command("puzzles", "--daily", "2027-01-31").stdout
    assert command("puzzles", "--daily", "--seed", 1).returncode == 2


def test_a_fair_review_is_the_librarys(command):
    start = deal(7000003, game="scorpion")
    moves = [DEAL_RESERVE]
    expected = fair_review(start, moves)
    words = 7000003, "-", "--game", "scorpion", "--fair"
    found = reviewed(command, *words, stdin="deal the reserve")
    assert expected.to_dict().items() <= found.items()
    assert [each["number"] for each in found["mistakes"]] == [1] * expected.moves[0].mistake
    said = command("review", *words, stdin="deal the reserve").stdout
    assert f"Verdict after 1 move: {expected.verdict}" in said


def test_a_review_that_knows_the_hidden_cards_says_that_a_loss_may_be_luck(command):
    starts = ((n, deal(n, game="scorpion")) for n in range(1, 200))
    number = next(
        n
        for n, start in starts
        if solve(start, quick=True).moves and not solve(start.play(DEAL_RESERVE), quick=True).moves
    )
    said = command("review", number, "-", "--game", "scorpion", stdin="deal the reserve").stdout
    assert "may have been bad luck" in said
    assert "--fair" in said
