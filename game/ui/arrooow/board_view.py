"""The picture of a board, with its animations and whatever is marked on it."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.arrooow.board import ARROWS, CELLS, CLEARED, SIZE, Board, Cell, chain, neighbour, origins, tap
from game.play.history import History
from game.ui.arrooow.motion import DEAL_SECONDS, TapMotion, Tile, dealing, resting
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, Point, Rect, centred, inset, split, split_across
from game.ui.kit.text import BODY, LABEL, SMALL, STRONG
from game.ui.kit.theme import mix

_TILE, _PITCH, _RADIUS, _MARGIN = 98, 108, 17, 38  # the margin holds the row and column numbers
GRID = Rect(FIELD.move(52, 46).topleft, [_TILE + (SIZE - 1) * _PITCH] * 2)
CARD = centred(GRID.center, 400, 290)  # it takes the place of the arrows when there are none


class Marks(NamedTuple):
    chain: Cell | None = None  # the chain from this cell is lit and numbered
    cross: Cell | None = None  # its row and column are lit
    cursor: Cell | None = None
    taps_needed: Mapping[Cell, int | None] = {}  # the coach's badges
    is_dim: bool = False
    stranded: Collection[Cell] = ()  # by the cells where these arrows began
    column: int | None = None  # lit alone


def tile_rect(row: float, column: float) -> Rect:
    return Rect(GRID.x + column * _PITCH, GRID.y + row * _PITCH, _TILE, _TILE)


def cell_rect(cell: Cell) -> Rect:
    return tile_rect(*divmod(cell, SIZE))


def cell_at(point: Point) -> Cell | None:
    """The gaps between tiles belong to the nearest one."""
    return next((cell for cell in CELLS if cell_rect(cell).inflate(10, 10).collidepoint(point)), None)


def stepped(cell: Cell, direction: str) -> Cell:
    """Where a cursor goes with an arrow key. It stops at the edge."""
    beside = neighbour(cell, direction[0])
    return cell if beside is None else beside


class BoardView:
    def __init__(self, context: Context, silent: bool = False) -> None:
        self.board = CLEARED
        self._context = context
        self._sound = (lambda tune: None) if silent else context.speaker.play
        self._timer, self._shake = Timer(), Timer()
        self._motion: Callable[[float], Iterator[Tile]] = lambda progress: resting(self.board)
        self._shaken: Cell = 0
        self._moves: list[Cell] | None = None
        self._began: dict[Cell, Cell] = {}  # for each arrow at rest, the cell where it began
        self._moving_began: dict[Cell, Cell] = {}  # the same for the tiles of the animation

    @property
    def is_moving(self) -> bool:
        return self._timer.running

    def show(self, board: Board) -> None:
        """Change to a board at once."""
        self.board = board
        self._timer.stop()
        self._shake.stop()

    def _animate(self, board: Board, motion: Callable[[float], Iterator[Tile]], seconds: float) -> None:
        self.show(board)
        self._motion = motion
        self._timer.start(self._context.motion(seconds))

    def follow(self, history: History[Board, Cell], speed: float = 1) -> bool:
        """Go to a game's position: forwards by a tap, backwards by one, or else by dealing it. Says if it had to."""
        position, undone = history.position, history.steps[history.done] if history.can_redo else None
        before = self._began
        if self._moves != (moves := history.moves):  # two lines of play may reach one position with different arrows
            self._moves, self._began = moves, origins(history.start, moves)
        if position == self.board:
            return False
        self._moving_began = self._began
        if history.moves and history.positions[-2] == self.board:
            motion, self._moving_began = TapMotion(self.board, history.moves[-1]), before
            self._animate(position, motion.tiles, motion.seconds / speed)
            self._sound(sound.rising(len(motion.chain), motion.gap / speed))
        elif undone is not None and tap(position, undone) == self.board:
            motion = TapMotion(position, undone)
            self._animate(position, lambda progress: motion.tiles(1 - progress), min(motion.seconds / 2, 0.3))
            self._sound(sound.BACK)
        else:
            self._animate(position, lambda progress: dealing(position, progress), DEAL_SECONDS)
        return True

    def shake(self, cell: Cell) -> None:
        self._timer.stop()
        self._shaken = cell
        self._shake.start(self._context.motion(0.35))
        self._sound(sound.REFUSE)

    def advance(self, seconds: float) -> bool:
        return self._timer.advance(seconds) | self._shake.advance(seconds)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        if self.is_moving:
            draw_grid(canvas)
            for tile in self._motion(self._timer.progress):
                _draw_tile(canvas, tile, is_stranded=self._moving_began.get(tile.cell) in marks.stranded)
        else:
            draw_grid(canvas, marks.cross, marks.column)
            self._draw_at_rest(canvas, marks)
        if marks.cursor is not None:
            canvas.box(cell_rect(marks.cursor).inflate(10, 10), canvas.theme.accent, _RADIUS + 5, border=3)

    def _draw_at_rest(self, canvas: Canvas, marks: Marks) -> None:
        theme = canvas.theme
        lit = [] if marks.chain is None else chain(self.board, marks.chain)
        lit = lit if len(lit) > 1 else []
        for one, other in pairwise(lit):
            canvas.box(centred(cell_rect(one).center, 22).union(centred(cell_rect(other).center, 22)), theme.text)
        for tile in resting(self.board):
            cell = tile.cell
            if cell == self._shaken:
                left = 1 - self._shake.progress
                tile = tile._replace(column=tile.column + math.sin(left * 6 * math.pi) * left * 0.09)
            if cell in lit:
                canvas.box(cell_rect(cell).inflate(6, 6), theme.text, _RADIUS + 3)
            _draw_tile(
                canvas, tile._replace(is_lit=cell in lit), marks.is_dim, self._began.get(cell, cell) in marks.stranded
            )
        for order, cell in enumerate(lit, 1):
            canvas.text(str(order), split(inset(cell_rect(cell), 10), 12)[0], SMALL, theme.on_arrow)
        for cell, taps in marks.taps_needed.items():
            _draw_badge(canvas, cell, taps)


def draw_grid(canvas: Canvas, cross: Cell | None = None, column: int | None = None) -> None:
    """The panel, the empty places, and the row and column numbers."""
    theme = canvas.theme
    row, column = (None, column) if cross is None else divmod(cross, SIZE)
    lefts = split(Rect(GRID.x - _MARGIN, GRID.y, _MARGIN, GRID.height), *[_TILE] * SIZE, gap=_PITCH - _TILE)
    tops = split_across(Rect(GRID.x, GRID.y - _MARGIN, GRID.width, _MARGIN), *[_TILE] * SIZE, gap=_PITCH - _TILE)
    canvas.box(FIELD, theme.panel, 24)
    if row is not None:
        canvas.box(inset(lefts[row], 6, 0).union(tile_rect(row, SIZE - 1)).inflate(12, 12), theme.highlight, 20)
    if column is not None:
        canvas.box(inset(tops[column], 0, 8).union(tile_rect(SIZE - 1, column)).inflate(12, 12), theme.highlight, 20)
    for cell in CELLS:
        is_crossed = cell // SIZE == row or cell % SIZE == column
        canvas.box(cell_rect(cell), mix(theme.hollow, theme.accent, 0.09 * is_crossed), _RADIUS)
    for margins, lit in (lefts, row), (tops, column):
        for index, rect in enumerate(margins):
            style, colour = (STRONG, theme.accent_text) if index == lit else (BODY, theme.quiet)
            canvas.text(str(index + 1), rect, style, colour, CENTRE)


def draw_card(canvas: Canvas) -> None:
    canvas.box(CARD.move(0, 4), canvas.theme.shadow, 24)
    canvas.box(CARD, mix(canvas.theme.panel, canvas.theme.tile, 0.35), 24)


def _draw_tile(canvas: Canvas, tile: Tile, is_dim: bool = False, is_stranded: bool = False) -> None:
    theme, turns = canvas.theme, ARROWS.index(tile.arrow)
    size = round(tile.size * 12) / 12  # a few sizes only, so that each is drawn once and remembered
    if not size:
        return
    rect = tile_rect(tile.row, tile.column).scale_by(size)
    face, ink = (theme.arrows[turns], theme.on_arrow) if tile.is_lit else (theme.tile, theme.arrows[turns])
    if not tile.is_lit:
        canvas.box(Rect(rect.x, rect.bottom + 3 - 2 * _RADIUS, rect.width, 2 * _RADIUS), theme.shadow, _RADIUS * size)
    canvas.box(rect, face, _RADIUS * size)
    canvas.icon("arrow", rect.center, 58 * size, mix(ink, face, 0.5 * (is_dim and not is_stranded)), turns)
    if is_stranded:  # a ring and an exclamation mark, so that it does not rest on colour
        badge = centred(inset(rect, 10 * size).topright, 30 * size)
        canvas.box(rect, theme.bad, _RADIUS * size, border=4)
        canvas.box(badge.inflate(5, 5), theme.panel, badge.width)
        canvas.box(badge, theme.bad, badge.width)
        canvas.icon("alert", badge.center, 22 * size, theme.on_arrow)


def draw_small_board(canvas: Canvas, rect: Rect, board: Board) -> None:
    """As large as fits in the middle of a rectangle."""
    small = canvas.shrunk(GRID, centred(rect.center, min(rect.size)))
    for cell in CELLS:
        small.box(cell_rect(cell), canvas.theme.hollow, _RADIUS)
    for tile in resting(board):
        _draw_tile(small, tile)


def _draw_badge(canvas: Canvas, cell: Cell, taps: int | None) -> None:
    """The taps that a win by this arrow takes, or a cross if it loses."""
    theme = canvas.theme
    badge = centred(inset(cell_rect(cell), 16.5).bottomright, 25)
    canvas.box(badge.inflate(4, 4), theme.panel, 15)
    if taps:
        canvas.box(badge, theme.good, 13)
        canvas.text(str(taps), badge, LABEL, theme.on_arrow, CENTRE)
    else:
        canvas.icon("cross", badge.center, 16, theme.bad)
