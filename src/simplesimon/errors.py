"""The errors that simplesimon raises on purpose. Their messages are written for users."""

# Spaces and joiners that Python does not call printable.
_IN_NAMES = "\xa0\u202f\u3000\u200c\u200d"


class SimpleSimonError(Exception):
    """Base of every error that the package raises on purpose."""


class InputError(SimpleSimonError, ValueError):
    """A card, board, deal name, file or argument that cannot be read or used."""


class IllegalMoveError(SimpleSimonError, ValueError):
    """A move that the position forbids. The message names the rule."""


class EvidenceError(SimpleSimonError):
    """A solution or certificate that can be read, but does not prove what it claims."""


class BusyError(SimpleSimonError):
    """This cannot be done now, but may be in a moment."""


def quote(text: str, limit: int = 60) -> str:
    """A user's text for a message: in quotes, cut short, and with what is unseen spelled out."""
    short = text if len(text) <= limit else text[:limit] + "..."
    shown = (
        char if char.isprintable() or char in _IN_NAMES else repr(char)[1:-1] for char in short
    )
    return f"'{''.join(shown)}'"
