"""The small board that shows where the rest will land, beside the one that is being played."""

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import Cell, chain, landings, tap
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Line, Look, Marks
from game.arrooow.screens.tiles import draw_small_board
from game.base.words import tr
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import PAD, PANEL_RADIUS, REST, ROW, SMALL_GAP, Rect, inset, split
from game.ui.kit.text import BODY


def draw_preview(canvas: Canvas, room: Rect, attempt: BoardAttempt, cell: Cell) -> None:
    """The board after a tap, with the ties that it keeps. An arrow that it parts from its tie is lit.

    Where there is no tap the picture stays, but dim, so that the panel does not flash as the pointer moves.
    """
    position = attempt.history.position
    taken = chain(position, cell)
    grid = Grid(attempt.level)
    rows = len(grid.rows)
    size = min(room.height - SMALL_GAP - ROW - PAD, rows * 52)
    if size < rows * 17:
        return
    card, _ = split(room, SMALL_GAP + ROW + size + PAD, REST)
    _, words, picture = split(inset(card, PAD, 0), SMALL_GAP, ROW, size)
    canvas.box(card, canvas.theme.panel, PANEL_RADIUS)
    if len(taken) < 2:
        caption = tr("This arrow has nothing to take") if taken else tr("No arrow here")
        canvas.text(caption, words, BODY, canvas.theme.quiet, CENTRE)
        draw_small_board(canvas, picture, grid, position, Marks(others=Look.DIM))
        return
    lands_at = landings(position, taken)
    ties = attempt.ties
    kept = [Line(lands_at[one], lands_at[other]) for one, other in ties.on_board() if {one, other} <= lands_at.keys()]
    parted = [lands_at[arrow] for pair in ties.broken_by(cell) for arrow in pair if arrow in lands_at]
    if parted:
        caption = tr("This tap would part two tied arrows")
    elif lands_at:
        caption = tr("This tap takes {count}, and leaves", count=len(taken))
    else:
        caption = tr("This tap takes them all")
    canvas.text(caption, words, BODY, canvas.theme.quiet, CENTRE)
    marks = Marks(looks=dict.fromkeys(parted, Look.LIT), lines=kept)
    draw_small_board(canvas, picture, grid, tap(position, cell), marks)
