import csv
import io
import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
from collections import Counter
from datetime import date

import pandas as pd
import pytest
from playwright.sync_api import sync_playwright
from study.running import PROGRAM, chunk_files, figures, rows, study

import simplesimon
from simplesimon.cli.main import main
from simplesimon.study.manifest import program_version
from simplesimon.study.report import tally
from simplesimon.study.report.figures import WinRate
from simplesimon.study.report.numbers import duration, percent, span
from simplesimon.study.report.wording import grouped
from simplesimon.study.statistics import Distribution, mean_interval, wilson


def report(folder, capsys, *flags):
    capsys.readouterr()
    assert main(["report", str(folder), *map(str, flags)]) == 0
    return capsys.readouterr().out


def page(folder):
    return (folder / "_report" / "report.html").read_text(encoding="utf-8")


def markdown(folder):
    return (folder / "_report" / "report.md").read_text(encoding="utf-8")


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(20, 20).high == 1
    assert wilson(0, 0) == (0, 1)
    assert wilson(80, 100, undecided=5) == (wilson(80, 100).low, wilson(85, 100).high)


def test_distributions_from_counts():
    values = [0, 1, 1, 2, 3, 5, 8, 13, 21]
    found = Distribution.of(Counter(values))
    assert (found.median, found.mean, found.p90, found.max) == (3, 6, 21, 21)
    assert [one.deals for one in found.histogram] == [3, 2, 1, 2, 1]
    margin = 1.96 * statistics.stdev(values) / 3
    assert mean_interval(Counter(values)) == pytest.approx((6 - margin, 6 + margin), abs=1e-3)
    assert Distribution.of({}) is None
    assert mean_interval({4: 1}) is None


def test_a_tiny_share_keeps_its_digits():
    assert span(wilson(0, 10**6), 3) == "0\u20130.00038%"
    assert (percent(3, 10**7), percent(10**7 - 3, 10**7)) == ("0.000030%", "99.999970%")
    assert (percent(0, 5), percent(5, 5), percent(1, 3)) == ("0%", "100%", "33.33%")
    assert list(map(duration, (4e-5, 0.0009999, 1.5))) == ["40 \u00b5s", "1 ms", "1.5 s"]


def test_low_values_are_never_pooled():
    groups = dict(grouped([WinRate.of(value, value, 1, 0) for value in range(30)]))
    assert list(groups)[:11] == [*"0123456789", "10\u201311"]
    assert (groups["1"].deals, groups["25\u201329"].winnable) == (2, 135)


@pytest.mark.usefixtures("no_plots")
def test_the_figures_agree_with_pandas(finished, capsys, monkeypatch):
    monkeypatch.setattr(tally, "_ROWS_AT_ONCE", 70)
    table = pd.read_parquet(finished)
    figures = json.loads(report(finished, capsys, "--json"))
    won = table.verdict == "winnable"
    assert (figures["deals"], figures["finished"], figures["unknown"]) == (300, True, 0)
    assert (figures["winnable"], figures["unwinnable"]) == (won.sum(), (~won).sum())
    assert figures["winnable_interval"] == list(wilson(won.sum(), 300))
    assert figures["mean_links"] == pytest.approx(table.links.mean())
    assert figures["expected_links"] == pytest.approx(0.76018, abs=1e-5)
    assert (figures["no_first_move"], figures["no_first_move_examples"]) == (1, ["46"])
    assert figures["moves"]["median"] == statistics.median_low(table.moves[won])
    assert figures["positions"]["unwinnable"]["max"] == table.positions[~won].max()
    assert [hard["deal"] for hard in figures["hardest"]] == list(
        table.nlargest(10, "positions").deal
    )
    assert figures["seconds"]["max"] == pytest.approx(table.seconds.max(), rel=0.01)
    assert (figures["wins_checked"], figures["losses_checked"]) == (won.sum(), 0)
    assert figures["first_deals_checked"] == won.idxmin()
    assert figures["lost_deals"]["without_search"] == (table.positions[~won] <= 1).sum() > 0
    dead_after = {int(depth): n for depth, n in figures["lost_deals"]["dead_after"].items()}
    assert dead_after == table.dead_after.value_counts().to_dict()
    assert list(figures["win_rate_by"]) == list(table.loc[:, "links":"exposed_kings"])
    for feature, rates in figures["win_rate_by"].items():
        found = {rate["value"]: rate["winnable"] for rate in rates}
        assert found == won.groupby(table[feature]).sum().to_dict()


@pytest.mark.usefixtures("no_plots")
@pytest.mark.parametrize("kept", [0, 2])
def test_an_unfinished_study_says_so(finished, kept, capsys):
    for file in chunk_files(finished)[kept:]:
        file.unlink()
    warning = f"unfinished: {25 * kept} of 300 deals"
    assert warning in report(finished, capsys)
    assert warning in page(finished)
    assert warning in markdown(finished)


@pytest.mark.usefixtures("no_plots")
def test_csv_holds_the_rows(finished, tmp_path, capsys):
    printed = report(finished, capsys, "--csv")
    table = pd.read_csv(io.StringIO(printed), dtype={"deal": str})
    columns = [
        "deal",
        "verdict",
        "solution",
        "positions",
        "checked",
        "dead_after",
        "links",
        "board",
    ]
    pd.testing.assert_frame_equal(table[columns], pd.read_parquet(finished)[columns])
    assert "Winnable" in report(finished, capsys, "--csv", tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_text() == printed


def test_a_reader_that_leaves_is_no_failure_and_the_report_is_written(undisturbed, out):
    reading, writing = os.pipe()
    os.close(reading)
    command = [PROGRAM, "report", undisturbed, "--out", out, "--plots", "pdf"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert done.returncode == 141
    assert not done.stderr
    assert (out / "report" / "links.pdf").read_bytes().startswith(b"%PDF")
    assert "(report/links.pdf)" in (out / "report.md").read_text(encoding="utf-8")


def test_the_files_of_a_report(reported):
    out = reported / "_report"
    plots = re.findall(r"!\[.*\]\((.*)\)", markdown(reported))
    assert sorted(out / plot for plot in plots) == sorted(out.glob("report/*.svg"))
    assert len(plots) == 12
    assert page(reported).endswith("</html>\n")
    stored = json.loads((out / "report" / "figures.json").read_text())
    assert stored | {"date": ""} == figures(reported) | {"date": ""}
    rates = pd.read_csv(out / "report" / "win_rates.csv")
    assert set(rates.groupby("feature").winnable.sum()) == {stored["winnable"]}


@pytest.mark.usefixtures("no_plots")
def test_a_report_can_be_cited_and_repeated(tmp_path, monkeypatch, capsys):
    first, second = tmp_path / "my study", tmp_path / "again"
    assert study(first, "1-40", "--check-losses", "--max-positions", "5000000") == 0
    assert study(first, "ms41-70", "--check-wins", "0", "--timeout", "100") == 0
    printed, found = " ".join(report(first, capsys).split()), figures(first)
    assert abs(date.fromisoformat(found["runs"][0]["date"]) - date.today()).days <= 1
    checked = [row["verdict"] for row in rows(first) if row["checked"]]
    for text in (printed, page(first), markdown(first)):
        assert f"by simplesimon {program_version()}" in text
        assert f"{checked.count('winnable')} of {found['winnable']} wins" in text
        assert f"{checked.count('unwinnable')} of {found['unwinnable']} losses" in text
        assert all(part in text for part in ("5,000,000", "--timeout 100", "Method", "Limits"))
    second.mkdir()
    monkeypatch.chdir(second)
    for command in found["commands"]:
        assert main([*shlex.split(command)[1:], *["--jobs=1"] * ("--out" in command)]) == 0
    assert rows(second / "my study") == rows(first)


@pytest.mark.usefixtures("no_plots")
def test_names_stay_text(out, tmp_path, capsys):
    deal_list = tmp_path / "list.tsv"
    name = "=1+1<script>[red]\x1b[2J"
    deal_list.write_text(f"{name}\t{simplesimon.deal(46)}\n")
    assert study(out, deal_list) == 0
    text = report(out, capsys)
    assert "<script>[red]" in text
    assert "\x1b" not in text
    assert "&lt;script&gt;" in page(out)
    assert "<script>" not in page(out)
    assert r"=1+1\<script\>\[red\]" in markdown(out)
    (row,) = csv.DictReader(io.StringIO(report(out, capsys, "--csv")))
    assert row["deal"].startswith("'=1+1")


def test_the_page_stands_alone_and_fits_a_phone(reported):
    chromium = shutil.which("chromium") or pytest.skip("chromium is not installed")
    address, requests = (reported / "_report" / "report.html").as_uri(), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(viewport={"width": 360, "height": 700})
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(address)
        assert tab.locator("figure svg:visible").count() == 12
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert requests == [address]
