"""The list of taps beside the board: the player's own, or the solver's."""

from collections.abc import Hashable
from itertools import accumulate

from game.arrooow.board import Cell, chain, tap
from game.common import counted
from game.play.board_attempt import BoardAttempt
from game.ui.arrooow.commentary import where
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, PANEL_ROW, REST, Rect, inset, split, split_across
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LABEL, NOTE
from game.ui.kit.theme import mix


class TapList(ScrollList):
    def __init__(self, panel: Rect) -> None:
        super().__init__(Rect(), 34)
        self._room = split(inset(panel, GAP, 0), PANEL_ROW.y - 6 - panel.y)[0]
        self._taps: list[tuple[Cell, int]] = []  # each with how many arrows it removes
        self._shown: Hashable = None

    def follow(self, attempt: BoardAttempt) -> None:
        """List the taps, in as many whole rows as fit under the remark, and scroll to the one that matters."""
        history, replay = attempt.history, attempt.replay
        if self._shown == (state := (tuple(history.moves), replay, attempt.is_stuck and attempt.losing_tap)):
            return
        self._shown = state
        board, cells = (history.positions[-1 - replay.done], replay.moves) if replay else (attempt.board, history.moves)
        boards = accumulate(cells, tap, initial=board)
        self._taps = [(cell, len(chain(before, cell))) for cell, before in zip(cells, boards, strict=False)]
        self.rect = split(self._room, 122 if not replay else 100 if attempt.rewound else 54, REST)[1]
        self.rect.height -= self.rect.height % self.row_height
        self.resize(len(cells))
        for index in (replay.done + 1, replay.done) if replay else (len(cells) - 1, (state[2] or len(cells)) - 1):
            self.reveal(index)

    def draw(self, canvas: Canvas, attempt: BoardAttempt) -> None:
        theme, current, losing_tap = canvas.theme, attempt.replay and attempt.replay.done, attempt.losing_tap
        for index, rect in self.rows(canvas):
            cell, removed = self._taps[index]
            ink, note = theme.quiet if current and index < current else theme.text, counted(removed, "arrow")
            if index == current:
                canvas.box(inset(rect, 0, 1), theme.highlight, 10)
                ink = theme.accent_text
            elif index + 1 == losing_tap:
                canvas.box(inset(rect, 0, 1), mix(theme.panel, theme.bad, 0.15), 10)
                ink, note = theme.bad, "lost it"
            aside = theme.quiet if ink == theme.text else ink
            number, words = split_across(inset(rect, GAP, 0), 18, REST, gap=16)
            canvas.text(str(index + 1), number, LABEL, aside, RIGHT)
            canvas.text(where(cell), words, BODY, ink)
            canvas.text(note, words, NOTE, aside, RIGHT)
