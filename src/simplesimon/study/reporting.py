"""Reporting on a study."""

import os
from pathlib import Path
from typing import TextIO

from simplesimon.errors import InputError
from simplesimon.study.extra import require_extra
from simplesimon.study.folder import Folder, shown
from simplesimon.study.report import places
from simplesimon.study.report.figures import Figures


def report_study(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    plots: str = "svg",
    csv: str | os.PathLike[str] | None = None,
    partial: bool = False,
    force: bool = False,
) -> Figures:
    """Sum up a study, finished or not, and write its report in `out`, or else in its `_report`.

    `plots` is "svg", "pdf" or "png". `csv` is a file for the rows, which must all be there unless
    `partial`. Only `force` replaces a file that is not such a report or export.
    """
    require_extra()
    from simplesimon.study.report import export, files
    from simplesimon.study.report.tally import gather

    if plots not in places.PLOT_FORMATS:
        raise InputError(f"plots must be one of {', '.join(places.PLOT_FORMATS)}, not {plots!r}")
    study = Folder.open(Path(folder))
    target = study.path / places.DEFAULT if out is None else Path(out)
    places.check_report(study, target, plots, files.plot_names(study), force=force)
    if csv is not None:
        places.check_rows(study, Path(csv), target, force=force)
    figures = gather(study)
    if csv is not None:
        _check_whole(study, figures, partial=partial)
        export.write_csv(study, Path(csv))
    files.write_report(figures, target, plots)
    if out is None:
        places.remove_report(study.path, files.plot_names(study))
    return figures


def print_rows(folder: Path, file: TextIO, *, partial: bool = False) -> None:
    """The rows as CSV, and no report."""
    require_extra()
    from simplesimon.study.report.export import write_rows
    from simplesimon.study.report.tally import gather

    study = Folder.open(folder)
    _check_whole(study, gather(study), partial=partial)
    write_rows(study, file)


def _check_whole(study: Folder, figures: Figures, *, partial: bool) -> None:
    """A file of rows has no place to say that some are missing."""
    if not (figures.finished or partial):
        damaged = figures.damaged_chunks
        raise InputError(
            f"{shown(study.path)} has only {figures.deals:,} of its {figures.planned:,} rows, as "
            f"{f'{damaged[0]} is damaged' if damaged else 'it is unfinished'}: run the study "
            "again, or give --partial to export those"
        )
