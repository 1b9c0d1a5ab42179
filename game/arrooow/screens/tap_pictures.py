"""A solution as small pictures, one for each tap. A win shows them, and so does the solver."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.arrooow.rules.board import ARROWS, EMPTY, Board, Cell, chain, place, tap
from game.arrooow.screens.grid import TILE, TILE_RADIUS, Grid, cell_rect
from game.arrooow.screens.long_arrow import draw_solid
from game.base.words import tr
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import RADIUS, Rect, centred, inset
from game.ui.kit.painter import Painter
from game.ui.kit.text import SMALL
from game.ui.kit.theme import Theme, mix, rgb


class Tap(NamedTuple):
    number: int
    board: Board  # before it
    cell: Cell

    @property
    def where(self) -> str:
        return where(self.cell)


def where(cell: Cell) -> str:
    row, column = place(cell)
    return tr("row {row}, column {column}", row=row, column=column)


def taps_from(board: Board, cells: Sequence[Cell], first_number: int = 1) -> Iterator[Tap]:
    for number, cell in enumerate(cells, first_number):
        yield Tap(number, board, cell)
        board = tap(board, cell)


@lru_cache(maxsize=32)
def _picture(board: Board, cell: Cell, cells: tuple[Cell, ...], pixels: int, theme: Theme) -> pygame.Surface:
    """A square picture of some cells, drawn once, as there may be twelve on the screen while it moves."""
    surface = pygame.Surface((pixels, pixels), 0, 32)
    surface.fill(rgb(theme.panel))
    canvas = Canvas(Painter(surface, keeps_strokes=False), theme, scale=pixels / 100)
    canvas.box(Rect(0, 0, 100, 100), theme.hollow, RADIUS * 0.7)
    tiles = cell_rect(cells[0]).union(cell_rect(cells[-1]))
    framed = inset(tiles, -36)  # with room for the head
    canvas = canvas.shrunk(framed, framed.fit(Rect(0, 0, 100, 100)))
    taken = chain(board, cell)
    for other in cells:
        if board[other] != EMPTY and other not in taken:
            quarter_turns = ARROWS.index(board[other])
            canvas.box(cell_rect(other), theme.tile, TILE_RADIUS)
            ink = mix(theme.arrows[quarter_turns], theme.tile, 0.35)
            canvas.icon("arrow", cell_rect(other).center, 62, ink, quarter_turns)
    draw_solid(canvas, board, taken, theme.long_arrow, width=40)
    for size, colour in (0.9 * TILE, theme.text), (0.72 * TILE, theme.bad):
        canvas.box(centred(cell_rect(cell).center, size), colour, size)
    return surface


def draw_tap(canvas: Canvas, square: Rect, one: Tap, grid: Grid) -> None:
    """On a panel. Its number is on a badge at the corner."""
    area = canvas.pixels(square)
    canvas.painter.blit(_picture(one.board, one.cell, tuple(grid.cells), area.width, canvas.theme), area.topleft)
    badge = centred(square.move(2, 2).topleft, 22)
    canvas.box(badge, canvas.theme.tile, badge.width)
    canvas.text(str(one.number), badge, SMALL, canvas.theme.text, CENTRE)
