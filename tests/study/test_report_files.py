"""What a report may write over, and what it may not."""

import shutil

import pandas as pd
import pytest
from study.running import chunk_files, contents, deal_list, file_size_limit, study

from simplesimon import InputError, report_study
from simplesimon.cli.main import main

pytestmark = pytest.mark.usefixtures("no_plots")


def report(*words):
    return main(["report", *map(str, words)])


@pytest.mark.parametrize(
    "name", ["report.html", "report.md", "report/figures.json", "report/links.svg", "rows.csv"]
)
def test_a_file_of_someone_else_is_replaced_only_by_force(undisturbed, out, name, capsys):
    (out / "report").mkdir(parents=True)
    (out / name).write_text("# How many deals can be won?\n\nMy own thoughts")
    before, command = contents(out), (undisturbed, "--out", out, "--csv", out / "rows.csv")
    assert report(*command) == 2
    assert f"{name}' exists" in capsys.readouterr().err
    assert contents(out) == before
    assert report(*command, "--force") == 0


def test_our_own_files_are_replaced(reported, undisturbed, out):
    shutil.copytree(reported / "_report", out)
    for _ in range(2):
        assert report_study(undisturbed, out, csv=out / "rows.csv").deals == 300
    assert "<svg" not in (out / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    [
        *("_manifest.json", "part-0000-000000.parquet", "_deals-0001.tsv", "_report"),
        *("_report/report.md", "_report/report", "_report/report/win_rates.csv"),
    ],
)
def test_csv_takes_no_file_of_the_study_or_the_report(reported, name, capsys):
    before = contents(reported)
    assert report(reported, "--csv", reported / name, "--force") == 2
    assert name in capsys.readouterr().err
    assert contents(reported) == before


def test_an_input_is_never_replaced(out, tmp_path, capsys):
    listed = deal_list(tmp_path / "deals.csv", mine=6)
    assert study(out, listed) == 0
    before = contents(tmp_path)
    assert report(out, "--csv", listed, "--force") == 2
    assert "is an input" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_nothing_that_stops_pandas_is_put_in_the_study(finished, capsys):
    assert report(finished, "--csv", finished / "rows.csv") == 2
    assert report(finished, "--out", finished) == 2
    assert report(finished, "--out", finished / "paper") == 2
    assert capsys.readouterr().err.count("pandas could not read") == 3
    assert report(finished, "--csv", finished / "_rows.csv") == 0
    assert len(pd.read_parquet(finished)) == 300


def test_a_report_that_an_earlier_release_left_among_the_chunks_goes(reported, finished):
    shutil.copytree(reported / "_report", finished, dirs_exist_ok=True)
    assert report(finished) == 0
    assert len(pd.read_parquet(finished)) == 300
    (finished / "report.md").write_text("mine")
    assert report(finished) == 0
    assert (finished / "report.md").read_text() == "mine"


@pytest.mark.parametrize("cause", ["damaged", "unfinished"])
def test_an_export_has_all_the_rows_unless_told(finished, tmp_path, cause, capsys):
    chunk, file = chunk_files(finished)[1], tmp_path / "rows.csv"
    chunk.write_bytes(b"PAR1") if cause == "damaged" else chunk.unlink()
    assert report(finished, "--csv") == report(finished, "--csv", file) == 2
    printed, errors = capsys.readouterr()
    assert errors.count("only 275 of its 300 rows") == errors.count(f"is {cause}") == 2
    assert not printed
    assert not file.exists()
    assert report(finished, "--csv", file, "--partial") == 0
    assert len(pd.read_csv(file)) == 275


def test_a_failed_export_leaves_the_earlier_one(undisturbed, tmp_path, capsys):
    file = tmp_path / "rows.csv"
    file.write_text("earlier")
    with file_size_limit(20_000):
        assert report(undisturbed, "--csv", file, "--force") == 2
    assert f"cannot write {file}: File too large" in capsys.readouterr().err
    assert contents(tmp_path) == {file: b"earlier"}


def test_a_failed_report_leaves_the_earlier_one(reported, out, capsys):
    before = contents(shutil.copytree(reported, out))
    with file_size_limit(2000):
        assert report(out) == 2
    assert "report.html: File too large" in capsys.readouterr().err
    assert contents(out) == before


def test_an_unknown_format_of_plots(undisturbed):
    with pytest.raises(InputError, match="plots must be one of svg"):
        report_study(undisturbed, plots="jpeg")
