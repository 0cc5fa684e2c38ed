"""Clients that are silent, slow, garbled or too many."""

import asyncio
import json
import socket
import threading
from contextlib import ExitStack

import httpx
import psutil
import pytest
import uvicorn
from api.serving import Server

from simplesimon.web import connections, create_app, guards
from simplesimon.web.server import listen

PATIENCE = 60


def connect(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def test_more_silent_connections_than_there_are_files_block_nobody(api):
    with Server(open_files=128) as server, ExitStack() as crowd:
        for _ in range(10):
            for begun in (
                b"",
                b"GET / HT",
                b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n",
            ) * 6:
                crowd.enter_context(connect(server.port)).sendall(begun)
            assert api.get(server.url, headers={"Connection": "close"}).status_code == 200
        assert psutil.Process(server.process.pid).num_fds() < 64
        assert "Traceback" not in server.stop()


@pytest.mark.parametrize("sent", [b"", b"GET /api/v1/sta", b"GET /x HTTP/1.1\r\nHost: a\r\n\r\nG"])
def test_a_connection_that_sends_no_whole_request_is_closed(monkeypatch, sent):
    monkeypatch.setattr(connections, "SILENT_SECONDS", 0.1)
    monkeypatch.setattr(connections, "ANSWER_SECONDS", 1)
    config = uvicorn.Config(
        create_app(page=False),
        http=connections.Connection,
        log_config=None,
        lifespan="off",
        ws="none",
    )
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener, connect(listener.getsockname()[1]) as client:
        client.sendall(sent)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            assert client.makefile("rb").read().count(b"HTTP/1.1 404") == sent.count(b"Host")
        finally:
            server.should_exit = True
            thread.join()


def test_what_is_not_http_gets_our_json_and_headers(server):
    with connect(server.port) as client:
        client.sendall(b"hello\r\n\r\n")
        head, _, body = client.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400")
    assert b"content-security-policy" in head
    assert "not a valid HTTP request" in json.loads(body)["detail"]


def test_too_many_requests_at_once_get_our_json_and_headers(monkeypatch):
    monkeypatch.setattr(guards, "MOST_REQUESTS", 1)

    async def ask_twice():
        app, answers = create_app(page=False), []
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:

            @app.get("/slow")
            async def ask_while_answering():
                answers.append(await client.post("/api/v1/board", json={"text": ""}))

            return await client.get("/slow"), *answers

    first, second = asyncio.run(ask_twice())
    assert (first.status_code, second.status_code, second.headers["Retry-After"]) == (200, 503, "1")
    assert "busy" in second.json()["detail"]
    assert "Content-Security-Policy" in second.headers
