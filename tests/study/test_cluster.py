"""Studies on a real Dask cluster, whose machines may die or lack the package."""

import os
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from study.running import DEALS, MANY, chunk_files, rows, study, wait_until

from simplesimon.errors import SimpleSimonError
from simplesimon.study.pools import cluster
from simplesimon.study.running import run_study

_MACHINE = """
import asyncio, sys, distributed, importlib.metadata
distributed.__version__ = importlib.metadata.version("distributed")
async def serve(scheduler=None):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    async with (
        distributed.Worker(scheduler, nthreads=1, **options)
        if scheduler
        else distributed.Scheduler(port=0, dashboard=False, **options)
    ) as machine:
        print(machine.address, flush=True)
        await machine.finished()
asyncio.run(serve(*sys.argv[1:]))
"""


@contextmanager
def machine(*scheduler, packages=None):
    """A worker of that scheduler, or a scheduler. It has only the `packages`, if they are given."""
    isolated = ["-S", "-P"] if packages else []
    with subprocess.Popen(
        [sys.executable, *isolated, "-c", _MACHINE, *scheduler],
        env=os.environ | {"PYTHONPATH": str(packages or "")},
        cwd=sys.prefix,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


@pytest.fixture
def foreign(tmp_path):
    """All that is installed here, except simplesimon."""
    folder = tmp_path / "packages"
    folder.mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if "simplesimon" not in package.name:
            (folder / package.name).symlink_to(package)
    return folder


@pytest.fixture
def dask():
    """A scheduler in this process, with no workers yet."""
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp://"}
    with LocalCluster(n_workers=0, **options) as scheduler:
        yield scheduler


def test_a_worker_is_killed_in_mid_chunk(dask, out, expected):
    address, killed = dask.scheduler_address, []
    with machine(address) as (victim, name), machine(address), Client(address) as client:

        def kill_while_it_works(progress):
            if progress.done and not killed and client.call_stack().get(name):
                victim.send_signal(signal.SIGKILL)
                killed.append(progress.done)

        run_study(MANY, out, scheduler=address, check_losses=1, on_progress=kill_while_it_works)
    assert killed[0] < 1000
    assert rows(out) == [row | {"checked": True} for row in expected]


def test_a_worker_without_the_package_or_with_another_version(dask, foreign, out, capsys):
    with machine(dask.scheduler_address, packages=foreign) as (process, worker):
        assert study(out, DEALS, "--scheduler", dask.scheduler_address) == 2
        assert f"the worker at {worker} has no simplesimon" in capsys.readouterr().err
        (foreign / "simplesimon-0.1.dist-info").mkdir()
        (foreign / "simplesimon-0.1.dist-info" / "METADATA").write_text("Version: 0.1\n")
        assert study(out, DEALS, "--scheduler", dask.scheduler_address) == 2
        assert f"the worker at {worker} has simplesimon 0.1" in capsys.readouterr().err
        assert process.poll() is None
    assert not chunk_files(out)


def test_such_a_worker_joins_late(dask, foreign, out):
    with ExitStack() as stack:
        joined = []

        def join_once_work_waits(progress):
            if progress.workers == 0 and not joined:
                joined.extend(
                    stack.enter_context(machine(dask.scheduler_address, packages=foreign))
                )
                wait_until(
                    lambda: any(t.state == "erred" for t in [*dask.scheduler.tasks.values()])
                )

        with pytest.raises(SimpleSimonError, match="has no simplesimon") as refusal:
            run_study(
                DEALS, out, scheduler=dask.scheduler_address, on_progress=join_once_work_waits
            )
        process, worker = joined
        assert worker in str(refusal.value)
        assert process.poll() is None


def test_a_scheduler_without_the_package(foreign, out, capsys):
    with machine(packages=foreign) as (_, address):
        assert study(out, DEALS, "--scheduler", address) == 2
    errors = capsys.readouterr().err
    assert f"the scheduler at {address} has no simplesimon" in errors
    assert "Traceback" not in errors


def test_machines_with_another_dask(dask, foreign, out, capsys):
    (installed,) = foreign.glob("distributed-*.dist-info")
    installed.unlink()
    (foreign / "distributed-2020.1.dist-info").mkdir()
    (foreign / "distributed-2020.1.dist-info" / "METADATA").write_text("Version: 2020.1\n")
    with machine(packages=foreign) as (_, address):
        assert study(out, DEALS, "--scheduler", address) == 2
    assert f"the scheduler at {address} has distributed 2020.1" in capsys.readouterr().err
    with machine(dask.scheduler_address, packages=foreign) as (_, worker):
        assert study(out, DEALS, "--scheduler", dask.scheduler_address) == 2
    assert f"the worker at {worker} has distributed 2020.1" in capsys.readouterr().err


def test_the_scheduler_goes_away(dask, out):
    def close_once_work_waits(progress):
        if progress.workers == 0:
            dask.close()

    with pytest.raises(SimpleSimonError, match="has gone"):
        run_study(DEALS, out, scheduler=dask.scheduler_address, on_progress=close_once_work_waits)


def test_no_scheduler_answers(out, monkeypatch, capsys):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert study(out, "1", "--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}") == 2
    assert "no Dask scheduler answers" in capsys.readouterr().err


def test_a_malformed_address(out, capsys):
    assert study(out, "1", "--scheduler", "127.0.0.1") == 2
    assert "port number" in capsys.readouterr().err


def test_dask_is_not_installed(out, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert study(out, "1", "--scheduler", "127.0.0.1:1") == 2
    assert "[dask]" in capsys.readouterr().err
