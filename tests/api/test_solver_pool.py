import asyncio
import threading
import time
from types import SimpleNamespace

import httpx
import pytest

from simplesimon import BusyError, Cancel, deal
from simplesimon.web import create_app
from simplesimon.web.api import dealing
from simplesimon.web.solver_pool import LONGEST_QUEUE, Pools


def until_cancelled(cancel, **_):
    while not cancel.cancelled:
        time.sleep(0.005)
    return "cancelled"


def client_until(leaves):
    async def receive():
        await leaves.wait()
        return {"type": "http.disconnect"}

    return SimpleNamespace(receive=receive)


async def overload():
    """Fills the pool, and asks for more analyses than may queue and then for the legal moves."""
    app, leaves = create_app(page=False), asyncio.Event()
    pools = app.state.pools = Pools(coaches=1)
    occupant = asyncio.create_task(pools.coaching.answer(client_until(leaves), until_cancelled))
    body = {"columns": deal(116).written_columns()}
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost/api/v1") as api:
        crowd = [api.post("/analysis", json=body) for _ in range(LONGEST_QUEUE + 5)]
        *refusals, options = await asyncio.gather(*crowd, api.post("/options", json=body))
        leaves.set()
        await occupant
        return refusals, options, await api.post("/analysis", json=body)


def test_overload_is_refused_while_moves_are_answered_and_a_client_that_leaves_frees_its_place():
    refusals, options, afterwards = asyncio.run(overload())
    assert {(each.status_code, each.headers["Retry-After"]) for each in refusals} == {(503, "1")}
    assert options.json()["moves"]
    assert afterwards.json()["verdict"] == "winnable"


def test_work_ends_when_the_server_closes():
    async def run():
        pools = Pools()
        work = asyncio.create_task(
            pools.dealing.answer(client_until(asyncio.Event()), until_cancelled)
        )
        await asyncio.sleep(0)
        pools.closing.cancel()
        return await work

    assert asyncio.run(run()) == "cancelled"


def test_boards_are_read_in_turn_and_not_for_a_client_that_has_gone():
    async def run():
        queue, stays, leaves = Pools().reading, asyncio.Event(), asyncio.Event()
        may_end, read = threading.Event(), []
        answers = asyncio.gather(
            queue.answer(client_until(stays), may_end.wait),
            queue.answer(client_until(leaves), lambda: read.append("gone")),
            queue.answer(client_until(stays), lambda: read.append(may_end.is_set())),
            return_exceptions=True,
        )
        await asyncio.sleep(0)
        leaves.set()
        await asyncio.sleep(0)
        may_end.set()
        await answers
        return read

    assert asyncio.run(run()) == [True]


def test_the_time_is_for_a_whole_pack():
    query = dealing.PackQuery(difficulty="hard", count=dealing.LARGEST_PACK)
    with pytest.raises(BusyError, match="ask for fewer"):
        dealing._pack(query, timeout=0.01, memory_mb=256, cancel=Cancel())
