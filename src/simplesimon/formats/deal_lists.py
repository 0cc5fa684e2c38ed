"""Writes deal lists: on each line a name, a tab, and the columns joined by "/".

Rules other than the standard ones follow after another tab.
"""

import re

from simplesimon.deals import NamedDeal
from simplesimon.formats.text import printable

# Beginnings that would be read as a comment, a quotation, JSON or XML.
_MISLEADING = re.compile(r"""#(?:\s|$)|//|```|[\s"<>\[{]""")
# What a spreadsheet would run. One more apostrophe goes before those that a name has already.
FORMULA = re.compile(r"'*\s*[=+@-]")


def guarded(name: str) -> str:
    """A name as a cell that a spreadsheet takes for text. A dash alone is no formula."""
    return f"'{name}" if FORMULA.match(name) and name != "-" else name


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell


def row_text(deal: NamedDeal) -> str:
    name, rules = guarded(printable(deal.name)), deal.position.rules
    if _MISLEADING.match(name):
        name = '"' + name.replace('"', '""') + '"'
    return f"{name}\t{deal.position}" + f"\t{rules}" * (rules != "standard")
