"""The package installs and runs away from the checkout.

One build serves three ways to install: the sdist is made into a git repository, and a wheel is
built from that repository's URL. So it has uncommitted changes too.
"""

import os
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
UV = ROOT / "scripts" / "uv"

pytestmark = pytest.mark.skipif(shutil.which("git") is None, reason="git is missing")


def run(*command, cwd, **settings):
    # Git's variables, as a hook sets them, would point it back at the checkout. Compiling all the
    # bytecode of the dependencies would take longer than the rest.
    unwanted = ("GIT_", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "UV_COMPILE_BYTECODE")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)} | settings
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run(UV, "build", "--sdist", "--out-dir", folder, ROOT, cwd=folder)
    (sdist,) = folder.glob("*.tar.gz")
    run("tar", "xf", sdist, cwd=folder)
    unpacked = folder / sdist.name.removesuffix(".tar.gz")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=unpacked)
    return unpacked


@pytest.fixture(scope="module")
def venv(repository, tmp_path_factory):
    """It has only the declared dependencies. The core is not optimised, which compiles sooner."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", ".", cwd=folder)
    requirement = f"simplesimon @ git+{repository.as_uri()}"
    install = (UV, "pip", "install", "--python", folder / "bin" / "python", requirement)
    run(*install, cwd=folder, SKBUILD_CMAKE_BUILD_TYPE="None")
    return folder


def test_the_wheel_holds_the_core_and_every_file_of_the_package(venv):
    sources = {
        file.relative_to(ROOT / "src").as_posix()
        for file in (ROOT / "src").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".so"
    }
    sources |= {
        f"simplesimon/site/{file.relative_to(ROOT).as_posix()}"
        for folder in ("library", "page/built", "page/public")
        for file in (ROOT / "js" / folder).rglob("*")
        if file.is_file()
    }
    (wheel,) = distributions(name="simplesimon", path=[*map(str, venv.glob("lib/*/site-packages"))])
    packaged = {str(file) for file in wheel.files if file.parts[0] == "simplesimon"}
    (core,) = packaged - sources
    assert core.startswith("simplesimon/_core.")
    assert sources <= packaged


PLAIN = """
import contextlib, io, pydoc
from importlib.util import find_spec
import simplesimon
from simplesimon import *
from simplesimon.cli.main import COMMANDS, main

assert not any(map(find_spec, ["numpy", "pyarrow", "matplotlib", "jinja2", "loky", "filelock"]))
assert "report_study(" in pydoc.plain(pydoc.render_doc(simplesimon))
for command in COMMANDS:
    with contextlib.suppress(SystemExit):
        raise AssertionError(main([command, "--help"]))
with contextlib.redirect_stderr(io.StringIO()) as errors:
    assert main(["study", "1", "--out", "new"]) == main(["report", "old"]) == 2
assert errors.getvalue().count("simplesimon[study]") == 2
assert main(["solve", "old:easy"]) == 0
"""


def test_a_plain_install_is_light_and_the_extra_brings_every_command(venv):
    python = venv / "bin" / "python"
    sizes = [file.stat().st_size for file in venv.glob("lib/**/*") if file.is_file()]
    assert sum(sizes) < 40e6  # Bytecode adds up to half as much again.
    shutil.copytree(ROOT / "tests" / "study" / "samples" / "version-1", venv / "old")
    run(python, "-c", PLAIN, cwd=venv)
    assert not (venv / "new").exists()
    run(UV, "pip", "install", "--python", python, "simplesimon[study]", cwd=venv)
    assert "study_and_report: passed" in run(python, ROOT / "tests" / "main_job.py", cwd=venv)
