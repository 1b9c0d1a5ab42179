"""The picture of a board, which moves to keep up with a game."""

import math
from collections.abc import Callable, Iterator

from game.arrooow.rules.board import CLEARED, Board, Cell, tap
from game.arrooow.screens.grid import TILE_RADIUS, Grid, cell_rect
from game.arrooow.screens.long_arrow import draw_solid
from game.arrooow.screens.marks import Marks
from game.arrooow.screens.motion import DEAL_SECONDS, TapMotion, Tile, dealing, resting
from game.arrooow.screens.tiles import draw_tiles
from game.play.history import History
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD, GAP, RING

Motion = Callable[[float], Iterator[Tile]]  # the tiles, for how far it has got from 0 to 1


def _draw_flight(canvas: Canvas, motion: TapMotion, progress: float, is_ghost: bool) -> None:
    colour = canvas.theme.quiet if is_ghost else canvas.theme.long_arrow
    draw_solid(canvas, motion.before, motion.chain, colour, width=54, gone=motion.gone(progress))


class BoardView:
    def __init__(self, context: Context, grid: Grid, silent: bool = False) -> None:
        self.board = CLEARED
        self.grid = grid
        self._context = context
        self._is_silent = silent
        self._timer = Timer()
        self._motion: Motion = lambda progress: resting(self.board)
        self._tapped: Cell | None = None  # if the motion is that of a tap
        self._flight: Callable[[Canvas, float], None] | None = None  # draws the long arrow, if the motion has one
        self._shake = Timer()
        self._shaken: Cell = 0

    @property
    def is_moving(self) -> bool:
        return self._timer.running

    @property
    def tap_in_motion(self) -> Cell | None:
        """The tap whose chain is still popping, or whose arrows have yet to land."""
        return self._tapped if self.is_moving else None

    @property
    def needs_time(self) -> bool:
        return self._timer.running or self._shake.running

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)
        self._shake.advance(seconds)

    def show(self, board: Board) -> None:
        """Change to a board at once."""
        self.board = board
        self._tapped = None
        self._flight = None
        self._timer.stop()
        self._shake.stop()

    def _animate(self, board: Board, motion: Motion, seconds: float) -> None:
        self.show(board)
        self._motion = motion
        self._timer.start(self._context.motion(seconds))

    def _play(self, tune: sound.Tune) -> None:
        if not self._is_silent:
            self._context.speaker.play(tune)

    def follow(self, history: History[Board, Cell], speed: float = 1, is_ghost: bool = False) -> bool:
        """Go to a game's position: forwards by a tap, backwards by one, or else by dealing it. Says if it had to.

        A ghost's tap is only imagined, so its long arrow is pale.
        """
        position = history.position
        if position == self.board:
            return False
        if history.moves and history.positions[-2] == self.board:
            motion = TapMotion(self.board, history.moves[-1])
            self._animate(position, motion.forwards, motion.seconds / speed)
            self._tapped = history.moves[-1]
            self._flight = lambda canvas, progress: _draw_flight(canvas, motion, progress, is_ghost)
            self._play(sound.rising(len(motion.chain), motion.gap / speed))
        elif history.undone and tap(position, history.undone[0]) == self.board:
            motion = TapMotion(position, history.undone[0])
            self._animate(position, motion.backwards, min(motion.seconds * 0.7, 0.5))
            self._flight = lambda canvas, progress: _draw_flight(canvas, motion, 1 - progress, is_ghost)
            self._play(sound.BACK)
        else:
            self._animate(position, lambda progress: dealing(position, progress), DEAL_SECONDS)
        return True

    def shake(self, cell: Cell) -> None:
        """For a tap that is not allowed."""
        self._timer.stop()
        self._shaken = cell
        self._shake.start(self._context.motion(seconds=0.35))
        self._play(sound.REFUSE)

    def draw(self, page: Canvas, marks: Marks, draw_under_tiles: Callable[[Canvas], None] | None = None) -> None:
        self.grid.draw(page, marks.cross)
        canvas = self.grid.zoomed(page)
        if draw_under_tiles:
            draw_under_tiles(canvas)
        if self.is_moving:
            tiles = self._motion(self._timer.progress)
            marks = marks._replace(chain=None)
        else:
            tiles = resting(self.board)
        if self._shake.running:
            remaining = 1 - self._shake.progress
            swing = math.sin(remaining * 3 * math.tau) * remaining * 0.09  # in columns, three times to and fro
            marks = marks._replace(nudges={self._shaken: (swing, 0)})
        draw_tiles(canvas, self.grid, self.board, list(tiles), marks)
        if self.is_moving and self._flight:
            with page.clipped(FIELD):
                self._flight(canvas, self._timer.progress)
        if marks.cursor is not None:
            canvas.box(cell_rect(marks.cursor).inflate(GAP, GAP), canvas.theme.text, TILE_RADIUS + 5, border=RING)
