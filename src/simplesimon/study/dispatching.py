"""Finds the chunks that need work, hands them out, and stores what comes back."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice

from simplesimon.errors import SimpleSimonError
from simplesimon.study.backlog import BACKLOG_COLUMNS, count_rows
from simplesimon.study.folder import ChunkId, Folder, store
from simplesimon.study.manifest import Run
from simplesimon.study.plan import planned_chunks
from simplesimon.study.playing import Entrant
from simplesimon.study.pools import Pool
from simplesimon.study.pools.cluster import cluster_pool
from simplesimon.study.pools.local import local_pool
from simplesimon.study.progress import VERDICTS, StudyProgress
from simplesimon.study.stored import Repeats, distinct_rows, may_repeat, read_chunk, sound_chunks
from simplesimon.study.work import ChunkTask, FinishedChunk

_ATTEMPTS = 3


class Dispatcher:
    def __init__(self, folder: Folder, run: Run, entrant: Entrant | None) -> None:
        """Take stock of a claimed folder, which changes nothing in it."""
        self._folder = folder
        self._run = run
        self._entrant = entrant
        self._done: set[ChunkId] = set()
        self._stale: dict[ChunkId, Counter[str]] = {}
        self.progress = StudyProgress()
        columns = [*BACKLOG_COLUMNS, *["won"] * bool(entrant)]
        for chunk, rows in sound_chunks(folder, columns, self.progress.damaged.append):
            counts = count_rows(rows, run)
            self._count(counts)
            if counts["retries"] or counts["unchecked"]:
                self._stale[chunk] = counts
            else:
                self._done.add(chunk)
                self.progress.done += len(rows)

    def finish(self, jobs: int, scheduler: str | None, tick: Callable[[], object]) -> None:
        """Do all that is left. `tick` is called as progress is made, and while it is awaited."""
        path = self._folder.path
        with local_pool(path, jobs) if scheduler is None else cluster_pool(scheduler) as pool:
            self._hand_out(pool, tick)

    def discount_repeats(self) -> None:
        """Make the last counts those of the report, where an older study has a board twice."""
        if may_repeat(self._folder.manifest):
            folder, progress = Folder.open(self._folder.path), self.progress
            counts: Counter[str] = Counter()
            for rows in distinct_rows(folder, BACKLOG_COLUMNS, progress.damaged.append, Repeats()):
                counts += count_rows(rows, self._run)
            progress.winnable, progress.unwinnable, progress.unknown = (counts[v] for v in VERDICTS)
            progress.planned = progress.done = progress.stored

    def _hand_out(self, pool: Pool, tick: Callable[[], object]) -> None:
        tasks = self._tasks()
        pending: dict[Future[FinishedChunk], ChunkTask] = {}
        deaths: Counter[ChunkId] = Counter()
        while True:
            self.progress.workers = pool.workers()
            room = pool.tasks_a_worker * max(1, self.progress.workers) - len(pending)
            pending |= {pool.submit(task): task for task in islice(tasks, max(0, room))}
            if not pending:
                return
            for future in wait(pending, timeout=1, return_when=FIRST_COMPLETED).done:
                task = pending.pop(future)
                try:
                    self._keep(task.chunk, future.result())
                except BrokenExecutor:
                    deaths[task.chunk] += 1
                    if deaths[task.chunk] == _ATTEMPTS:
                        raise SimpleSimonError(
                            "workers keep dying: if memory is short, lower --jobs or --memory"
                        ) from None
                    pending[pool.submit(task)] = task
            tick()

    def _tasks(self) -> Iterator[ChunkTask]:
        folder, manifest = self._folder, self._folder.manifest
        for chunk, pieces in planned_chunks(folder):
            if chunk not in self._done:
                stored = read_chunk(folder, chunk) if chunk in self._stale else None
                study = manifest.game, manifest.version, self._run
                yield ChunkTask(chunk, pieces, folder.label(chunk), *study, stored, self._entrant)

    def _keep(self, chunk: ChunkId, finished: FinishedChunk) -> None:
        if finished.data:
            store(self._folder.path / str(chunk), [finished.data])
        gained = finished.counts.copy()
        gained.subtract(self._stale.pop(chunk, Counter()))
        self._count(gained)
        self.progress.done += sum(finished.counts[verdict] for verdict in VERDICTS)

    def _count(self, counts: Counter[str]) -> None:
        for name, count in counts.items():
            setattr(self.progress, name, getattr(self.progress, name) + count)
