"""Makes chunks on a Dask cluster, which itself gives a lost worker's tasks to another."""

import asyncio
import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from simplesimon.errors import InputError, SimpleSimonError, quote
from simplesimon.formats.text import printable
from simplesimon.study.extra import how_to_install
from simplesimon.study.manifest import program_version
from simplesimon.study.pools import Pool

_CONNECT_SECONDS = 10
_SECONDS_A_LOOK = 1


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    client = _connect(address)
    from cloudpickle import dumps  # Unlike pickle, it sends the player of a script or a notebook.
    from distributed import KilledWorker

    machines = _Machines(client)
    executor, make = client.get_executor(pure=False), _portable_maker()
    try:
        machines.check_scheduler(address)
        machines.check_workers()
        try:
            yield Pool(lambda task: executor.submit(make, dumps(task)), machines.threads)
        except Exception:
            machines.check_workers()  # A stranger may have joined since the last look.
            raise
    except KilledWorker:
        raise SimpleSimonError(
            "the cluster's workers keep dying: if memory is short, lower --memory"
        ) from None
    except (OSError, CancelledError):
        raise SimpleSimonError(f"the scheduler at {quote(address)} has gone") from None
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise InputError(f"--scheduler needs Dask: {how_to_install('dask')}") from None
    # It would log a traceback for what is reported here in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        get_address_host_port(address)  # A client with a malformed address hangs at exit.
        with ThreadPoolExecutor(1) as thread:  # A notebook's own thread has a loop already.
            versions = thread.submit(asyncio.run, _scheduler_versions(address)).result()
        _check_dask(f"the scheduler at {address}", versions)
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {quote(address)}: {error}") from None


async def _scheduler_versions(address: str) -> Any:
    """Asked without a client, which fails and then hangs on a scheduler of another version."""
    from distributed import Security, rpc

    security = Security().get_connection_args("client")
    async with rpc(address, timeout=_CONNECT_SECONDS, connection_args=security) as scheduler:
        return await asyncio.wait_for(scheduler.versions(), 2 * _CONNECT_SECONDS)


def _portable_maker() -> Callable[[bytes], Any]:
    """`make_chunk` for a pickled task, which even a worker without simplesimon can receive.

    Dask sends an inner function whole. A worker shuts down if it cannot unpickle a message, but
    merely reports a task that fails.
    """

    def make(task: bytes) -> Any:
        from simplesimon.study.work import make_chunk

        return make_chunk(pickle.loads(task))

    return make


class _Machines:
    """Asks each machine for its version, with a function that needs no simplesimon there."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads: dict[str, int] = {}
        self._checked: set[str] = set()
        self._looked = 0.0

    def threads(self) -> int:
        if time.monotonic() > self._looked + _SECONDS_A_LOOK:
            self.check_workers()
        return sum(self._threads.values())

    def check_scheduler(self, address: str) -> None:
        try:
            found = self._client.run_on_scheduler(version, "simplesimon")
        except PackageNotFoundError as error:
            found = error
        _check_version(f"the scheduler at {address}", found)

    def check_workers(self) -> None:
        self._threads, self._looked = self._client.nthreads(), time.monotonic()
        if new := sorted(self._threads.keys() - self._checked):
            for address, versions in self._client.get_versions()["workers"].items():
                _check_dask(f"the worker at {address}", versions)
            answers = self._client.run(version, "simplesimon", workers=new, on_error="return")
            for address, found in answers.items():
                if isinstance(found, str | PackageNotFoundError):  # Otherwise it has just left.
                    _check_version(f"the worker at {address}", found)
                    self._checked.add(address)


def _check_version(machine: str, found: str | PackageNotFoundError) -> None:
    if found != program_version():
        has = f"simplesimon {found}" if isinstance(found, str) else "no simplesimon"
        raise _mismatch(machine, has, program_version())


def _check_dask(machine: str, versions: dict[str, Any]) -> None:
    """Dask's messages differ between its releases, and between those of Python."""
    from distributed.versions import get_versions

    def releases(packages: dict[str, str]) -> dict[str, str]:
        python = ".".join(packages["python"].split(".")[:2])
        return {"Python": python, **{name: packages[name] for name in ("dask", "distributed")}}

    theirs = releases(versions["packages"])
    for name, ours in releases(get_versions()["packages"]).items():
        if theirs[name] != ours:
            raise _mismatch(machine, f"{name} {theirs[name]}", ours)


def _mismatch(machine: str, has: str, ours: str) -> SimpleSimonError:
    return SimpleSimonError(
        printable(f"{machine} has {has}, but the study runs {ours}: ")
        + "install the same version everywhere"
    )
