"""Where a board's cells are on the page, and all that is behind its tiles.

Everything on a board is drawn as if the board were full. A small board has a canvas that enlarges and centres it.
"""

from dataclasses import replace

from game.arrooow.rules.board import SIZE, Board, Cell, column_of, neighbour, row_of, stacks
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, GAP, PANEL_RADIUS, Point, Rect, centred, inset
from game.ui.kit.text import BODY, LARGE
from game.ui.kit.theme import mix

TILE = 98  # a tile's width
PITCH = 108  # the step from one tile to the next
TILE_RADIUS = 17
_MARGIN = 30  # for the row and column numbers
_FULL = centred(FIELD.center, TILE + (SIZE - 1) * PITCH)  # the tiles of a full board


def tile_rect(row: float, column: float) -> Rect:
    return Rect(_FULL.x + column * PITCH, _FULL.y + row * PITCH, TILE, TILE)


def cell_rect(cell: Cell) -> Rect:
    return tile_rect(row_of(cell), column_of(cell))


def stepped(cell: Cell, direction: str) -> Cell:
    """Where a cursor goes with an arrow key. It stops at the edge."""
    arrow = direction[0]  # `u` for `up`, and so on
    beside = neighbour(cell, arrow)
    return cell if beside is None else beside


class Grid:
    """The rows and columns that a game's first position fills, as no arrow ever leaves those."""

    def __init__(self, start: Board | None = None, is_numbered: bool = False) -> None:
        """With no board, it is all five by five, and only that kind is numbered."""
        self.is_numbered = is_numbered
        heights = [len(stack) for stack in stacks(start) if stack] if start else []
        self.rows = range(SIZE - max(heights, default=SIZE), SIZE)
        self.columns = range(len(heights) or SIZE)
        self.cells = [row * SIZE + column for row in self.rows for column in self.columns]
        self.tiles = cell_rect(self.cells[0]).union(cell_rect(self.cells[-1]))  # on a full board
        self._zoom = min(_FULL.width / max(self.tiles.size), 1.5)
        self._on_page = centred(_FULL.center, self.tiles.width * self._zoom, self.tiles.height * self._zoom)

    def zoomed(self, canvas: Canvas) -> Canvas:
        return canvas.shrunk(self.tiles, self._on_page)

    def on_page(self, cell: Cell) -> Rect:
        """Where a cell is seen, and clicked."""
        rect = cell_rect(cell)
        left = self._on_page.x + (rect.x - self.tiles.x) * self._zoom
        top = self._on_page.y + (rect.y - self.tiles.y) * self._zoom
        return Rect(left, top, TILE * self._zoom, TILE * self._zoom)

    def cell_at(self, point: Point) -> Cell | None:
        """The gaps between tiles belong to the nearest one."""
        reach = GAP * self._zoom
        return next((cell for cell in self.cells if self.on_page(cell).inflate(reach, reach).collidepoint(point)), None)

    def _row_number(self, row: int) -> Rect:
        return Rect(self.tiles.x - _MARGIN, tile_rect(row, 0).y, _MARGIN - 4, TILE)

    def _column_number(self, column: int) -> Rect:
        return Rect(tile_rect(0, column).x, self.tiles.y - _MARGIN, TILE, _MARGIN - 4)

    def draw(self, page: Canvas, cross: Cell | None = None) -> None:
        """The panel, the empty places, and any row and column numbers. Those of `cross` are lit."""
        page.box(FIELD, page.theme.panel, PANEL_RADIUS)
        canvas = self.zoomed(page)
        lit_row = None if cross is None else row_of(cross)
        lit_column = None if cross is None else column_of(cross)
        if cross is not None:
            self._draw_bands(canvas, cross)
        for cell in self.cells:
            is_crossed = row_of(cell) == lit_row or column_of(cell) == lit_column
            hollow = mix(canvas.theme.hollow, canvas.theme.accent, 0.22) if is_crossed else canvas.theme.hollow
            canvas.box(cell_rect(cell), hollow, TILE_RADIUS)
        if not self.is_numbered:
            return
        for row in self.rows:
            _draw_number(canvas, self._row_number(row), row + 1, row == lit_row)
        for column in self.columns:
            _draw_number(canvas, self._column_number(column), column + 1, column == lit_column)

    def _draw_bands(self, canvas: Canvas, cross: Cell) -> None:
        """A band for the lit row and one for the lit column, each from its number to the far edge, under the tiles."""
        row, column = row_of(cross), column_of(cross)
        numbers = self._row_number(row), self._column_number(column)
        ends = tile_rect(row, self.columns[-1]), tile_rect(self.rows[-1], column)
        for number, end in zip(numbers, ends, strict=True):
            canvas.box(
                inset(number.union(end), -5), mix(canvas.theme.panel, canvas.theme.accent, 0.42), TILE_RADIUS + 5
            )


def _draw_number(canvas: Canvas, rect: Rect, number: int, is_lit: bool) -> None:
    if is_lit:
        canvas.box(centred(rect.center, 28), canvas.theme.accent, 28)
        canvas.text(str(number), rect, LARGE._replace(weight="Bold"), canvas.theme.ink, CENTRE)
    else:
        canvas.text(str(number), rect, BODY, canvas.theme.quiet, CENTRE)


def in_chapters_colour(canvas: Canvas, chapter: int | None) -> Canvas:
    """A canvas whose panel has the colour of a chapter, counted from 0, if there is one."""
    if chapter is None:
        return canvas
    theme = canvas.theme
    panel = theme.chapters[chapter]
    return replace(canvas, theme=replace(theme, panel=panel, hollow=mix(panel, theme.hollow, 0.4)))
