"""A chain as one long arrow: outlined under the pointer, and solid as it shoots off.

It is made of discs and straight bars, which cost little to paint at any size.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from pygame import Vector2

from game.arrooow.rules.board import ARROWS, HEADINGS, Board, Cell, neighbour
from game.arrooow.screens.grid import PITCH, cell_rect
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point, Rect, centred
from game.ui.kit.theme import Colour

_HEAD = 124  # the size of its picture, whose middle is equally far from the triangle's three sides
_HEAD_INSIDE = 18  # that distance


def _heading(board: Board, chain: Sequence[Cell]) -> str:
    """The head goes the way that the last arrow points, unless that is straight back."""
    *_, before, last = chain
    return board[before] if neighbour(last, board[last]) == before else board[last]


def _step(heading: str) -> Vector2:
    down, across = HEADINGS[heading]
    return Vector2(across, down)


def _xy(point: Vector2) -> Point:
    return point.x, point.y


def _bar(start: Vector2, end: Vector2, width: float) -> Rect:
    """With square ends, at the two points."""
    across, down = end - start
    size = (abs(across), width) if abs(across) > abs(down) else (width, abs(down))
    return centred(_xy(start.lerp(end, 0.5)), *size)


def _draw_shaft(canvas: Canvas, points: Sequence[Vector2], width: float, colour: Colour) -> None:
    """It is round at its tail and its bends, and square at its neck."""
    for start, end in pairwise(points):
        canvas.box(_bar(start, end, width), colour)
        canvas.box(centred(_xy(start), width), colour, width)


def draw_outline(canvas: Canvas, board: Board, chain: Sequence[Cell]) -> None:
    """It is wide enough for the arrows inside it, which are drawn afterwards at their usual size."""
    heading = _heading(board, chain)
    points = [Vector2(cell_rect(cell).center) for cell in chain]
    head = points[-1] + _step(heading) * (31 + _HEAD_INSIDE)
    for inset, colour in (0.0, canvas.theme.long_arrow), (3.5, canvas.theme.channel):
        _draw_shaft(canvas, [*points, points[-1] + _step(heading) * 38], 68 - 2 * inset, colour)
        ring = 98 - 3.4 * inset
        canvas.box(centred(_xy(points[0]), ring), colour, ring)
        canvas.icon("head", _xy(head), _HEAD * (1 - inset / _HEAD_INSIDE), colour, ARROWS.index(heading))


def draw_solid(
    canvas: Canvas, board: Board, chain: Sequence[Cell], colour: Colour, width: float, gone: float = 0
) -> None:
    """`gone` is how many cells it has travelled along its own path, which goes straight on from its head."""
    heading = _heading(board, chain)
    path = [Vector2(cell_rect(cell).center) for cell in chain]
    length = len(path) - 1 + 0.36

    def along(distance: float) -> Vector2:
        index = int(distance)
        if index < len(path) - 1:
            return path[index].lerp(path[index + 1], distance - index)
        return path[-1] + _step(heading) * PITCH * (distance - len(path) + 1)

    neck = min(gone + length, len(path) + 6)  # By then it is out of sight.
    if gone < neck:
        points = [along(gone), *map(along, range(int(gone) + 1, ceil(neck))), along(neck)]
        _draw_shaft(canvas, points, width, colour)
        canvas.icon("head", _xy(points[-1] + _step(heading) * (_HEAD_INSIDE - 2)), _HEAD, colour, ARROWS.index(heading))
