"""The solver's taps, listed beside the board while it plays."""

from itertools import accumulate

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import Cell, chain, tap
from game.arrooow.screens.commentary import where
from game.base.words import trn
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    GAP,
    PAD,
    PANEL_ROW,
    RADIUS,
    REST,
    ROW,
    SMALL_GAP,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LABEL, NOTE


class SolverList(ScrollList):
    def __init__(self, attempt: BoardAttempt) -> None:
        super().__init__(Rect(), ROW)
        self._attempt, self._shown = attempt, tuple[object, ...]()
        self._taps: list[tuple[Cell, int]] = []  # each with how many arrows it removes
        self.first = 0  # how many taps had been made before the solver's

    def follow(self, panel: Rect, top: float) -> None:
        """In as many whole rows as fit under the message, scrolled to the tap that comes next."""
        history, replay = self._attempt.history, self._attempt.replay
        cells, done = (replay.moves, replay.done) if replay else ([], 0)
        if self._shown != (state := (replay, done, top)):
            self._shown, self.first = state, len(history.moves) - done
            boards = accumulate(cells, tap, initial=history.positions[self.first])
            self._taps = [(cell, len(chain(before, cell))) for cell, before in zip(cells, boards, strict=False)]
            self.rect = split(inset(panel, GAP, 0), top - GAP, REST, panel.bottom - PANEL_ROW.y + SMALL_GAP)[1]
            self.rect.height -= self.rect.height % ROW
            self.resize(len(cells))
            for index in done + 1, done:
                self.reveal(index)

    def click(self, at: Point) -> None:
        """Go to where that tap is about to be made. If the game is there already, make it."""
        if (replay := self._attempt.replay) and (index := self.row_at(at)) is not None:
            replay.step(index - replay.done or 1)

    def draw(self, canvas: Canvas) -> None:
        theme, done = canvas.theme, self._attempt.replay.done if self._attempt.replay else 0
        for index, rect in self.rows(canvas):
            cell, removed = self._taps[index]
            ink = theme.quiet if index < done else theme.accent_text if index == done else theme.text
            aside = ink if index == done else theme.quiet
            if index == done:
                canvas.box(inset(rect, 0, 1), theme.highlight, RADIUS)
            number, words = split_across(inset(rect, GAP, 0), PAD, REST, gap=GAP)
            canvas.text(str(self.first + index + 1), number, LABEL, aside, RIGHT)
            canvas.text(where(cell), words, BODY, ink)
            canvas.text(trn("{n} arrow", "{n} arrows", removed), words, NOTE, aside, RIGHT)
