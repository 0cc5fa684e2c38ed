"""Runs the page's modules and the solver's package in Node, without a browser."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

JS = Path(__file__).parents[2] / "js"
LIBRARY = JS / "library"

_PROGRAM = """
import {{ readFileSync }} from "node:fs";
import * as module from {url};
import {{ Position, SimpleSimonError }} from {library};
const input = JSON.parse(readFileSync(0, "utf8"));
function plain(key, value) {{
  const own = this[key];
  if (!(own instanceof Position)) return value;
  return {{ ...own, game: own.game.name, rules: own.toJSON().rules }};
}}
process.stdout.write(JSON.stringify((await (async () => {{ {body} }})()) ?? null, plain));
"""

_CALLS = """
const results = [];
for (const args of input.cases) {
  try {
    results.push(await %s[input.name](...args));
  } catch (error) {
    const kind = error instanceof SimpleSimonError ? "Refusal" : error.name;
    results.push({ error: error.message, kind });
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


def need_tool(name):
    """The path of a program that package.json lists."""
    path = JS.with_name("node_modules") / ".bin" / name
    if not path.exists():
        pytest.skip(f"{name} is missing: scripts/npm-tools fetches it")
    return path


def installed_package(project):
    """Packs the library, and unpacks it among a project's modules as npm would."""
    if not (npm := shutil.which("npm")):
        pytest.skip("npm is not installed")
    command = [npm, "pack", "--offline", "--ignore-scripts", "--loglevel=error", LIBRARY]
    subprocess.run(command, cwd=project, check=True, capture_output=True)
    with tarfile.open(next(project.glob("*.tgz"))) as packed:
        packed.extractall(project / "node_modules", filter="data")
    return (project / "node_modules/package").rename(project / "node_modules/simplesimon-solver")


def run_js(module, body, data=None):
    """What the body of an async function returns. It sees `module`, and `data` as `input`.

    `module` is a path, whole or from the library's folder.
    """
    url, library = (json.dumps((LIBRARY / each).as_uri()) for each in (module, "index.js"))
    program = _PROGRAM.format(url=url, library=library, body=body)
    return json.loads(node("--input-type=module", "--eval", program, text=json.dumps(data)))


def call_js(module, name, cases):
    """Calls one export with each list of arguments. What it throws comes as {error, kind}."""
    return run_js(module, _CALLS % "module", {"name": name, "cases": list(cases)})


def with_solver(body, data=None):
    """As `run_js`, with the loaded library as `simon`."""
    return run_js("simplesimon.js", f"const simon = await module.load(); {body}", data)


def call_solver(name, cases):
    """As `call_js`, for a function of the loaded library."""
    return with_solver(_CALLS % "simon", {"name": name, "cases": list(cases)})


def page_position(position):
    """A Position as `run_js` gives it, and as the library takes it."""
    hidden = position.face_down
    return {
        "game": position.game.family,
        **({} if position.rules == "standard" else {"rules": position.rules}),
        "columns": [[str(card) for card in column] for column in position.columns],
        "reserve": [str(card) for card in position.reserve],
        "faceDown": [str(card) for each in position.columns for card in each if card in hidden],
    }
