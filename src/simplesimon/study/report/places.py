"""Where a report's files go, and which files they may replace."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from simplesimon.errors import InputError
from simplesimon.formats.disk import check_output, read_up_to
from simplesimon.study.folder import Folder, digest, shown, study_around

DEFAULT = "_report"  # Readers of Parquet pass over a name that begins with "_".
PAGE, MARKDOWN, EXTRAS = "report.html", "report.md", "report"
FIGURES, WIN_RATES = f"{EXTRAS}/figures.json", f"{EXTRAS}/win_rates.csv"

# How each of our files begins, in every release.
_DOCUMENTS = {
    PAGE: rb"(?s)<!doctype html>.*<title>A study of .*<h1>How many deals can be won\?</h1>",
    MARKDOWN: rb"# How many deals can be won\?\s+A study of ",
    FIGURES: rb'\{\s+"date": "[0-9-]+",\s+"program_version": ',
    WIN_RATES: rb"feature,value,deals,winnable,unwinnable,unknown,",
}
_PLOTS = {"svg": rb'(?s)<\?xml.*<g id="figure_1">', "pdf": rb"%PDF", "png": rb"\x89PNG"}
_ROWS = rb"deal,verdict,solution,moves,positions,seconds,checked,"
_NEVER = rb"(?!)"
PLOT_FORMATS = tuple(_PLOTS)


def plot_file(name: str, kind: str) -> str:
    return f"{EXTRAS}/{name}.{kind}"


def check_report(study: Folder, out: Path, kind: str, plots: Iterable[str], *, force: bool) -> None:
    for file, beginning in _files(out, [kind], plots):
        _check(study, file, "a report", beginning, force=force)


def check_rows(study: Folder, file: Path, out: Path, *, force: bool) -> None:
    place = file.resolve()
    taken = {(out / name).resolve() for name in (PAGE, MARKDOWN, EXTRAS)}
    if place == out.resolve() or {place, place.parent} & taken:
        raise InputError(f"{shown(file)} is where the report goes: give the rows another file")
    _check(study, file, "an export of rows", _ROWS, force=force)


def remove_report(out: Path, plots: Iterable[str]) -> None:
    """A report among the chunks, where earlier releases put it, is stale and stops pandas."""
    with suppress(OSError):
        for file, beginning in list(_files(out, PLOT_FORMATS, plots)):
            if _begins(file, beginning):
                file.unlink()
        (out / EXTRAS).rmdir()


def _files(out: Path, kinds: Iterable[str], plots: Iterable[str]) -> Iterator[tuple[Path, bytes]]:
    """Each file of a report, and how it begins. A plot is known by the figures beside it."""
    yield from ((out / name, beginning) for name, beginning in _DOCUMENTS.items())
    has_figures = _begins(out / FIGURES, _DOCUMENTS[FIGURES])
    for name in plots:
        for kind in kinds:
            yield out / plot_file(name, kind), _PLOTS[kind] if has_figures else _NEVER


def _begins(file: Path, beginning: bytes) -> bool:
    return file.is_file() and bool(re.match(beginning, read_up_to(str(file), 2**16)))


def _check(study: Folder, file: Path, kind: str, beginning: bytes, *, force: bool) -> None:
    check_output(file, kind, re.compile(beginning).match, inputs=_inputs(study, file), force=force)
    if not force and (around := study_around(file)):
        raise InputError(
            f"pandas could not read the study {shown(around)} with {shown(file)} in it: "
            "choose another place or a name that begins with _, or give --force"
        )


def _inputs(study: Folder, file: Path) -> list[str | Path]:
    """Older runs recorded the paths of their inputs. A newer one knows `file` by what it holds."""
    runs = study.manifest.runs
    digests = {each for run in runs for each in run.inputs}
    if digests and file.is_file() and digest(file) in digests:
        return [file]
    return [] if study.manifest.is_tidy else [*study.manifest.source]
