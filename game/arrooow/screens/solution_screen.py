"""A solution of the editor's board, one large tap at a time."""

from functools import partial

from game.arrooow.play.draft import SolutionSteps
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, place, tap
from game.arrooow.screens import commentary, keys
from game.arrooow.screens.board_view import BoardView, draw_small_board
from game.arrooow.screens.marks import Marks
from game.base.keys import CLOSE, COPY, WATCH
from game.base.words import tr, trn
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    GAP,
    LINE,
    MAIN_ROW,
    PANEL,
    PANEL_RADIUS,
    RADIUS,
    REST,
    ROW,
    SMALL_GAP,
    Point,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_heading, draw_panel
from game.ui.kit.text import BODY, NOTE, TextStyle
from game.ui.screen import Screen

_PLACE, _CAPTION, _AFTER = split(inset(PANEL, GAP), 124, ROW, REST)
_NUMBER = TextStyle(72, "Bold")  # to be read from arm's length, beside a phone


class SolutionScreen(Screen):
    def __init__(self, context: Context, board: Board, name: str) -> None:
        self._context, self._name, self._view = context, name, BoardView(context)
        self.steps = SolutionSteps(board, context.workers.solver, partial(context.close, self))
        self._view.show(board)
        context.find(BoardStages).puzzle.stars.note_help(board)

    @property
    def title(self) -> str:
        return commentary.title(self._name, self.steps.history.position)

    def _copy(self) -> None:
        lines = (f"{number}. {commentary.where(cell)}" for number, cell in enumerate(self.steps.taps, 1))
        self._context.copy("\n".join(lines), tr("Copied the taps"))

    def leave(self) -> None:
        self.steps.close()

    def buttons(self) -> list[Button]:
        steps = self.steps
        other = Button(tr("First found"), WATCH, partial(steps.choose, False))
        if not steps.is_shortest:
            other = Button(tr("Shortest"), keys.SHORTEST, partial(steps.choose, True))
        before = Button(tr("Previous tap"), keys.TAP_BEFORE, partial(steps.step, -1), steps.history.can_undo)
        onward = Button(tr("Next tap"), keys.NEXT_TAP, partial(steps.step, 1), steps.next_tap is not None, "primary")
        copy = Button(tr("Copy"), COPY, self._copy, bool(steps.taps))
        return row(MAIN_ROW, before, onward, even=True) + row(
            BOTTOM_ROW, Button(tr("Editor"), CLOSE, self._context.back), other, copy
        )

    def click(self, at: Point) -> None:
        if FIELD.collidepoint(at):
            self.steps.step(1)

    def refresh(self) -> None:
        self._view.follow(self.steps.history, 2)

    @property
    def needs_time(self) -> bool:
        return self._view.needs_time

    def advance(self, seconds: float) -> None:
        self._view.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        theme, steps, cell = canvas.theme, self.steps, self.steps.next_tap
        self._view.draw(canvas, Marks(chain=cell, cross=cell, cursor=cell))
        kind = tr("A shortest solution") if steps.is_shortest else tr("The first solution of the depth-first search")
        if cell is None:
            done = PanelMessage(
                tr("Cleared"), trn("That took {n} tap.", "That took {n} taps.", len(steps.taps)), "good"
            )
            draw_heading(canvas, self._name, kind)
            draw_panel(canvas, PANEL, done if steps.taps else commentary.searching())
            return
        draw_heading(canvas, tr("Tap {number} of {all}", number=steps.history.done + 1, all=len(steps.taps)), kind)
        canvas.box(PANEL, theme.panel, PANEL_RADIUS)
        for rect, word, number in zip(
            split_across(_PLACE, REST, REST, gap=GAP), (tr("Row"), tr("Column")), place(cell), strict=True
        ):
            canvas.box(rect, theme.highlight, RADIUS)
            above, below = split(inset(rect, SMALL_GAP), LINE, REST)
            canvas.text(word, above, BODY, theme.text, CENTRE)
            canvas.text(str(number), below, _NUMBER, theme.accent_text, CENTRE)
        canvas.text(tr("The board should then look like this"), _CAPTION, NOTE, theme.quiet, CENTRE)
        draw_small_board(canvas, _AFTER, tap(steps.history.position, cell))
