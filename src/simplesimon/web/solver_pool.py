"""Runs a bounded amount of slow work at once, off the event loop, and turns the rest away."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import TypeVar

from starlette.requests import Request

from simplesimon.errors import BusyError
from simplesimon.solver import Cancel, usable_cores

T = TypeVar("T")

LONGEST_QUEUE = 32
LONGEST_WAIT_SECONDS = 0.5
LONGEST_SECONDS = 15
MEMORY_MB = 256


@contextmanager
def all_within(seconds: float, cancel: Cancel, excuse: str) -> Iterator[None]:
    """Bounds a series of searches, whose own timeout is for each one."""
    alarm = threading.Timer(seconds, cancel.cancel)
    alarm.start()
    try:
        yield
    except BusyError:
        raise BusyError(excuse) from None
    finally:
        alarm.cancel()


class SolverPool:
    def __init__(self, size: int, closing: Cancel) -> None:
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="solver")
        self._places = asyncio.Semaphore(size)
        self._waiting = 0
        self._closing = closing

    async def answer(
        self, request: Request, work: Callable[..., T], seconds: float = LONGEST_SECONDS
    ) -> T:
        """The result of `work`, which takes the solver's budgets. It stops if the client leaves."""
        async with _departure(request) as departure:
            await self._take_place()
            cancel = Cancel(self._closing)
            departure.add_done_callback(lambda _: cancel.cancel())
            job = partial(work, timeout=seconds, memory_mb=MEMORY_MB, cancel=cancel)
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, job)
            finally:
                self._places.release()

    async def _take_place(self) -> None:
        busy = BusyError("the solver is busy: try again in a moment")
        if self._waiting >= LONGEST_QUEUE:
            raise busy
        self._waiting += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise busy from None
        finally:
            self._waiting -= 1


class Queue:
    """For work in Python, one piece at a time: more threads would only starve the other routes."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def answer(self, request: Request, work: Callable[[], T]) -> T:
        """The result of `work`, which is not begun for a client that has left."""
        async with _departure(request) as departure, self._turn:
            if departure.done():
                raise BusyError("the client has gone")
            return await asyncio.to_thread(work)


class Pools:
    """Each kind of work has its own, so that a rush of new games holds up no hint."""

    def __init__(self, coaches: int | None = None) -> None:
        self.closing = Cancel()
        # At least two, so that one long thought does not hold up every hint.
        self.coaching = SolverPool(coaches or max(2, min(8, usable_cores() - 1)), self.closing)
        self.dealing = SolverPool(1, self.closing)
        self.packing = SolverPool(1, self.closing)
        self.reading = Queue()


def pools_of(request: Request) -> Pools:
    pools: Pools = request.app.state.pools
    return pools


@asynccontextmanager
async def _departure(request: Request) -> AsyncIterator[asyncio.Task[None]]:
    """A task that ends when the client leaves, or the answer is ready."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    watcher = asyncio.create_task(watch())
    try:
        yield watcher
    finally:
        watcher.cancel()
