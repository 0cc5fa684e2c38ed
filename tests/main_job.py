"""Uses an installed simplesimon as its users do, with nothing on the PATH but its own programs.

Run it with the Python of the installation. It needs only the standard library, and any system.
"""

import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import simplesimon

PROGRAMS = Path(sysconfig.get_path("scripts"))
# pyarrow has no wheel for Windows on ARM.
HAS_STUDIES = (sys.platform, platform.machine()) != ("win32", "ARM64")


def run(*arguments, program="simplesimon"):
    done = subprocess.run([PROGRAMS / program, *arguments], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{arguments}: {done.stdout}{done.stderr}"
    return done.stdout


def solve_and_verify():
    for game in ("simple-simon", "scorpion"):
        answers = run("solve", "1-40", "--game", game, "--json", "--certificates", "proofs")
        verdicts = {json.loads(line)["verdict"] for line in answers.splitlines()}
        assert verdicts == {"winnable", "unwinnable"}
        assert "Verified" in run("verify", "1-40", "proofs", "--game", game)
    Path("my deal ♠.txt").write_text(run("deal", "116"), "utf-8")
    Path("win.json").write_text(run("solve", "my deal ♠.txt", "--json"), "utf-8")
    assert "winnable" in run("verify", "116", "win.json")
    answer = run("--game", "simple_simon", "my deal ♠.txt", program="simplesimon-fc-solve")
    assert "This game is solveable" in answer


def solve_on_a_small_stack():
    """A thread has 512 kB on macOS, and less than that with musl."""
    threading.stack_size(128 * 1024)
    with ThreadPoolExecutor(1) as thread:
        budget = {"shortest": True, "max_positions": 100_000}
        long_proof, win = (
            thread.submit(simplesimon.solve, simplesimon.deal(number), **budget).result()
            for number in (862563, 116)
        )
    assert (long_proof.verdict, win.verdict) == ("unknown", "winnable")


def coach():
    assert json.loads(run("hint", "116", "--json"))["verdict"] == "winnable"
    assert json.loads(run("grade", "116", "--json"))["difficulty"]


def study_and_report():
    run("study", "1-40", "--out", "study", "--jobs", "2")
    assert "%" in run("report", "study")
    assert "<svg" in Path("study/_report/report.html").read_text("utf-8")


def play():
    run("site", "site")
    command = [PROGRAMS / "simplesimon", "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for name in ("index.html", "solver/simplesimon.wasm"):
                with build_opener(ProxyHandler({})).open(url + name, timeout=120) as answer:
                    assert answer.read() == Path("site", name).read_bytes()
        finally:
            server.terminate()


def main():
    os.environ["PATH"] = str(PROGRAMS)
    steps = [solve_and_verify, solve_on_a_small_stack, coach, play]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for step in steps + [study_and_report] * HAS_STUDIES:
            step()
            print(f"{step.__name__}: passed", flush=True)


if __name__ == "__main__":
    main()
