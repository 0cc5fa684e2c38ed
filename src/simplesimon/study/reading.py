"""Reading a study's rows."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from simplesimon.errors import InputError
from simplesimon.study.extra import require_extra
from simplesimon.study.folder import Folder, shown

if TYPE_CHECKING:
    import pyarrow


def read_study(
    folder: str | os.PathLike[str], columns: Sequence[str] | None = None, *, partial: bool = False
) -> "pyarrow.Table":
    """The rows that a study has stored so far, or some `columns` of them, in the order of deals.

    A damaged or lost chunk raises InputError. With `partial` it is left out.
    """
    require_extra()
    import pyarrow as pa

    from simplesimon.study.schema import schema
    from simplesimon.study.stored import row_tables

    study = Folder.open(Path(folder))
    everything = schema(study.manifest.game, player=study.manifest.player)
    names = everything.names if columns is None else columns
    names = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    if not names or set(names) - set(everything.names):
        raise InputError(f"columns must be among {', '.join(everything.names)}, not {columns!r}")

    def on_damage(name: str, fault: str = "damaged") -> None:
        if not partial:
            raise InputError(
                f"{shown(study.path / name)} is {fault}: run the study again to mend it, "
                "or give partial=True to leave it out"
            )

    tables = list(row_tables(study, names, on_damage))
    for chunk in study.lost_chunks():
        on_damage(str(chunk), "missing")
    return pa.concat_tables(tables or [everything.empty_table().select(names)])
