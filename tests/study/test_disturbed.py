"""Whatever stops a study, it ends with the rows of an undisturbed one."""

import errno
import fcntl
import os
import random
import signal
import time
from contextlib import suppress

import psutil
import pytest
from study.running import (
    DEALS,
    MANY,
    PATIENCE,
    chunk_files,
    contents,
    deal_list,
    file_size_limit,
    rows,
    start,
    study,
    wait_for_chunks,
    wait_until,
)

import simplesimon


def workers(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "LokyProcess" in " ".join(child.cmdline())]


def hear_ctrl_c():
    """A shell's background jobs inherit deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_killed_at_random_moments(out, expected):
    chance = random.Random(5)
    cut_short = 0
    for attempt, jobs in enumerate("1212"):
        process = start(out, MANY, "--jobs", jobs)
        if attempt == 0:
            wait_until(out.exists)
        else:
            wait_for_chunks(process, out, len(chunk_files(out)) + chance.randint(1, 3))
        time.sleep(chance.uniform(0, 0.005))
        process.kill()
        process.communicate(timeout=PATIENCE)  # The pipes close only when every worker has gone.
        cut_short += len(chunk_files(out)) < 40
        if chunk_files(out):
            assert all(row in expected for row in rows(out))
    assert cut_short > 1
    assert study(out, MANY) == 0
    assert rows(out) == expected
    assert not list(out.glob("*.tmp"))


@pytest.mark.parametrize(("jobs", "chunks"), [(2, 0), (2, 1), (1, 1)])
def test_ctrl_c_stops_at_once_and_quietly(out, jobs, chunks):
    process = start(
        out,
        "1-20000",
        f"--jobs={jobs}",
        process_group=0,
        preexec_fn=hear_ctrl_c,
    )
    wait_until(lambda: jobs == 1 or workers(process))
    wait_for_chunks(process, out, chunks)
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 130
    assert errors.endswith("The same command resumes.\n")
    assert "Traceback" not in errors


def test_workers_are_deaf_to_ctrl_c_while_they_start(out):
    process = start(out, MANY, "--jobs", "2", preexec_fn=hear_ctrl_c)
    wait_until(lambda: len(workers(process)) == 2)
    starting = workers(process)
    while not chunk_files(out) and process.poll() is None:
        for worker in starting:
            worker.send_signal(signal.SIGINT)
        time.sleep(0.02)
    assert process.communicate(timeout=PATIENCE)[1].count("Traceback") == 0
    assert process.returncode == 0


def test_a_local_worker_is_killed(out, expected):
    process = start(out, MANY, "--jobs", "2")
    wait_for_chunks(process, out, 1)
    workers(process)[0].kill()
    _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert "Traceback" not in errors
    assert rows(out) == expected


def test_workers_that_keep_dying_stop_the_study(out):
    process = start(out, MANY, "--jobs", "2")

    def has_given_up():
        with suppress(psutil.Error):
            for worker in workers(process):
                worker.kill()
        return process.poll() is not None

    wait_until(has_given_up)
    assert process.returncode == 2
    assert "workers keep dying" in process.communicate()[1]


def test_no_room_for_a_chunk(out, undisturbed, capsys):
    with file_size_limit(2000):
        assert study(out, DEALS) == 2
    assert "part-0000-000000.parquet: File too large" in capsys.readouterr().err
    assert {file.name for file in out.iterdir()} <= {"_manifest.json", "_lock"}
    assert study(out, DEALS) == 0
    assert rows(out) == rows(undisturbed)


@pytest.mark.parametrize("room", [0, 4])
def test_the_disk_fills(out, undisturbed, room, monkeypatch, capsys):
    writes = iter(range(room))

    def fsync(_):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        assert study(out, DEALS) == 2
    assert "No space left" in capsys.readouterr().err
    assert study(out, DEALS) == 0
    assert rows(out) == rows(undisturbed)


def test_no_room_to_take_in_a_long_list(finished, tmp_path, capsys):
    board, before = str(simplesimon.deal(1)), contents(finished)
    # More than the database keeps in memory.
    (tmp_path / "long.tsv").write_text("".join(f"{'x' * 50}{n}\t{board}\n" for n in range(9000)))
    with file_size_limit(20_000):
        assert study(finished, tmp_path / "long.tsv") == 2
    assert "cannot keep the list of deals in a temporary file" in capsys.readouterr().err
    assert contents(finished) == before


def test_no_room_for_the_copy_of_a_list(finished, tmp_path, capsys):
    listed, before = deal_list(tmp_path / "list.tsv", a=401, b=402, c=403), contents(finished)
    with file_size_limit(200):
        assert study(finished, listed) == 2
    assert "_deals-0001.tsv: File too large" in capsys.readouterr().err
    assert contents(finished) == before


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_file_system_without_locks(finished, code, monkeypatch, capsys):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    before = contents(finished)
    monkeypatch.setattr(fcntl, "flock", flock)
    assert study(finished, MANY) == 2
    assert f"cannot lock {finished} ({os.strerror(code)})" in capsys.readouterr().err
    assert contents(finished) == before
