"""What the stand-in does for a command line."""

import sys
from collections.abc import Sequence
from pathlib import Path

from simplesimon.cli.fc_solve.board import read_board
from simplesimon.cli.fc_solve.flags import Call, read_call
from simplesimon.cli.fc_solve.handover import hand_over
from simplesimon.errors import InputError
from simplesimon.formats.disk import check_spared, write_whole
from simplesimon.formats.fc_solve_writer import result_text, solution_text
from simplesimon.formats.text import printable
from simplesimon.solver import solve

# PySolFC wants the help to begin with "fc-solve", and chooses its flags by "version X.Y.Z".
_VERSION = """fc-solve
simplesimon-fc-solve, standing in for libfreecell-solver version 5.0.0"""
_HELP = """fc-solve -g simple_simon [flags] [board_file|-]

This is simplesimon-fc-solve. It decides Simple Simon exactly, and hands every other game to the
real fc-solve on the PATH. The board comes from standard input unless a file is named.

  -m          list the moves               -sam   list the moves and the positions
  -sn, -snx   write moves as tokens        -p     write a column on each line
  -t          write ten as T               -o F   write to the file F
  -mi N       stop after N positions       --layout columns|rows   what each line is

Presets and the flags that tune Freecell Solver's search are accepted and ignored.
"I could not solve this game." means that the game is proved lost. A finished suit may stay and be
split, as in Freecell Solver; with --rules standard it leaves at once."""
_STANDARD_INPUT = 0
_PROGRESS = "Iteration: 0\nDepth: 0\nStored-States: 0\nScan: \n"
_NOT_OUR_GAME = (
    "This is simplesimon-fc-solve, which solves only Simple Simon (-g simple_simon). It cannot "
    "hand this game over: there is no real fc-solve on the PATH."
)


def answer(arguments: Sequence[str]) -> None:
    call = read_call(arguments)
    if call.question:
        if call.question.startswith("--help-"):
            hand_over(arguments)
        print(_VERSION if call.question == "--version" else _HELP)
        return
    if not call.is_simple_simon:
        hand_over(arguments)
        raise InputError(call.fault or _NOT_OUR_GAME)
    if call.fault:
        raise InputError(call.fault)
    if call.output is not None:
        # Scripts expect any other file to be replaced, as fc-solve does it.
        board = call.board if call.board and call.board != "-" else _STANDARD_INPUT
        check_spared(Path(call.output), [board])
    text = _solved(call)
    if call.output is None:
        sys.stdout.write(text)
        return
    try:
        write_whole(Path(call.output), [text.encode()])
    except (OSError, ValueError):
        name = printable(call.output)
        raise InputError(f"Could not open output file '{name}' for writing!") from None


def _solved(call: Call) -> str:
    position, columns = read_board(call.board, call.layout, call.rules)
    if call.progress:
        print(_PROGRESS, flush=True)
    result = solve(position, max_positions=call.max_positions)
    # An unfinished search has no move to vouch for, so the list of hints is empty.
    hints = solution_text(columns, (), call.form) if call.hint and result.spent else ""
    return hints + result_text(columns, result, call.form)
