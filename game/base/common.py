"""The little that every layer shares: one error, where the bundled files are, and cleaning what people type."""

import re
import unicodedata
from pathlib import Path

# A wheel carries the bundled files inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
_HOME = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent
ASSETS = _HOME / "assets"
LEVELS = _HOME / "levels"

# These shape their neighbours: they join emoji or letters, or make a sign an emoji.
JOINERS = "\u200c\u200d\u20e3\ufe0e\ufe0f"
_JOINER = re.compile(f"[{JOINERS}]")
_HIDDEN = re.compile(
    r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"  # soft hyphens, zero-width and direction marks
    r"|\x1b(?:\[[0-?]*+[@-~]|\(B|\][^\a\x1b\n]*+(?:\a|\x1b\\))"  # a terminal's codes for colours, links and the like
)


class InputError(ValueError):
    """Something a person gave or tried cannot be used. The message is one line that names the cause."""


def counted(count: int, noun: str) -> str:
    """`1 way`, `13 ways`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def as_shown(text: str) -> str:
    """A text without the characters that make no difference to how it reads."""
    return _HIDDEN.sub("", text)


def visible(text: str) -> str:
    """A text without the characters that whoever pasted it could not see."""
    return _JOINER.sub("", as_shown(text))


def plain(text: str) -> str:
    """The same, with full-width and other variant letters as their ordinary ones."""
    return visible(unicodedata.normalize("NFKC", text))
