"""Where `simplesimon solve` puts its certificates."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from simplesimon.cli import options
from simplesimon.deals import NamedDeal, is_name
from simplesimon.errors import InputError
from simplesimon.formats.disk import check_output
from simplesimon.solver import Cancel, Result
from simplesimon.solver.certificates import UncertifiedError, save_certificate
from simplesimon.sources import STDIN, split_at_name
from simplesimon.verify.certificates import begins_as_certificate
from simplesimon.verify.folders import certificate_name


def make_folder(name: str) -> None:
    if name in ("", STDIN) or Path(name).is_file():
        raise InputError("--certificates needs the name of a folder")
    Path(name).mkdir(parents=True, exist_ok=True)


def checked_place(args: argparse.Namespace, *parts: str) -> Path:
    """Raises InputError if a certificate there would destroy something."""
    path = Path(*parts)
    inputs = _files_named(args.deals)
    check_output(path, "a certificate", begins_as_certificate, inputs=inputs, force=args.force)
    return path


def _files_named(words: Iterable[str]) -> Iterator[str | int]:
    for word in words:
        if word == STDIN and sys.stdin:
            yield sys.stdin.fileno()
        elif not is_name(word):
            yield (split_at_name(word) or [word])[0]


def certify(
    deal: NamedDeal, result: Result, path: Path, args: argparse.Namespace, cancel: Cancel
) -> str | None:
    """Save the certificate of a loss, or else give the message that says why not."""
    try:
        save_certificate(deal.position, path, after=result, cancel=cancel, **options.budget(args))
    except UncertifiedError as error:
        return f"no certificate was written: {error}"
    return None


def certify_in_folder(
    deal: NamedDeal, result: Result, args: argparse.Namespace, cancel: Cancel
) -> str | None:
    path = checked_place(args, args.certificates, certificate_name(deal))
    return certify(deal, result, path, args, cancel)
