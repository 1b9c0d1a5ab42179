"""A smooth line through some points. pygame has no thick anti-aliased line, so it is drawn as SVG."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point
from game.ui.kit.theme import Colour

_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    '<polyline points="{points}" fill="none" stroke="#{colour:06x}" stroke-width="{thickness}" '
    'stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


@lru_cache(maxsize=64)
def _picture(points: tuple[Point, ...], colour: Colour, thickness: float, dashes: tuple[float, ...]) -> pygame.Surface:
    """The line as a picture. Every measure is in pixels, from the picture's own corner."""
    svg = _SVG.format(
        width=math.ceil(max(x for x, _ in points) + thickness),
        height=math.ceil(max(y for _, y in points) + thickness),
        points=" ".join(f"{x},{y}" for x, y in points),
        colour=colour,
        thickness=thickness,
        dashes=" ".join(map(str, dashes)) or "none",
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "path.svg")


def draw_path(
    canvas: Canvas, points: Sequence[Point], colour: Colour, thickness: float, dashes: Sequence[float] = ()
) -> None:
    """`dashes` are the lengths of a dash and of the gap after it."""
    scale = canvas.scale
    left = min(x for x, _ in points) - thickness
    top = min(y for _, y in points) - thickness
    # Rounded to a tenth of a pixel, so that the same shape in another place is found in the cache.
    inside = tuple((round((x - left) * scale, 1), round((y - top) * scale, 1)) for x, y in points)
    picture = _picture(inside, colour, thickness * scale, tuple(length * scale for length in dashes))
    canvas.painter.blit(picture, canvas.pixel((left, top)))
