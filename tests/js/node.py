"""Runs the page's modules and the solver's package in Node, without a browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

JS = Path(__file__).parents[2] / "js"
LIBRARY = JS / "library"

_PROGRAM = """
import {{ readFileSync }} from "node:fs";
import * as module from {url};
const input = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify((await (async () => {{ {body} }})()) ?? null));
"""

_CALLS = """
const results = [];
for (const args of input.cases) {
  try {
    results.push(await module[input.name](...args));
  } catch (error) {
    results.push({ error: error.message, kind: error.constructor.name });
  }
}
return results;
"""


def node(*arguments, text=""):
    """What Node prints. The test fails if Node does."""
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    done = subprocess.run(
        ["node", *map(str, arguments)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def run_js(module, body, data=None):
    """What the body of an async function returns. It sees `module`, and `data` as `input`.

    `module` is a path, whole or from the library's folder.
    """
    program = _PROGRAM.format(url=json.dumps((LIBRARY / module).as_uri()), body=body)
    return json.loads(node("--input-type=module", "--eval", program, text=json.dumps(data)))


def call_js(module, name, cases):
    """Calls one export with each list of arguments. What it throws comes as {error, kind}."""
    return run_js(module, _CALLS, {"name": name, "cases": list(cases)})


def page_position(position):
    """A Position as the page holds it."""
    hidden = position.face_down
    return {
        "game": position.game.family,
        "columns": [[str(card) for card in column] for column in position.columns],
        "reserve": [str(card) for card in position.reserve],
        "faceDown": [str(card) for each in position.columns for card in each if card in hidden],
    }
