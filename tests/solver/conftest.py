import os
import shutil
import subprocess
from pathlib import Path

import pytest

from simplesimon import Position
from simplesimon.solver import encoded

CPP = Path(__file__).parents[2] / "cpp"


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    """Asks probe.cpp, built with the sanitizers, about each position: a list of words for each."""
    folder = tmp_path_factory.mktemp("probe")
    compiler = shutil.which(os.environ.get("CXX", "c++"))
    flags = ["-std=c++20", "-Og", "-pthread", f"-I{CPP}", "-D_GLIBCXX_ASSERTIONS", "-xc++", "-"]
    flags += ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-o", "probe"]

    def build(unit):
        return subprocess.run([compiler, *flags], cwd=folder, input=unit.encode()).returncode == 0

    if not compiler or not build("int main() {}"):
        pytest.skip("no C++ compiler with the sanitizers")
    sources = [file for part in ("game", "simon") for file in sorted((CPP / part).rglob("*.cpp"))]
    sources.append(Path(__file__).with_name("probe.cpp"))
    assert build("".join(f'#include "{source}"\n' for source in sources))

    def ask(word, positions, numbers=0):
        boards = [encoded(each) if isinstance(each, Position) else each for each in positions]
        numbers = [numbers] * len(boards) if isinstance(numbers, int) else numbers
        lines = (
            f"{word} {number} {' '.join(map(str, board))}\n"
            for number, board in zip(numbers, boards, strict=True)
        )
        run = subprocess.run(
            [folder / "probe"], input="".join(lines), capture_output=True, text=True
        )
        assert (run.returncode, run.stderr) == (0, "")
        return [line.split() for line in run.stdout.splitlines()]

    return ask
