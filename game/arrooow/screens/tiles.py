"""Drawing a board's tiles, with whatever is marked on them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, Board, Cell, chain, column_of, row_of
from game.arrooow.screens.grid import TILE, TILE_RADIUS, Grid, cell_rect, tile_rect
from game.arrooow.screens.lines import draw_line
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.motion import Tile, resting
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, ICON, LINE, REST, RING, RULE, Point, Rect, centred, inset, split
from game.ui.kit.text import SMALL
from game.ui.kit.theme import Colour, Theme, mix

_ARROW = 58  # the size of the arrow on a tile
_SIZES = 12  # that a tile passes through as it grows or bursts; few, so that each is drawn once and remembered
_ROOM_FOR_LINES = 14  # round the tiles
_SHADOW = 3  # how far it shows under a tile
_TAP_RING = 16  # its width, before the board is shrunk


def _colours(look: Look, arrow: Colour, theme: Theme) -> tuple[Colour, Colour]:
    """A tile's face and ink, given the colour of its arrow."""
    match look:
        case Look.DIM:
            face = mix(theme.tile, theme.panel, 0.6)
            return face, mix(arrow, face, 0.68)
        case Look.CHAIN:
            return arrow, theme.on_arrow
        case Look.PARTNER:
            return theme.raised, arrow
        case Look.NEEDY | Look.LEFT_OVER:
            return theme.card, theme.ink
        case Look.CUT_OFF:
            return mix(theme.tile, theme.panel, 0.6), mix(arrow, theme.panel, 0.25)
        case Look.BLOCKER:
            return theme.stop, theme.card
    return theme.tile, arrow


def draw_face(canvas: Canvas, rect: Rect, look: Look, face: Colour) -> None:
    """A tile of any size, without its arrow."""
    theme = canvas.theme
    scale = rect.width / TILE
    radius = TILE_RADIUS * scale
    if look is Look.BLOCKER:
        canvas.icon("stop", rect.center, rect.width * 1.06, face)
        return
    if look is Look.PLAIN:
        # The face hides the rest of the shadow, so only its rounded foot is drawn.
        foot = Rect(rect.x, rect.bottom + _SHADOW - 2 * radius, rect.width, 2 * radius)
        canvas.box(foot, theme.shadow, radius)
    if look is Look.LEFT_OVER:
        ring = max(5 * scale, RING)
        canvas.box(inset(rect, -ring), theme.stop, radius + ring)
    canvas.box(rect, face, radius)
    if look in (Look.PARTNER, Look.NEEDY):
        canvas.box(rect, theme.outline, radius, border=RULE)
    if look is Look.CUT_OFF:
        canvas.box(rect, theme.stop, radius, border=RULE)


def draw_sample(canvas: Canvas, at: Point, look: Look) -> None:
    """A small tile with no arrow, to stand beside a sentence."""
    face, _ = _colours(look, canvas.theme.text, canvas.theme)
    draw_face(canvas, centred(at, ICON), look, face)


class _Placed(NamedTuple):
    """A tile as it is to be drawn."""

    rect: Rect
    look: Look
    quarter_turns: int
    face: Colour
    ink: Colour


def _placed(tile: Tile, look: Look, theme: Theme) -> _Placed:
    size = round(tile.size * _SIZES) / _SIZES
    quarter_turns = ARROWS.index(tile.arrow)
    face, ink = _colours(look, theme.arrows[quarter_turns], theme)
    return _Placed(tile_rect(tile.row, tile.column).scale_by(size), look, quarter_turns, face, ink)


def _draw_arrow(canvas: Canvas, tile: _Placed) -> None:
    canvas.icon("arrow", tile.rect.center, _ARROW * tile.rect.width / TILE, tile.ink, tile.quarter_turns)


def _look_of(tile: Tile, marks: Marks, lit_chain: Sequence[Cell]) -> Look:
    if tile.cell is None or tile.cell in lit_chain:
        return Look.CHAIN
    if tile.cell in marks.looks:
        return marks.looks[tile.cell]
    if marks.cross is not None:
        is_in_row = round(tile.row) == row_of(marks.cross)
        is_in_column = round(tile.column) == column_of(marks.cross)
        if is_in_row or is_in_column:
            return Look.CROSSED
    return marks.others


def _nudged(tile: Tile, marks: Marks) -> Tile:
    if tile.cell is None or tile.cell not in marks.nudges:
        return tile
    across, down = marks.nudges[tile.cell]
    return tile._replace(row=tile.row + down, column=tile.column + across)


def _draw_under_chain(canvas: Canvas, cells: Sequence[Cell]) -> None:
    """A rim round each tile of a chain, and a bridge to the next."""
    for one, other in pairwise(cells):
        bridge = centred(cell_rect(one).center, LINE).union(centred(cell_rect(other).center, LINE))
        canvas.box(bridge, canvas.theme.text)
    for cell in cells:
        canvas.box(inset(cell_rect(cell), -RING), canvas.theme.text, TILE_RADIUS + RING)


def number_chain(canvas: Canvas, board: Board, marks: Marks) -> None:
    for order, cell in enumerate(_lit_chain(board, marks), 1):
        _, foot = split(inset(cell_rect(cell), GAP), REST, GAP)
        canvas.text(str(order), foot, SMALL, canvas.theme.on_arrow)


def _lit_chain(board: Board, marks: Marks) -> list[Cell]:
    """The cells of the marked chain, or none if its tap is not allowed."""
    cells = [] if marks.chain is None else chain(board, marks.chain)
    return cells if len(cells) > 1 else []


def draw_tiles(canvas: Canvas, grid: Grid, board: Board, tiles: Sequence[Tile], marks: Marks) -> None:
    """`board` is where the tiles are at rest, or are going. The canvas must be one for a full board."""
    lit_chain = _lit_chain(board, marks)
    tiles = [_nudged(tile, marks) for tile in tiles]
    placed = [_placed(tile, _look_of(tile, marks, lit_chain), canvas.theme) for tile in tiles]
    by_cell = {tile.cell: shown for tile, shown in zip(tiles, placed, strict=True) if tile.cell is not None}
    looks = {cell: shown.look for cell, shown in by_cell.items()}
    seen = [shown for shown in placed if shown.rect]  # A tile that has burst has an empty rectangle.

    _draw_under_chain(canvas, lit_chain)
    for shown in seen:
        draw_face(canvas, shown.rect, shown.look, shown.face)
        if shown.look is Look.DIM:
            _draw_arrow(canvas, shown)
    for line in marks.lines:
        ends = by_cell[line.start].rect.center, by_cell[line.end].rect.center
        draw_line(canvas, line, ends, looks, inset(grid.tiles, -_ROOM_FOR_LINES))
    for shown in seen:  # over the lines, so that none hides an arrow that matters
        if shown.look is Look.BLOCKER:  # a line runs into it, and is seen to stop
            draw_face(canvas, shown.rect, shown.look, shown.face)
        if shown.look is not Look.DIM:
            _draw_arrow(canvas, shown)


def draw_small_board(canvas: Canvas, rect: Rect, grid: Grid, board: Board, marks: Marks | None = None) -> None:
    """As large as fits in the middle of a rectangle. A chain's numbers would be too small, so its tap is ringed."""
    small = canvas.shrunk(grid.tiles, grid.tiles.fit(rect))
    for cell in grid.cells:
        small.box(cell_rect(cell), canvas.theme.hollow, TILE_RADIUS)
    marks = marks or Marks()
    draw_tiles(small, grid, board, list(resting(board)), marks)
    if marks.chain is not None:
        ring = inset(cell_rect(marks.chain), -_TAP_RING / 2)
        small.box(ring, canvas.theme.accent, TILE_RADIUS + _TAP_RING / 2, border=_TAP_RING)
