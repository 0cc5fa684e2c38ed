"""Puts a finished study's report in docs/results/GAME/, and its figures in docs/winnability.md.

scripts/uv run --extra study python scripts/publish_study.py DIR
"""

import argparse
import re
from collections import Counter
from itertools import chain, islice
from pathlib import Path

from simplesimon.errors import InputError
from simplesimon.formats.disk import write_whole
from simplesimon.study.folder import Folder
from simplesimon.study.progress import VERDICTS
from simplesimon.study.report import wording
from simplesimon.study.report.documents import markdown_table
from simplesimon.study.report.figures import Figures
from simplesimon.study.report.numbers import percent
from simplesimon.study.report.places import MARKDOWN, PAGE
from simplesimon.study.report.tally import gather
from simplesimon.study.reporting import report_study
from simplesimon.study.stored import row_tables

DOCS = Path(__file__).resolve().parents[1] / "docs"
MILESTONES = (5000, 32_000, 100_000, 1_000_000)


def first_deals(folder: Folder) -> str:
    """Counts for PySolFC's first deals, as far as the study has them without a gap."""
    tables = row_tables(folder, ["deal", "verdict"], on_damage=print)
    deals = chain.from_iterable(table.to_pylist() for table in tables)
    counts: Counter[str] = Counter()
    rows = []
    for number, row in enumerate(islice(deals, MILESTONES[-1]), 1):
        if row["deal"] != str(number):
            break
        counts[row["verdict"]] += 1
        if number in MILESTONES and number < folder.manifest.count:
            rows.append([f"1\u2013{number:,}", *(f"{counts[kind]:,}" for kind in VERDICTS)])
    heads = ["Its first deals", *map(str.capitalize, VERDICTS)]
    return f"\n{markdown_table(wording.TextTable('', heads, rows))}\n" if rows else ""


def block(figures: Figures) -> str:
    verdicts, results = wording.verdicts(figures), f"results/{figures.game}"
    commands = "\n".join(figures.commands)
    return f"""\
**{percent(figures.winnable, figures.deals)}** {wording.headline(figures)}
The whole report is kept as [Markdown]({results}/{MARKDOWN}) and as [a page]({results}/{PAGE}).

{markdown_table(verdicts)}

{verdicts.note}

```sh
{commands}
```
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, metavar="DIR")
    try:
        folder = Folder.open(parser.parse_args().folder)
        figures = gather(folder)
    except InputError as error:
        parser.error(str(error))
    if not figures.finished or figures.rules != "standard":
        parser.error("the study must be finished, and under the standard rules")
    report_study(folder.path, DOCS / "results" / figures.game)
    page = DOCS / "winnability.md"
    text = re.sub(
        rf"(?s)(?<=<!-- publish_study: {figures.game} -->\n).*?(?=<!-- publish_study: end)",
        lambda _: block(figures) + first_deals(folder),
        page.read_text(encoding="utf-8"),
        count=1,
    )
    write_whole(page, [text.encode()])
    print(f"Wrote docs/results/{figures.game}/ and docs/{page.name}")


if __name__ == "__main__":
    main()
