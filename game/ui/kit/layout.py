"""The page that every screen is laid out on, by splitting it. Its units are pixels only when the window is its size."""

from functools import lru_cache
from math import inf

import pygame

Rect = pygame.FRect
Point = tuple[float, float]

REST = inf  # as a size: an equal share of what the others leave

TINY_GAP = 3  # within a thing
SMALL_GAP = 6  # between things that belong together
GAP = 12  # between things that do not
PAD = 20  # inside the edge of a panel

RULE = 1.5  # the width of a line
RING = 3  # that of a ring that marks something
RADIUS = 12  # of a button or a row
PANEL_RADIUS = 20

ICON = 18  # the height of a small picture
LINE = 24  # that of a line of text
ROW = 34  # that of a row in a list
SMALL_BUTTON = 36
BUTTON_HEIGHT = 44


@lru_cache(maxsize=1024)
def _spans(start: float, length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    """Where each part of a length starts, and its size."""
    fixed = sum(size for size in sizes if size != REST)
    spare = length - gap * (len(sizes) - 1) - fixed
    sizes = tuple(spare / sizes.count(REST) if size == REST else size for size in sizes)
    starts = [start + sum(sizes[:index]) + gap * index for index in range(len(sizes))]
    return list(zip(starts, sizes, strict=True))


def split(rect: Rect, *heights: float, gap: float = 0) -> list[Rect]:
    """Parts from the top down."""
    return [Rect(rect.x, y, rect.width, height) for y, height in _spans(rect.y, rect.height, heights, gap)]


def split_across(rect: Rect, *widths: float, gap: float = 0) -> list[Rect]:
    """Parts from left to right."""
    return [Rect(x, rect.y, width, rect.height) for x, width in _spans(rect.x, rect.width, widths, gap)]


def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    """A rectangle without a margin at each edge. Given one size, all four have that."""
    if down is None:
        down = across
    return rect.inflate(-2 * across, -2 * down)


def centred(middle: Point, width: float, height: float | None = None) -> Rect:
    """A rectangle round a point. With no height, it is a square."""
    if height is None:
        height = width
    return Rect(middle, (0, 0)).inflate(width, height)


PAGE = Rect(0, 0, 1120, 720)
_, TOP_BAR, _, SHEET, FOOT = split(inset(PAGE, 40, 0), 14, BUTTON_HEIGHT, 14, 604, REST)  # the foot is for toasts
FIELD, SIDE = split_across(SHEET, 612, REST, gap=32)  # the board, the table or the map; and all that is beside it
HEAD, PANEL, MAIN_ROW, BOTTOM_ROW = split(SIDE, 74, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, gap=GAP)
TALL_PANEL = PANEL.union(MAIN_ROW)
_, PANEL_ROW = split(inset(PANEL, GAP), REST, BUTTON_HEIGHT)
