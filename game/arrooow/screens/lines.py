"""A line between two arrows. It bows as much as it must to keep clear of the arrows that are lit."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Vector2

from game.arrooow.rules.board import Cell
from game.arrooow.screens.grid import PITCH, TILE, cell_rect
from game.arrooow.screens.marks import Line
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Point, Rect, centred
from game.ui.kit.path import draw_path

_BOWS = 0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8  # how far its middle is from the straight line, in tiles; best first
_PIECES = 48  # straight ones, that make up the curve
_WIDTH = 6
_EDGE = 2.5  # the width of the dark edge on each side
_KNOT = 13  # the width of the dot at each end


def _curve(start: Point, end: Point, bow: float) -> list[Vector2]:
    """A quadratic Bézier curve from the rim of one tile to the rim of the other, given their middles."""
    first, last = Vector2(start), Vector2(end)
    sideways = (last - first).rotate(90).normalize()
    pull = first.lerp(last, 0.5) + sideways * 2 * bow * PITCH  # the curve gets halfway to this
    points = []
    for piece in range(_PIECES + 1):
        along = piece / _PIECES
        towards_pull = first.lerp(pull, along)
        from_pull = pull.lerp(last, along)
        point = towards_pull.lerp(from_pull, along)
        if not any(centred(middle, 0.78 * TILE).collidepoint(point) for middle in (start, end)):
            points.append(point)
    return points


def _intrusion(points: list[Vector2], cell: Cell) -> float:
    """How much too near a curve comes to a tile."""
    middle = cell_rect(cell).center
    nearest = min(point.distance_to(middle) for point in points)
    return max(0.47 * TILE - nearest, 0)  # Any nearer to a tile's middle, and it would touch the arrow.


@lru_cache(maxsize=256)
def _best_bow(start: Cell, end: Cell, others: tuple[Cell, ...], corners: tuple[Point, Point]) -> float:
    """The bow that keeps a line clearest of the other tiles, and within its room.

    The room is given by two corners, as a rectangle cannot be a key of the cache.
    """
    top_left, bottom_right = corners
    room = Rect(top_left, Vector2(bottom_right) - top_left)

    def cost(bow: float) -> float:
        points = _curve(cell_rect(start).center, cell_rect(end).center, bow)
        overlap = sum(_intrusion(points, cell) for cell in others)
        outside = sum(not room.collidepoint(point) for point in points)
        return overlap + outside * PITCH

    return min(_BOWS, key=cost)


def draw_line(canvas: Canvas, line: Line, ends: tuple[Point, Point], cells: Iterable[Cell], room: Rect) -> None:
    """`ends` are the middles of its tiles, which may be on their way to its cells. It stays within `room`."""
    if ends[0] == ends[1]:
        return
    others = tuple(cell for cell in cells if cell not in (line.start, line.end))
    bow = _best_bow(line.start, line.end, others, (room.topleft, room.bottomright))
    path = [(point.x, point.y) for point in _curve(*ends, bow)]
    if len(path) < 2:
        return
    theme = canvas.theme
    colour, dashes = (theme.stop, (9, 14)) if line.is_broken else (theme.text, ())
    draw_path(canvas, path, theme.panel, _WIDTH + 2 * _EDGE, dashes)
    draw_path(canvas, path, colour, _WIDTH, dashes)
    for end in path[0], path[-1]:
        canvas.box(centred(end, _KNOT + 2 * _EDGE), theme.panel, _KNOT)
        canvas.box(centred(end, _KNOT), colour, _KNOT)
