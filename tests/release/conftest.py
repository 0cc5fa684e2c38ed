"""What the docs of version 1.1 show, and a sample of each stored format. Nothing else is pinned.

A test here changes only with an upgrade step in CHANGELOG.md. Members may be added to any answer.
"""

from api.conftest import api, server  # noqa: F401
from cli.conftest import command  # noqa: F401
