"""The picture of a board, with its animations and whatever is marked on it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from game.arrooow.rules.board import ARROWS, CELLS, CLEARED, SIZE, Board, Cell, chain, neighbour, origins, tap
from game.arrooow.rules.why_lost.reasons import partners_of
from game.arrooow.screens.marks import Marks, Role, draw_pin
from game.arrooow.screens.motion import DEAL_SECONDS, TapMotion, Tile, dealing, resting
from game.play.history import History
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    FIELD,
    GAP,
    LINE,
    PAD,
    PANEL_RADIUS,
    REST,
    RING,
    ROW,
    SMALL_GAP,
    TINY_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import BODY, LABEL, SMALL, STRONG
from game.ui.kit.theme import mix

_TILE, _PITCH, _RADIUS, _MARGIN = 98, 108, 17, 38  # the margin holds the row and column numbers
_PIN = 21  # the room for one small mark
GRID = Rect(FIELD.move(52, 46).topleft, [_TILE + (SIZE - 1) * _PITCH] * 2)
CARD = centred(GRID.center, 420, 340)  # it takes the place of the arrows when there are none


def tile_rect(row: float, column: float) -> Rect:
    return Rect(GRID.x + column * _PITCH, GRID.y + row * _PITCH, _TILE, _TILE)


def cell_rect(cell: Cell) -> Rect:
    return tile_rect(*divmod(cell, SIZE))


def cell_at(point: Point) -> Cell | None:
    """The gaps between tiles belong to the nearest one."""
    return next((cell for cell in CELLS if cell_rect(cell).inflate(GAP, GAP).collidepoint(point)), None)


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

    @property
    def needs_time(self) -> bool:
        return self._timer.running or self._shake.running

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)
        self._shake.advance(seconds)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        if self.is_moving:
            draw_grid(canvas)
            tiles = list(self._motion(self._timer.progress))
            for tile in tiles:
                _draw_tile(canvas, tile, marks.is_dim and not _roles_of(self._moving_began[tile.cell], marks))
            _draw_rings(canvas, tiles, self._moving_began, marks)
        else:
            draw_grid(canvas, marks.cross)
            _draw_at_rest(canvas, self.board, self._began, marks, self._shaken_tile)
        if marks.cursor is not None:
            canvas.box(cell_rect(marks.cursor).inflate(GAP, GAP), canvas.theme.accent, _RADIUS + 5, border=RING)

    def _shaken_tile(self, tile: Tile) -> Tile:
        left = (1 - self._shake.progress) * (tile.cell == self._shaken)
        return tile._replace(column=tile.column + math.sin(left * 6 * math.pi) * left * 0.09)


def _roles_of(arrow: Cell, marks: Marks) -> list[Role]:
    return [role for role, arrows in marks.roles.items() if arrow in arrows]


def _draw_at_rest(
    canvas: Canvas, board: Board, began: Mapping[Cell, Cell], marks: Marks, moved: Callable[[Tile], Tile]
) -> None:
    theme, tiles = canvas.theme, [moved(tile) for tile in resting(board)]
    lit = [] if marks.chain is None else chain(board, marks.chain)
    lit = lit if len(lit) > 1 else []
    for one, other in pairwise(lit):
        canvas.box(centred(cell_rect(one).center, LINE).union(centred(cell_rect(other).center, LINE)), theme.text)
    for tile in tiles:
        if tile.cell in lit:
            canvas.box(inset(cell_rect(tile.cell), -RING), theme.text, _RADIUS + RING)
        is_dim = marks.is_dim and not _roles_of(began.get(tile.cell, tile.cell), marks)
        _draw_tile(canvas, tile._replace(is_lit=tile.cell in lit), is_dim)
    for order, cell in enumerate([] if marks.roles and marks.is_dim else lit, 1):
        canvas.text(str(order), split(inset(cell_rect(cell), GAP), REST, GAP)[1], SMALL, theme.on_arrow)
    _draw_rings(canvas, tiles, began, marks)
    _draw_partners(canvas, board, {now: marks.pins[start] for now, start in began.items() if start in marks.pins})
    for cell, taps in marks.taps_needed.items():
        _draw_badge(canvas, cell, taps)


def _draw_rings(canvas: Canvas, tiles: Sequence[Tile], began: Mapping[Cell, Cell], marks: Marks) -> None:
    """Around each arrow that has a role or a pin, with its sign on a corner."""
    for tile in (tile for tile in tiles if tile.size > 0.6):
        rect, arrow = tile_rect(tile.row, tile.column), began.get(tile.cell, tile.cell)
        corners = inset(rect, SMALL_GAP).topright, inset(rect, SMALL_GAP).topleft, inset(rect, SMALL_GAP).bottomright
        if (pin := marks.pins.get(arrow)) is not None:
            canvas.box(rect, canvas.theme.pins[pin], _RADIUS, border=RING + 1)
            canvas.box(centred(corners[1], ROW), canvas.theme.panel, PANEL_RADIUS)
            draw_pin(canvas, corners[1], pin, 26)
        for role in (roles := _roles_of(arrow, marks))[:1]:
            canvas.box(rect, role.colour(canvas.theme), _RADIUS, border=RING + 1)
        for role, corner in zip(roles, corners, strict=False):
            role.draw(canvas, corner, 34)


def _draw_partners(canvas: Canvas, board: Board, pins: Mapping[Cell, int]) -> None:
    """Along the top of each arrow: the filled mark of a pin that it could take, and the hollow one of its taker."""
    signs: dict[Cell, list[tuple[int, bool]]] = {}
    for pinned, pin in pins.items():
        for is_taker, cells in zip((False, True), partners_of(board, pinned), strict=True):
            for cell in cells:
                signs.setdefault(cell, []).append((pin, is_taker))
    for cell, some in signs.items():
        strip = centred(cell_rect(cell).move(0, 9).midtop, min(_PIN * len(some), _TILE - PAD) + 4, _PIN + 2)
        canvas.box(strip, canvas.theme.panel, _PIN)
        for (pin, is_taker), spot in zip(sorted(some), split_across(inset(strip, 2), *[REST] * len(some)), strict=True):
            draw_pin(canvas, spot.center, pin, spot.width - 4, is_taker)


def draw_grid(canvas: Canvas, cross: Cell | None = None) -> None:
    """The panel, the empty places, and the row and column numbers."""
    theme = canvas.theme
    row, column = (None, None) if cross is None else divmod(cross, SIZE)
    lefts = split(Rect(GRID.x - _MARGIN, GRID.y, _MARGIN, GRID.height), *[_TILE] * SIZE, gap=_PITCH - _TILE)
    tops = split_across(Rect(GRID.x, GRID.y - _MARGIN, GRID.width, _MARGIN), *[_TILE] * SIZE, gap=_PITCH - _TILE)
    canvas.box(FIELD, theme.panel, PANEL_RADIUS)
    if row is not None:
        canvas.box(
            inset(lefts[row], SMALL_GAP, 0).union(tile_rect(row, SIZE - 1)).inflate(GAP, GAP),
            theme.highlight,
            PANEL_RADIUS,
        )
    if column is not None:
        canvas.box(
            inset(tops[column], 0, SMALL_GAP).union(tile_rect(SIZE - 1, column)).inflate(GAP, GAP),
            theme.highlight,
            PANEL_RADIUS,
        )
    for cell in CELLS:
        is_crossed = cell // SIZE == row or cell % SIZE == column
        canvas.box(cell_rect(cell), mix(theme.hollow, theme.accent, 0.09 * is_crossed), _RADIUS)
    for margins, lit in (lefts, row), (tops, column):
        for index, rect in enumerate(margins):
            style, colour = (STRONG, theme.accent_text) if index == lit else (BODY, theme.quiet)
            canvas.text(str(index + 1), rect, style, colour, CENTRE)


def draw_card(canvas: Canvas) -> None:
    canvas.box(CARD.move(0, TINY_GAP), canvas.theme.shadow, PANEL_RADIUS)
    canvas.box(CARD, mix(canvas.theme.panel, canvas.theme.tile, 0.35), PANEL_RADIUS)


def _draw_tile(canvas: Canvas, tile: Tile, is_dim: bool = False) -> None:
    theme, turns = canvas.theme, ARROWS.index(tile.arrow)
    size = round(tile.size * 12) / 12  # a few sizes only, so that each is drawn once and remembered
    if not size:
        return
    rect = tile_rect(tile.row, tile.column).scale_by(size)
    face, ink = (theme.arrows[turns], theme.on_arrow) if tile.is_lit else (theme.tile, theme.arrows[turns])
    if is_dim and not tile.is_lit:
        face = mix(theme.tile, theme.panel, 0.55)
        ink = mix(ink, face, 0.62)
    elif not tile.is_lit:
        canvas.box(Rect(rect.x, rect.bottom + 3 - 2 * _RADIUS, rect.width, 2 * _RADIUS), theme.shadow, _RADIUS * size)
    canvas.box(rect, face, _RADIUS * size)
    canvas.icon("arrow", rect.center, 58 * size, ink, turns)


def draw_small_board(
    canvas: Canvas, rect: Rect, board: Board, marks: Marks | None = None, began: Mapping[Cell, Cell] | None = None
) -> None:
    """As large as fits in the middle of a rectangle."""
    small = canvas.shrunk(GRID, centred(rect.center, min(rect.size)))
    for cell in CELLS:
        small.box(cell_rect(cell), canvas.theme.hollow, _RADIUS)
    _draw_at_rest(small, board, began or {}, marks or Marks(), lambda tile: tile)


def _draw_badge(canvas: Canvas, cell: Cell, taps: int | None) -> None:
    """The taps that a win by this arrow takes, or a cross if it loses."""
    theme = canvas.theme
    badge = centred(inset(cell_rect(cell), GAP).bottomright, LINE)
    canvas.box(inset(badge, -TINY_GAP), theme.panel, PAD)
    if taps:
        canvas.box(badge, theme.good, PAD)
        canvas.text(str(taps), badge, LABEL, theme.on_arrow, CENTRE)
    else:
        canvas.icon("cross", badge.center, PAD, theme.bad)
