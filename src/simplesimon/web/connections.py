"""Keeps connections that send nothing from using up the server.

uvicorn has no setting for these limits, so this extends an internal class of it, and
pyproject.toml caps its version. Raise the cap when tests/api/test_connections.py passes.
"""

import asyncio
import sys
from contextlib import suppress
from typing import ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

from simplesimon.web.problems import problem

MOST_CONNECTIONS = 1000
SILENT_SECONDS = 10.0
# More than a body, a wait and a solve can take: only a client that does not read gets this far.
ANSWER_SECONDS = 60

# The event loop accepts a whole backlog, maybe twice, before any connection can be closed.
_FILES_PER_CONNECTION = 4


def room_for_connections() -> int:
    """Ask for enough open files, and say how many connections fit into those that we get."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = _FILES_PER_CONNECTION * MOST_CONNECTIONS
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if limit == resource.RLIM_INFINITY else limit for limit in limits)
    if soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), limits[1]))
            soft = min(wanted, hard)
    return min(wanted, soft) // _FILES_PER_CONNECTION


class Connection(H11Protocol):
    """Closes once it has waited too long for a request, or when a newcomer needs its place."""

    # The longest waiting comes first.
    _deadlines: ClassVar[dict["Connection", asyncio.TimerHandle]] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_anew()
        if len(self._deadlines) > self.config.backlog:
            next(each for each in self._deadlines if not each._is_answering)._drop()

    def on_response_complete(self) -> None:
        if self in self._deadlines:
            self._wait_anew()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        if self._is_answering:
            super().shutdown()
        else:
            self._drop()

    def send_400_response(self, msg: str) -> None:
        answer = problem(400, "this is not a valid HTTP request", {"Connection": "close"})
        head = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
        self.transport.write(b"HTTP/1.1 400 Bad Request\r\n%s\r\n%s" % (head, answer.body))
        self.transport.close()

    @property
    def _has_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    @property
    def _is_answering(self) -> bool:
        return self._has_request and not self.cycle.more_body

    def _wait_anew(self) -> None:
        self._stop_waiting()
        self._deadlines[self] = self.loop.call_later(SILENT_SECONDS, self._end_of_wait)

    def _end_of_wait(self) -> None:
        if self._has_request:
            self._deadlines[self] = self.loop.call_later(ANSWER_SECONDS, self._drop)
        else:
            self._drop()

    def _stop_waiting(self) -> None:
        if deadline := self._deadlines.pop(self, None):
            deadline.cancel()

    def _drop(self) -> None:
        self._stop_waiting()
        self.transport.abort()
