"""A solution of the editor's board, one large tap at a time."""

from collections.abc import Callable
from functools import partial

from game.arrooow.board import place, tap
from game.play.following import Following
from game.ui.arrooow import commentary, keys
from game.ui.arrooow.board_view import BoardView, Marks, draw_small_board
from game.ui.feedback import Feedback
from game.ui.keys import CLOSE, COPY, WATCH
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BOTTOM_ROW, FIELD, GAP, MAIN_ROW, PANEL, REST, Point, inset, split, split_across
from game.ui.kit.parts import Remark, draw_heading, draw_panel
from game.ui.kit.text import BODY, NOTE, TextStyle
from game.ui.screen import Screen
from game.words import tr, trn

_PLACE, _CAPTION, _AFTER = split(inset(PANEL, GAP), 124, 34, REST)
_NUMBER = TextStyle(72, "Bold")  # to be read from arm's length, beside a phone


class FollowScreen(Screen):
    def __init__(self, following: Following, name: str, feedback: Feedback, back: Callable[[], None]) -> None:
        self.following, self._name, self._feedback, self._back = following, name, feedback, back
        self._view = BoardView(feedback)
        self._view.show(following.history.start)

    @property
    def title(self) -> str:
        return commentary.title(self._name, self.following.history.position)

    def _copy(self) -> None:
        lines = (f"{number}. {commentary.where(cell)}" for number, cell in enumerate(self.following.taps, 1))
        self._feedback.copy("\n".join(lines), tr("Copied the taps"))

    def _close(self) -> None:
        self.following.close()
        self._back()

    def buttons(self) -> list[Button]:
        following = self.following
        other = Button(tr("DFS taps"), WATCH, partial(following.choose, False))
        if not following.is_shortest:
            other = Button(tr("Shortest"), keys.SHORTEST, partial(following.choose, True))
        before = Button(tr("Tap before"), keys.TAP_BEFORE, partial(following.step, -1), following.history.can_undo)
        onward = Button(
            tr("Next tap"), keys.NEXT_TAP, partial(following.step, 1), following.next_tap is not None, "primary"
        )
        copy = Button(tr("Copy"), COPY, self._copy, bool(following.taps))
        return row(MAIN_ROW, before, onward, even=True) + row(
            BOTTOM_ROW, Button(tr("Editor"), CLOSE, self._close), other, copy
        )

    def click(self, at: Point) -> None:
        if FIELD.collidepoint(at):
            self.following.step(1)

    def update(self, seconds: float) -> bool:
        return self._view.update(seconds) | self._view.follow(self.following.history, 2)

    def draw(self, canvas: Canvas) -> None:
        theme, following, cell = canvas.theme, self.following, self.following.next_tap
        self._view.draw(canvas, Marks(chain=cell, cross=cell, cursor=cell))
        kind = (
            tr("A shortest solution") if following.is_shortest else tr("The first solution of the depth-first search")
        )
        if cell is None:
            done = Remark(tr("Cleared"), trn("That took {n} tap.", "That took {n} taps.", len(following.taps)), "good")
            draw_heading(canvas, self._name, kind)
            draw_panel(canvas, PANEL, done if following.taps else commentary.searching())
            return
        draw_heading(
            canvas, tr("Tap {number} of {all}", number=following.history.done + 1, all=len(following.taps)), kind
        )
        canvas.box(PANEL, theme.panel, 18)
        for rect, word, number in zip(
            split_across(_PLACE, REST, REST, gap=GAP), (tr("Row"), tr("Column")), place(cell), strict=True
        ):
            canvas.box(rect, theme.highlight, 14)
            above, below = split(inset(rect, 8), 26, REST)
            canvas.text(word, above, BODY, theme.text, CENTRE)
            canvas.text(str(number), below, _NUMBER, theme.accent_text, CENTRE)
        canvas.text(tr("The board should then look like this"), _CAPTION, NOTE, theme.quiet, CENTRE)
        draw_small_board(canvas, _AFTER, tap(following.history.position, cell))
