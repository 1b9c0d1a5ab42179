"""The page that every screen is laid out on, by splitting it. Its units are pixels only when the window is its size."""

from functools import lru_cache
from math import inf

import pygame

Rect = pygame.FRect
Point = tuple[float, float]

REST = inf  # as a size: an equal share of what the others leave
TINY_GAP, SMALL_GAP, GAP, PAD = 3, 6, 12, 20  # within a thing, between those that belong together or not, in a panel
RULE, RING = 1.5, 3  # the widths of a line, and of a ring that marks something
RADIUS, PANEL_RADIUS = 12, 20  # of a button or a row, and of a panel
ICON, LINE, ROW = 18, 24, 34  # the heights of a small picture, a line of text, and a row in a list
SMALL_BUTTON, BUTTON_HEIGHT = 36, 44


@lru_cache(maxsize=1024)
def _spans(start: float, length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size != REST)
    sizes = tuple(spare / sizes.count(REST) if size == REST else size for size in sizes)
    return [(start + sum(sizes[:index]) + gap * index, size) for index, size in enumerate(sizes)]


def split(rect: Rect, *heights: float, gap: float = 0) -> list[Rect]:
    """Parts from the top down."""
    return [Rect(rect.x, y, rect.width, height) for y, height in _spans(rect.y, rect.height, heights, gap)]


def split_across(rect: Rect, *widths: float, gap: float = 0) -> list[Rect]:
    """Parts from left to right."""
    return [Rect(x, rect.y, width, rect.height) for x, width in _spans(rect.x, rect.width, widths, gap)]


def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def centred(middle: Point, width: float, height: float | None = None) -> Rect:
    return Rect(middle, (0, 0)).inflate(width, width if height is None else height)


PAGE = Rect(0, 0, 1120, 720)
_, TOP_BAR, _, SHEET, FOOT = split(inset(PAGE, 40, 0), 14, BUTTON_HEIGHT, 14, 604, REST)  # the foot is for toasts
FIELD, SIDE = split_across(SHEET, 612, REST, gap=32)  # the board, the table or the map; and all that is beside it
HEAD, PANEL, MAIN_ROW, BOTTOM_ROW = split(SIDE, 74, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, gap=GAP)
TALL_PANEL = PANEL.union(MAIN_ROW)
_, PANEL_ROW = split(inset(PANEL, GAP), REST, BUTTON_HEIGHT)
