"""Writes a report's files. Each is whole or untouched."""

import json
from pathlib import Path

from simplesimon.formats.disk import write_whole
from simplesimon.study.features import features_of
from simplesimon.study.folder import Folder, writing
from simplesimon.study.report import export
from simplesimon.study.report.figures import Figures
from simplesimon.study.report.places import FIGURES, MARKDOWN, PAGE, WIN_RATES, plot_file


def plot_names(study: Folder) -> list[str]:
    """Every plot that its report may have."""
    features = features_of(study.manifest.game).columns
    return ["positions", "moves", "dead_after", "reachable", *features]


def write_report(figures: Figures, out: Path, plot_format: str) -> None:
    """Write the page and the Markdown in `out`, and the plots and figures in a folder there."""
    from simplesimon.study.report import documents, plots  # Matplotlib is slow to load.

    drawn = plots.draw_all(figures, {"svg", plot_format})
    addresses = {name: plot_file(name, plot_format) for name in drawn}
    inline = {name: formats["svg"].decode() for name, formats in drawn.items()}
    files = {
        PAGE: documents.page(figures, inline).encode(),
        FIGURES: f"{json.dumps(figures.to_dict(), indent=1)}\n".encode(),  # Before its plots.
        **{addresses[name]: formats[plot_format] for name, formats in drawn.items()},
        WIN_RATES: export.win_rates(figures).encode(),
        MARKDOWN: documents.markdown(figures, addresses).encode(),
    }
    for name, data in files.items():
        with writing(out / name, "--out puts the report elsewhere"):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(out / name, [data])
