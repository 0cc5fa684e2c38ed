"""The texts from which the core draws its endless lists of deals and of puzzles."""

import datetime
import secrets

from simplesimon.errors import InputError


def seed_text(kind: str, seed: int | None) -> str:
    """Without a seed the list is a new one each time."""
    if not isinstance(seed, int | None):
        raise InputError(f"seed must be a whole number, not {seed!r}")
    return secrets.token_hex() if seed is None else f"{kind} {seed:x}"


def day_text(date: datetime.date) -> str:
    if not isinstance(date, datetime.date):
        raise InputError(f"expected a date, not {type(date).__name__}")
    return datetime.date.isoformat(date)  # Of a datetime too.
