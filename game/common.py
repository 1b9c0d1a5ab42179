"""The little that every layer shares: the error for bad input, the bundled folders, and plurals."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent
ASSETS = _HOME / "assets"
LEVELS = _HOME / "levels"


class InputError(ValueError):
    """Something a person gave or tried cannot be used. The message is one line that names the cause."""


def counted(count: int, noun: str) -> str:
    """`1 way`, `13 ways`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
