"""The little that every layer shares: one error, and cleaning what people type."""

import re
import unicodedata

# These shape their neighbours: they join emoji or letters, or make a sign an emoji.
JOINERS = "\u200c\u200d\u20e3\ufe0e\ufe0f"
_JOINER = re.compile(f"[{JOINERS}]")

# Soft hyphens, and marks that have no width or only set the direction of writing.
_UNSEEN_MARK = r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
# A terminal's codes, which each start with the escape character.
_COLOUR_CODE = r"\x1b\[[0-?]*+[@-~]"  # such as ESC [ 31 m
_CHARACTER_SET_CODE = r"\x1b\(B"
_LINK_CODE = r"\x1b\][^\a\x1b\n]*+(?:\a|\x1b\\)"  # from ESC ] to a bell, or to ESC \
_HIDDEN = re.compile(f"{_UNSEEN_MARK}|{_COLOUR_CODE}|{_CHARACTER_SET_CODE}|{_LINK_CODE}")


class InputError(ValueError):
    """Something a person gave or tried cannot be used. The message is one line that names the cause."""


def counted(count: int, noun: str) -> str:
    """`1 way`, `13 ways`."""
    ending = "" if count == 1 else "s"
    return f"{count:,} {noun}{ending}"


def as_shown(text: str) -> str:
    """A text without the characters that make no difference to how it reads. It keeps the joiners, which do."""
    return _HIDDEN.sub("", text)


def visible(text: str) -> str:
    """A text without the characters that whoever pasted it could not see, not even the joiners."""
    return _JOINER.sub("", as_shown(text))


def plain(text: str) -> str:
    """The `visible` text, with full-width and other variant letters as their ordinary ones."""
    return visible(unicodedata.normalize("NFKC", text))
