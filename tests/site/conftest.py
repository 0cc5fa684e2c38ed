"""Firefox and WebKit as Debian has them, driven by the WebDriver protocols that they speak."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import pytest
from websockets.sync.client import connect

PROGRAMS = ("firefox-esr", "xvfb-run", "WebKitWebDriver")
PATIENCE = 120
WINDOW = {"width": 420, "height": 640}  # Drawing it is most of the work.
# It needs no host but ours, whose address is a number.
FIREFOX_PREFERENCES = (
    'user_pref("network.dns.disabled", true); user_pref("fission.autostart", false);'
)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "the browser took too long"
        time.sleep(0.05)
    return found


@contextmanager
def running(*command, home):
    if missing := [word for word in command if word in PROGRAMS and not shutil.which(word)]:
        pytest.skip(f"{missing[0]} is not on the PATH")
    environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    environment |= {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Browser:
    """`open(url)`, `value(expression)` and `act(*sources of input)` come from the protocol."""

    def __init__(self, open, value, act):
        self.open, self.value, self.act = open, value, act

    def wait_for(self, expression):
        return wait_for(lambda: self.value(expression))


@pytest.fixture
def firefox(tmp_path):
    (tmp_path / "user.js").write_text(FIREFOX_PREFERENCES)
    flags = ("--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0")
    note, ids = tmp_path / "WebDriverBiDiServer.json", count()
    with running("firefox-esr", *flags, home=tmp_path):
        address = json.loads(wait_for(lambda: note.exists() and note.read_text()))
        url = "ws://{ws_host}:{ws_port}/session".format(**address)
        with connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None) as line:

            def call(method, **params):
                line.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                answer = json.loads(line.recv(PATIENCE))
                assert answer["type"] == "success", answer
                return answer["result"]

            def value(expression):
                script = f"JSON.stringify(({expression}) ?? null)"
                found = call("script.evaluate", expression=script, target=tab, awaitPromise=False)
                return json.loads(found["result"]["value"])

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.getTree")["contexts"][0]["context"]}
            call("browsingContext.setViewport", viewport=WINDOW, **tab)
            yield Browser(
                lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                value,
                lambda *sources: call("input.performActions", actions=sources, **tab),
            )


@pytest.fixture
def webkit(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        running(
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1024x768x24",
            "WebKitWebDriver",
            f"--port={port}",
            home=tmp_path,
        ),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as line,
    ):

        def call(path, **body):
            answer = line.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        def is_listening():
            with suppress(httpx.ConnectError):
                return line.get("/status").is_success

        wait_for(is_listening)
        session = "/session/" + call("/session", capabilities={})["sessionId"]
        call(f"{session}/window/rect", **WINDOW)
        yield Browser(
            lambda url: call(f"{session}/url", url=url),
            lambda code: call(f"{session}/execute/sync", script=f"return ({code})", args=[]),
            lambda *sources: call(f"{session}/actions", actions=sources),
        )
        line.delete(session)
