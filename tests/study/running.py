"""Runs studies for the tests, and reads them back with nothing but Arrow."""

import resource
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pyarrow.parquet as pq

import simplesimon
from simplesimon.cli.main import main
from simplesimon.study.folder import Folder
from simplesimon.study.lookup import deals_in
from simplesimon.study.report.tally import gather

PROGRAM = str(Path(sys.executable).with_name("simplesimon"))
DEALS = "1-300"
MANY = "1-1000"
PATIENCE = 120


def study(folder, *words):
    """The exit status of a study on one core, run in this process."""
    return main(["study", "--jobs", "1", *map(str, words), "--out", str(folder)])


def figures(folder):
    """What `report --json` prints, without the cost of drawing the plots."""
    return gather(Folder.open(folder)).to_dict()


def find_deal(folder, name, family="simple-simon"):
    (found,) = deals_in(f"{folder}:{name}", family, None)
    return found


def start(folder, *words, **options):
    command = [PROGRAM, "study", *words, "--out", str(folder)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


def chunk_files(folder):
    return sorted(folder.glob("*.parquet"))


def rows(folder):
    """All rows in the order of their names, without the timings."""
    table = pq.read_table(chunk_files(folder)).drop_columns("seconds")
    return table.sort_by("deal").to_pylist()


def names(folder):
    return [row["deal"] for row in rows(folder)]


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "_lock")
    return {file: file.read_bytes() for file in files}


def deal_list(path, game="simple-simon", **numbers):
    lines = (f"{name}\t{simplesimon.deal(n, game=game)}\n" for name, n in numbers.items())
    path.write_text("".join(lines))
    return path


@contextmanager
def file_size_limit(size):
    """As under `ulimit -f`. Python ignores the signal that would otherwise end it."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)


def wait_for_chunks(process, folder, count):
    wait_until(lambda: len(chunk_files(folder)) >= count or process.poll() is not None)
