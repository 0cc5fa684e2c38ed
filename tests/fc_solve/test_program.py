"""The installed `simplesimon-fc-solve`, called as PySolFC and scripts call `fc-solve`."""

import os
import re
import shutil
import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest
from fc_solve.real import real_program
from formats import examples
from formats.mishaps import exposed_first
from formats.writing import columns, picture, samples

from simplesimon import Card, Move, Position, deal, parse_board, solve
from simplesimon.cli.fc_solve.main import main
from simplesimon.deals import NamedBoard, named_deal
from simplesimon.formats.boards import board_text
from simplesimon.verify.solutions import check_solution

PROGRAM = Path(sysconfig.get_path("scripts")) / "simplesimon-fc-solve"
PYSOLFC = (
    "-m -p -opt -sel -hoi --iter-output --iter-output-step 100 --load-config video-editing "
    "--max-iters 100000 --decks-num 1 --stacks-num 10 --freecells-num 0 --preset simple_simon"
)
FREECELL = """4C 2C 9C 8C QS 4S 2H\n5H QH 3C AC 3H 4H QD\nQC 9S 6H 9H 3S KS 3D\n5D 2S JC 5C JH 6D AS
2D KD TH TC TD 8D\n7H JS KH TS KC 7C\nAH 5S 6S AD 8H JD\n7S 6C 7D 4D 8S 9D\n"""
BOARD = board_text(deal(116))


def call(flags, board="", program=PROGRAM, path=""):
    return subprocess.run(
        [program, *flags.split()],
        input=board,
        capture_output=True,
        text=True,
        env={"FREECELL_SOLVER_QUIET": "1", "PATH": path},
        timeout=120,
    )


@pytest.fixture
def answer(capsys, tmp_path):
    """As `call`, but in this process."""

    def answer(flags, board):
        (tmp_path / "input").write_text(board)
        status = main([*flags.split(), str(tmp_path / "input")])
        return subprocess.CompletedProcess(flags, status, *capsys.readouterr())

    return answer


def pysolfc_board(columns):
    """No colons, and a blank line for an empty column."""
    in_play = {card.suit for column in columns for card in column}
    removed = " ".join(f"{suit}-K" for suit in "CSHD" if suit not in in_play)
    heading = f"Founds: {removed}\n" if removed else ""
    return heading + "".join(" ".join(map(str, column)) + "\n" for column in columns)


def assert_pysolfc_wins(columns, call=call):
    done = call(PYSOLFC, pysolfc_board(columns))
    assert (done.returncode, done.stderr) == (0, "")
    progress, _, rest = done.stdout.partition("\n-=-=")
    assert progress.startswith("Iteration: 0\nDepth: 0\nStored-States: 0\n")
    moves = re.findall("^Move .*", rest, re.MULTILINE)
    assert check_solution(
        NamedBoard.of("", Position(columns), columns), "\n".join(moves).encode()
    ).moves == len(moves)
    assert sum("foundations" in move for move in moves) == sum(map(len, columns)) // 13
    assert re.search(r"solveable\.\nTotal number of states checked is \d+\.\nThis scan gen", rest)


@pytest.mark.parametrize("name", ["1", "116", "98804262199142645760"])
def test_pysolfc_gets_a_win_from_the_deal_and_after_each_suit(name, answer):
    position = deal(name)
    firsts = {"": position}
    for move in solve(position, quick=True).moves[:-1]:
        position = position.play(move)
        firsts.setdefault(position.cleared_suits, position)
    assert len(firsts) > 1
    for position in firsts.values():
        assert_pysolfc_wins(position.columns, answer)


def test_a_suit_that_is_finished_but_still_on_the_table_is_removed():
    runs = ["", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"]
    assert_pysolfc_wins(tuple(tuple(map(Card.parse, run.split())) for run in runs + [""] * 7))


def test_pysolfcs_probes():
    assert call("--help").stdout.startswith("fc-solve")
    assert re.findall(r"version (\d+\.\d+\.\d+)", call("--version").stdout) == ["5.0.0"]


@pytest.mark.parametrize(
    ("number", "flags", "beginning"),
    [
        (101, "-m -sel", "I could not solve this game.\n"),
        (101, "-m -sel -hoi", "I could not solve this game.\n"),
        (1, "-m -sel -mi 3", "Iterations count exceeded.\n"),
        (1, "-m -mi 3", "Iterations count exceeded.\n"),
        (1, "-m -sel -hoi -mi 3", "-=-=-=-=-=-=-=-=-=-=-=-\n\nIterations count exceeded.\n"),
    ],
)
def test_only_a_proved_loss_could_not_be_solved(number, flags, beginning, answer):
    done = answer(f"-g simple_simon {flags}", board_text(deal(number)))
    assert done.returncode == 0
    counts = r"Total number of states checked is \d+\.\nThis scan generated \d+ states\.\n"
    assert re.fullmatch(re.escape(beginning) + counts, done.stdout)


def test_files_in_and_out_and_text_after_the_tenth_column(tmp_path):
    (tmp_path / "board").write_text(BOARD.replace("T", "10").lower() + "AS is a note\n")
    done = call(f"-g simple_simon -p -t -sam -o {tmp_path}/out {tmp_path}/board")
    assert (done.returncode, done.stdout) == (0, "")
    assert check_solution(named_deal(116), (tmp_path / "out").read_bytes()).moves > 40


@pytest.mark.parametrize(
    ("flags", "board"),
    [
        ("", BOARD.replace("AD ", "")),
        ("", BOARD.replace("AD", "AH")),
        ("", BOARD.replace("AD", "XD")),
        ("", BOARD.replace("\n8H\n", " 8H\n")[:-1]),
        ("", ""),
        ("no-such-file", ""),
        ("--no-such-option", BOARD),
        ("-o /no/such/folder", BOARD),
    ],
    ids=range(8),
)
def test_failures_match_the_real_ones(flags, board):
    ours, real = (call(f"-g simple_simon {flags}", board, p) for p in (PROGRAM, real_program()))
    assert (ours.returncode, ours.stdout) == (real.returncode, real.stdout) == (255, "")
    assert ours.stderr.count("\n") == 1
    assert ours.stderr.startswith(real.stderr.strip().replace(real_program(), "fc-solve"))


@pytest.mark.parametrize("after", ["", "\n\n", "Good luck!\n"])
def test_a_picture_as_deep_as_it_is_wide_is_not_taken_for_columns(answer, after):
    position = deal(116).play(Move("JC", 7, 1))
    done = answer("-g simple_simon -p", picture(position) + after)
    assert (parse_board(done.stdout), done.stderr) == (position, "")


def test_every_board_that_the_real_program_takes_is_read_as_it_reads_it(answer):
    texts = [examples.STAIRS.replace("/", "\n") + "\n", picture(deal(116)) + "\n\n"]
    for position in samples(3):
        if position.game == deal(1).game:
            gone = " ".join(f"{suit}-K" for suit in position.cleared_suits)
            for text in (columns(position), exposed_first(position, ":")):
                texts += [f"Founds: {gone}\n{text}", f"Founds: {gone}\n{text.replace(' ', '  ')}"]
    for text in texts:
        real = call("-g simple_simon -p -t -hoi -mi 1", text, real_program())
        assert real.returncode == 0
        done = answer("-g simple_simon -p -hoi -mi 1", text)
        assert done.returncode == 0
        if "Foundations" in done.stdout:
            assert parse_board(done.stdout) == parse_board(text, layout="columns")


def test_what_follows_a_whole_board_does_not_count(answer):
    done = answer("-g simple_simon -p", BOARD + board_text(deal(1)))
    assert (parse_board(done.stdout), done.stderr) == (deal(116), "")


def test_a_suit_after_the_tenth_line_is_not_dropped(answer):
    piles = [*examples.SPADES.split(" ", 3), "AS", *examples.HEARTS.split(" ", 4)]
    done = answer("-g simple_simon -p -hoi -mi 1", "".join(f": {pile}\n\n" for pile in piles))
    assert parse_board(done.stdout) == Position(piles)


@pytest.mark.parametrize("preset", ["-l tlm", "--load-config the-last-mohican"])
def test_a_preset_that_names_the_game_is_answered_by_us(answer, preset):
    assert "This game is solveable." in answer(preset, board_text(deal(72))).stdout


@pytest.mark.parametrize(
    ("redirection", "board", "status", "is_answered"),
    [
        ("2>&-", BOARD, 0, True),
        ("2>/dev/full", BOARD, 0, True),
        ("2>&-", "AS", 255, False),
        (">&-", BOARD, 255, False),
        (">/dev/full", BOARD, 255, False),
        ("<&-", "", 255, False),
    ],
    ids=range(6),
)
def test_a_stream_that_fails(redirection, board, status, is_answered):
    command = ["sh", "-c", f'exec "$0" -g simple_simon -m {redirection}', PROGRAM]
    done = subprocess.run(command, input=board, capture_output=True, text=True, timeout=120)
    assert done.returncode == status
    assert done.stdout.startswith("-=-=") if is_answered else done.stdout == ""
    assert "Traceback" not in done.stderr
    assert "Exception" not in done.stderr


@pytest.mark.parametrize("status", [130, 141])
def test_ctrl_c_and_a_closed_pipe_end_it_quietly(status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([PROGRAM, "-g", "simple_simon"], text=True, env={}, **pipes) as process:
        assert process.stderr.readline() == "Reading the board from the standard input.\n"
        if status == 130:
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(BOARD)
            process.stdin.close()
        assert (process.stderr.read(), process.wait(120)) == ("", status)


@pytest.fixture
def stand_ins(tmp_path):
    """Folders in which this program is installed as fc-solve: by link, by copy and by script."""
    link, copy, script = programs = [tmp_path / name / "fc-solve" for name in "abc"]
    for program in programs:
        program.parent.mkdir()
    link.symlink_to(PROGRAM)
    shutil.copy(PROGRAM, copy)
    script.write_text(f'#!/bin/sh\nexec "{PROGRAM}" "$@"\n')
    script.chmod(0o755)
    return [str(program.parent) for program in programs]


def test_freecell_goes_to_the_real_program(stand_ins):
    path = os.pathsep.join([*stand_ins, str(Path(real_program()).parent)])
    done = call("-m", FREECELL, "fc-solve", path)
    assert "to freecell" in done.stdout
    assert (done.returncode, done.stdout) == (0, call("-m", FREECELL, real_program()).stdout)


def test_without_a_real_program_it_says_so(stand_ins):
    done = call("-m", FREECELL, "fc-solve", os.pathsep.join(stand_ins))
    assert (done.returncode, done.stdout) == (255, "")
    assert "no real fc-solve on the PATH" in done.stderr
