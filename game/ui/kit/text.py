"""The styles of text. They measure in page units, so a line breaks in the same place at every window size."""

import re
from bisect import bisect
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from game.ui.kit import art

_HANGUL = re.compile("[가-힣]")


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
    return art.width_of(text, 60, style.weight) * style.size / 60


@lru_cache(maxsize=512)
def fitted(text: str, style: TextStyle, width: float) -> str:
    """The text, cut short with an ellipsis if it is too wide."""
    if width_of(text, style) <= width + 0.5:
        return text
    too_long = bisect(range(len(text)), width, key=lambda length: width_of(text[:length] + "…", style))
    return text[: max(too_long - 1, 0)].rstrip() + "…"


def shrunk_to_fit(text: str, style: TextStyle, width: float) -> TextStyle:
    """For a number, which would be wrong if it were cut short."""
    return style._replace(size=style.size * min(1, width / width_of(text, style)))


@cache
def _phrases() -> Callable[[str], list[str]]:
    import budoux  # its model takes a moment to load, and the scripts that have spaces do without it

    return budoux.load_default_japanese_parser().parse


def _unbreakable(word: str) -> list[str]:
    """The pieces that a line may not break within: Japanese phrases, and the words of any other language."""
    return [word] if max(word) < "\u2e80" or _HANGUL.search(word) else _phrases()(word)


@lru_cache(maxsize=128)
def wrapped(text: str, style: TextStyle, width: float) -> list[str]:
    lines: list[str] = []
    for piece in chain.from_iterable(map(_unbreakable, re.findall("[^ ]+ ?", re.sub(r"[^\S\xa0]+", " ", text)))):
        for part in piece if width_of(piece.rstrip(), style) > width else [piece]:  # such as a long path
            if lines and width_of((lines[-1] + part).rstrip(), style) <= width + 0.5:
                lines[-1] += part
            else:
                lines.append(part)
    return [line.strip() for line in lines]


def widened(text: str) -> str:
    """For rows of digits, where the font's narrow space would let 1 1 pass for 11."""
    return text.replace(" ", "  ")


def dotted(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))
