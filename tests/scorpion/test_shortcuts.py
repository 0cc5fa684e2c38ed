"""Each shortcut against exhaustive search, alone and together, and under the sanitizers."""

import os
import random
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from scorpion.tables import SWITCHED, numbered, small_positions, table

from simplesimon import Position
from simplesimon.solver import encoded
from simplesimon.verify.base import Allowance
from simplesimon.verify.known import checker_of

CPP = Path(__file__).parents[2] / "cpp"
# The bits of a choice in probe.cpp.
SHORTCUTS = {"blocking": 1, "commuting": 2, "bystanders": 4, "any_deal": 8}
ALL = sum(SHORTCUTS.values())


class Answer(NamedTuple):
    position: Position
    fewest_moves: int
    lengths: list[int]
    proofs: list[list[str]]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    compiler = shutil.which(os.environ.get("CXX", "c++"))
    flags = ["-std=c++20", "-Og", f"-I{CPP}", "-D_GLIBCXX_ASSERTIONS", "-o", "probe", "-xc++", "-"]
    flags += ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

    def build(unit, check):
        return subprocess.run([compiler, *flags], input=unit, cwd=folder, text=True, check=check)

    if not compiler or build("int main() {}", check=False).returncode:
        pytest.skip("no C++ compiler with the sanitizers")
    sources = [
        *(CPP / "scorpion").glob("*.cpp"),
        *(CPP / "game").glob("*.cpp"),
        Path(__file__).with_name("probe.cpp"),
    ]
    build("".join(f'#include "{source}"\n' for source in sources), check=True)

    def ask(boards, rules="standard"):
        lines = "\n".join(" ".join([rules, *map(str, board)]) for board in boards)
        run = subprocess.run([folder / "probe"], input=lines, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout.splitlines()

    return ask


@pytest.fixture(scope="module")
def answers(probe):
    return answers_on(probe, small_positions())


def answers_on(probe, positions):
    found = []
    lines = probe(map(encoded, positions), positions[0].rules)
    for position, line in zip(positions, lines, strict=True):
        numbers, *proofs = line.split("\t")
        fewest, *lengths = map(int, numbers.split())
        found.append(Answer(position, fewest, lengths, [each.split(";")[:-1] for each in proofs]))
    return found


def test_every_choice_finds_what_exhaustive_search_finds(answers):
    for answer in answers:
        assert answer.lengths == [answer.fewest_moves] * (ALL + 1), answer.position
    assert sum(answer.fewest_moves > 0 for answer in answers) > 100
    assert sum(len(answer.proofs[ALL]) > 2 for answer in answers if answer.proofs) > 20


def test_the_checker_confirms_the_losses_of_each_shortcut(answers):
    for answer in answers:
        for choice in (*SHORTCUTS.values(), ALL) if answer.proofs else ():
            if len(answer.proofs[choice]) < 40:
                checker_of(answer.position).check_proof(
                    answer.position, iter(answer.proofs[choice]), Allowance()
                )


@pytest.mark.parametrize("name", SHORTCUTS)
def test_each_shortcut_comes_into_play(answers, name):
    lost = [answer.proofs for answer in answers if answer.proofs]
    assert sum(proofs[ALL] != proofs[ALL - SHORTCUTS[name]] for proofs in lost) >= 3


@pytest.mark.parametrize("rules", SWITCHED)
def test_each_switch_finds_what_exhaustive_search_finds(probe, rules):
    found = answers_on(probe, small_positions(rules))
    for position, fewest_moves, lengths, proofs in found:
        assert lengths == [fewest_moves] * 3, position
        if proofs:
            checker_of(position).check_proof(position, iter(proofs[-1]), Allowance())
    assert sum(answer.fewest_moves > 0 for answer in found) > 80
    assert sum(bool(answer.proofs) for answer in found) > 50


def test_the_core_refuses_a_malformed_position(probe):
    board, dealt = encoded(numbered(1)), encoded(table("KS..2S/AS"))
    malformed = [
        b"\0",
        board + b"\0",
        board[1:],
        board[:-1],
        board + board[3:4],
        board[:-4] + board[-3:-2] + b"\0" + board[-2:],
        board[:-5] + b"\0" + board[-5:-4] + board[-3:],
        board[:-1] + bytes([board[-1] + 64]),
        dealt[:-1],
        dealt[:1] + bytes([dealt[1] + 64]) + dealt[2:],
        *(bytes([first]) + board[1:] for first in (1, 56, 64, 132, 255)),
        *(random.Random(seed).randbytes(52) + b"\0" * 6 for seed in range(20)),
    ]
    assert probe(malformed) == ["refused"] * len(malformed)
