"""Sets the verdicts of two studies of the same deals against each other.

scripts/uv run --extra study python scripts/compare_rules.py STANDARD_DIR SOLVITAIRE_DIR
"""

import argparse
from collections import defaultdict
from pathlib import Path

from simplesimon.errors import InputError
from simplesimon.study.reading import read_study


def verdicts(folder: Path) -> dict[str, str]:
    return dict(zip(*read_study(folder, ["deal", "verdict"]).to_pydict().values(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs=2, type=Path, metavar="DIR")
    folders = parser.parse_args().folders
    try:
        first, second = map(verdicts, folders)
    except InputError as error:
        parser.error(str(error))
    deals: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, verdict in second.items():
        deals[first.get(name, "missing"), verdict].append(name)
    print(f"| {folders[0].name} | {folders[1].name} | Deals | The first |")
    print("|---|---|---:|---|")
    for (one, other), names in sorted(deals.items(), reverse=True):
        print(f"| {one} | {other} | {len(names):,} | {names[0]} |")


if __name__ == "__main__":
    main()
