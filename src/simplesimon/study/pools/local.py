"""Makes chunks on this machine: in this process for one job, and in loky's workers for more."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path

from simplesimon.study.folder import store
from simplesimon.study.pools import Pool
from simplesimon.study.work import ChunkTask, FinishedChunk, make_chunk


@contextmanager
def local_pool(folder: Path, jobs: int) -> Iterator[Pool]:
    if jobs == 1:
        yield Pool(lambda task: _finished(make_chunk(task)), lambda: 1, tasks_a_worker=1)
        return
    from loky import ProcessPoolExecutor

    lifeline, our_end = Pipe(duplex=False)

    def new_executor() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(jobs, initializer=_begin_worker, initargs=(lifeline,))

    executor = new_executor()

    def submit(task: ChunkTask) -> Future[FinishedChunk]:
        nonlocal executor
        while True:
            try:
                with _ctrl_c_held_back():
                    future: Future[FinishedChunk] = executor.submit(_make_and_store, task, folder)
                return future
            except BrokenExecutor:
                executor.shutdown()
                executor = new_executor()

    with lifeline, our_end:
        try:
            yield Pool(submit, lambda: jobs)
        finally:
            executor.shutdown(kill_workers=True)


def _finished(chunk: FinishedChunk) -> Future[FinishedChunk]:
    future: Future[FinishedChunk] = Future()
    future.set_result(chunk)
    return future


def _make_and_store(task: ChunkTask, folder: Path) -> FinishedChunk:
    """The workers share one pipe, and one that died halfway through a long answer would jam it."""
    chunk = make_chunk(task)
    store(folder / str(task.chunk), [chunk.data])
    return replace(chunk, data=b"")


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers that start meanwhile never see Ctrl-C, which is for the study to act on."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Started later, it would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin_worker(lifeline: Connection) -> None:
    def end_with_the_study() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()  # Nothing comes, but the pipe closes, even after `kill -9`.
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_study, daemon=True).start()
