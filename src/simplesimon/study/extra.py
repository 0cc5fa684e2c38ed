"""The libraries that only studies need. A plain install lacks them, so they load on first use."""

from importlib.util import find_spec

from simplesimon.errors import SimpleSimonError

_LIBRARIES = ("pyarrow", "numpy", "filelock", "loky", "matplotlib", "jinja2")


def require_extra() -> None:
    if missing := [name for name in _LIBRARIES if not find_spec(name)]:
        raise SimpleSimonError(f"studies and reports need {missing[0]}: {how_to_install('study')}")


def how_to_install(extra: str) -> str:
    return (
        f"install the extra 'simplesimon[{extra}]', "
        f"as by pip install '.[{extra}]' in the source folder"
    )
