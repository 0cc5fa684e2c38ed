"""A study's rows, and its win rates, as CSV."""

import csv
import io
from pathlib import Path
from typing import TextIO

from simplesimon.formats.deal_lists import guarded
from simplesimon.formats.disk import whole_file
from simplesimon.study.folder import Folder, writing
from simplesimon.study.names import public_names
from simplesimon.study.progress import VERDICTS
from simplesimon.study.report.figures import Figures
from simplesimon.study.schema import schema
from simplesimon.study.stored import Repeats, distinct_rows


def write_csv(folder: Folder, file: Path) -> None:
    with (
        writing(file),
        whole_file(file) as binary,
        io.TextIOWrapper(binary, encoding="utf-8", newline="") as text,
    ):
        write_rows(folder, text)


def write_rows(folder: Folder, file: TextIO) -> None:
    """The rows that the figures count."""
    public = public_names(folder.manifest)
    columns = schema(folder.manifest.game, player=folder.manifest.player).names
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    for rows in distinct_rows(folder, columns, lambda damaged: None, Repeats()):
        cells = rows.to_pydict()
        cells["deal"] = [guarded(public(name)) for name in cells["deal"]]
        writer.writerows(zip(*cells.values(), strict=True))


def win_rates(figures: Figures) -> str:
    """The numbers behind the plots, with no values pooled."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["feature", "value", "deals", *VERDICTS, "winnable_low", "winnable_high"])
    for feature, rates in figures.win_rate_by.items():
        for rate in rates:
            counts = (getattr(rate, verdict) for verdict in VERDICTS)
            writer.writerow([feature, rate.value, rate.deals, *counts, *rate.winnable_interval])
    return text.getvalue()
