"""The styles of text. They measure in page units, so a line breaks in the same place at every window size."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.ui.kit import art

_FIRST_EAST_ASIAN = "\u2e80"  # in the order of Unicode
_SPACES = re.compile(r"[^\S\xa0]+")  # any white space but the kind that must not break a line
_MEASURED_AT = 60  # a size at which rounding to pixels hardly changes a width
_SLACK = 0.5  # how much too wide a line may be


class TextStyle(NamedTuple):
    size: float
    weight: art.Weight

    @property
    def leading(self) -> float:
        return self.size * 1.5


DISPLAY = TextStyle(42, "Bold")
TITLE = TextStyle(30, "Bold")
HEADING = TextStyle(24, "SemiBold")
LARGE = TextStyle(18, "Medium")
STRONG = TextStyle(16, "SemiBold")
LABEL = TextStyle(14.5, "SemiBold")
BODY = TextStyle(14.5, "Medium")
NOTE = TextStyle(13, "Medium")
SMALL = TextStyle(12.5, "SemiBold")


@lru_cache(maxsize=1024)
def width_of(text: str, style: TextStyle) -> float:
    return art.width_of(text, _MEASURED_AT, style.weight) * style.size / _MEASURED_AT


@lru_cache(maxsize=512)
def fitted(text: str, style: TextStyle, width: float) -> str:
    """The text, cut short with an ellipsis if it is too wide."""
    if width_of(text, style) <= width + _SLACK:
        return text

    def width_if_cut_to(length: int) -> float:
        return width_of(text[:length] + "…", style)

    first_too_long = bisect(range(len(text)), width, key=width_if_cut_to)
    longest = max(first_too_long - 1, 0)
    return text[:longest].rstrip() + "…"


def shrunk_to_fit(text: str, style: TextStyle, width: float) -> TextStyle:
    """The style, made small enough for the text to fit. It is for a number, which would be wrong if cut short."""
    return style._replace(size=style.size * min(1, width / width_of(text, style)))


@cache
def _phrase_splitter() -> Callable[[str], list[str]]:
    import budoux  # its model takes a moment to load, and the scripts that have spaces do without it

    return budoux.load_default_japanese_parser().parse


def _unbreakable(word: str) -> list[str]:
    """The pieces that a line may not break within: Japanese phrases, and the words of any other language."""
    has_east_asian_letter = max(word) >= _FIRST_EAST_ASIAN
    is_japanese = has_east_asian_letter and not re.search("[가-힣]", word)
    return _phrase_splitter()(word) if is_japanese else [word]


def _pieces(text: str, style: TextStyle, width: float) -> Iterator[str]:
    """What lines are made of. A piece that is wider than a line, such as a long path, comes a letter at a time."""
    for word in re.findall("[^ ]+ ?", _SPACES.sub(" ", text)):  # each with the space after it
        for piece in _unbreakable(word):
            if width_of(piece.rstrip(), style) > width:
                yield from piece
            else:
                yield piece


@lru_cache(maxsize=128)
def wrapped(text: str, style: TextStyle, width: float) -> list[str]:
    """The text, broken greedily into lines that fit."""
    lines: list[str] = []
    for piece in _pieces(text, style, width):
        if lines and width_of((lines[-1] + piece).rstrip(), style) <= width + _SLACK:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.strip() for line in lines]


def widened(text: str) -> str:
    """The text with its spaces doubled, for rows of digits, where the font's narrow space would let 1 1 pass for 11."""
    return text.replace(" ", "  ")


def dotted(*parts: str) -> str:
    """The parts that are not empty, with a dot between them."""
    return "  ·  ".join(filter(None, parts))
