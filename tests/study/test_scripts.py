"""The scripts behind docs/winnability.md."""

import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest

from simplesimon.study.manifest import program_version

ROOT = Path(__file__).resolve().parents[2]


def run_script(monkeypatch, script, *words):
    monkeypatch.setattr(sys, "argv", [str(script), *map(str, words)])
    runpy.run_path(str(script), run_name="__main__")


@pytest.mark.usefixtures("no_plots")
def test_publishing_fills_in_the_docs(undisturbed, tmp_path, monkeypatch):
    for name in ("scripts/publish_study.py", "docs/winnability.md"):
        (tmp_path / name).parent.mkdir()
        shutil.copy(ROOT / name, tmp_path / name)
    run_script(monkeypatch, tmp_path / "scripts/publish_study.py", undisturbed)
    text = (tmp_path / "docs/winnability.md").read_text(encoding="utf-8")
    assert "simplesimon study 1-300 --out" in text
    assert text.count("<!-- publish_study: end -->") == 2
    published = tmp_path / "docs/results/simple-simon/report/figures.json"
    assert json.loads(published.read_text())["deals"] == 300


def test_a_study_agrees_with_itself(undisturbed, monkeypatch, capsys):
    run_script(monkeypatch, ROOT / "scripts/compare_rules.py", undisturbed, undisturbed)
    _, _, won, lost = capsys.readouterr().out.splitlines()
    assert won.startswith("| winnable | winnable |")
    assert lost.startswith("| unwinnable | unwinnable |")


def test_advice_is_weighed(monkeypatch, capsys):
    run_script(monkeypatch, ROOT / "scripts/weigh_advice.py", "--deals", 6)
    text = capsys.readouterr().out
    assert text.startswith("5 winnable deals")
    assert "| Any first move | 5 |" in text
    assert text.count("| Build in suit |") == 3


def test_the_citation_names_this_version():
    assert f"\nversion: {program_version()}\n" in (ROOT / "CITATION.cff").read_text()
