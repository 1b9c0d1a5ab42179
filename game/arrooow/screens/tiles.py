"""Drawing a board's tiles, with whatever is marked on them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, Board, chain, column_of, row_of
from game.arrooow.screens.grid import TILE, TILE_RADIUS, Grid, cell_rect, tile_rect
from game.arrooow.screens.lines import draw_line
from game.arrooow.screens.long_arrow import draw_outline
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.motion import Tile, resting
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import RULE, Rect, inset
from game.ui.kit.theme import Colour, Theme, mix

_SHADES = 12  # that a tile passes through as it grows, bursts or fades; few, so that each is drawn once and remembered


def _colours(look: Look, arrow: Colour, theme: Theme) -> tuple[Colour, Colour]:
    """A tile's face and ink, given the colour of its arrow."""
    match look:
        case Look.DIM:
            face = mix(theme.tile, theme.panel, 0.6)
            return face, mix(arrow, face, 0.6)
        case Look.BURSTING:
            return arrow, theme.on_arrow
        case Look.PARTNER:
            return theme.raised, theme.text
        case Look.LIT:
            return theme.card, theme.ink
        case Look.BLOCKER:
            return theme.stop, theme.card
    return theme.tile, arrow


class _Placed(NamedTuple):
    """A tile as it is to be drawn."""

    rect: Rect
    look: Look
    quarter_turns: int
    face: Colour
    ink: Colour

    @staticmethod
    def of(tile: Tile, look: Look, theme: Theme, faded: float = 0) -> "_Placed":
        size, faded = (round(share * _SHADES) / _SHADES for share in (tile.size, faded))
        quarter_turns = ARROWS.index(tile.arrow)
        face, ink = (mix(colour, theme.hollow, faded) for colour in _colours(look, theme.arrows[quarter_turns], theme))
        return _Placed(tile_rect(tile.row, tile.column).scale_by(size), look, quarter_turns, face, ink)

    def draw_face(self, canvas: Canvas) -> None:
        rect = self.rect
        radius = TILE_RADIUS * rect.width / TILE
        if self.look is Look.BLOCKER:
            canvas.icon("stop", rect.center, rect.width * 1.06, self.face)
            return
        if self.look is Look.PLAIN:  # The face hides the rest of the shadow, so only its rounded foot is drawn.
            canvas.box(Rect(rect.x, rect.bottom + 3 - 2 * radius, rect.width, 2 * radius), canvas.theme.shadow, radius)
        canvas.box(rect, self.face, radius)
        if self.look in (Look.PARTNER, Look.LIT):
            canvas.box(rect, canvas.theme.outline, radius, border=RULE)

    def draw_arrow(self, canvas: Canvas) -> None:
        canvas.icon("arrow", self.rect.center, 58 * self.rect.width / TILE, self.ink, self.quarter_turns)


def _look_of(tile: Tile, marks: Marks) -> Look:
    if tile.cell is None:
        return Look.BURSTING
    if tile.cell in marks.looks:
        return marks.looks[tile.cell]
    if marks.cross is not None:
        is_in_row = round(tile.row) == row_of(marks.cross)
        is_in_column = round(tile.column) == column_of(marks.cross)
        if is_in_row or is_in_column:
            return Look.CROSSED
    return marks.others


def _placed(tile: Tile, marks: Marks, theme: Theme) -> _Placed:
    if tile.cell is None:
        return _Placed.of(tile, Look.BURSTING, theme)
    across, down = marks.nudges.get(tile.cell, (0, 0))
    nudged = tile._replace(row=tile.row + down, column=tile.column + across)
    return _Placed.of(nudged, _look_of(tile, marks), theme, marks.faded.get(tile.cell, 0))


def draw_tiles(canvas: Canvas, grid: Grid, board: Board, tiles: Sequence[Tile], marks: Marks) -> None:
    """`board` is where the tiles are at rest, or are going. The canvas must be one for a full board."""
    tiles = [tile for tile in tiles if tile.cell is None or marks.faded.get(tile.cell, 0) < 1]
    placed = [_placed(tile, marks, canvas.theme) for tile in tiles]
    by_cell = {tile.cell: shown for tile, shown in zip(tiles, placed, strict=True) if tile.cell is not None}
    seen = [shown for shown in placed if shown.rect]  # A tile that has burst has an empty rectangle.
    for shown in seen:
        shown.draw_face(canvas)
    if marks.chain is not None and len(cells := chain(board, marks.chain)) > 1:
        draw_outline(canvas, board, cells)
        for cell in cells:  # whatever its look, as the outline hides its face
            shown = by_cell[cell]
            seen[seen.index(shown)] = shown._replace(ink=canvas.theme.arrows[shown.quarter_turns])
    for line in marks.lines:
        ends = by_cell[line.start].rect.center, by_cell[line.end].rect.center
        draw_line(canvas, line, ends, by_cell, inset(grid.tiles, -14))
    for shown in seen:  # over the lines, so that none hides an arrow
        shown.draw_arrow(canvas)


def draw_small_board(canvas: Canvas, rect: Rect, grid: Grid, board: Board, marks: Marks | None = None) -> None:
    """As large as fits in the middle of a rectangle."""
    small = canvas.shrunk(grid.tiles, grid.tiles.fit(rect))
    for cell in grid.cells:
        small.box(cell_rect(cell), canvas.theme.hollow, TILE_RADIUS)
    draw_tiles(small, grid, board, list(resting(board)), marks or Marks())
