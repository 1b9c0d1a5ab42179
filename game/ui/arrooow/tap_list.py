"""The list of taps beside the board: the player's own, or the solver's."""

from itertools import accumulate

from game.arrooow.board import Board, Cell, chain, tap
from game.common import counted
from game.ui.arrooow.commentary import where
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import TRANSPORT_ROW, Rect
from game.ui.kit.scroll import ScrollList
from game.ui.kit.theme import mix


class TapList(ScrollList):
    def __init__(self) -> None:
        super().__init__(Rect(TRANSPORT_ROW), 34)
        self._taps: list[tuple[Cell, int]] = []

    def fill(self, board: Board, cells: list[Cell], top: float) -> None:
        """List taps made from a board, in as many whole rows as fit below a height."""
        boards = accumulate(cells, tap, initial=board)
        self._taps = [(cell, len(chain(before, cell))) for cell, before in zip(cells, boards, strict=False)]
        self.rect.y, self.rect.height = top, (TRANSPORT_ROW.y - 6 - top) // self.row_height * self.row_height
        self.resize(len(cells))

    def draw(self, canvas: Canvas, current: int | None = None, losing_tap: int | None = None) -> None:
        """`current` is an index, and `losing_tap` a number from 1."""
        theme = canvas.theme
        for index, rect in self.rows(canvas):
            cell, removed = self._taps[index]
            ink, note = theme.quiet if current and index < current else theme.text, counted(removed, "arrow")
            if index == current:
                canvas.box(rect.inflate(0, -2), theme.highlight, 10)
                ink = theme.accent_text
            elif index + 1 == losing_tap:
                canvas.box(rect.inflate(0, -2), mix(theme.panel, theme.bad, 0.15), 10)
                ink, note = theme.bad, "lost it"
            aside = theme.quiet if ink == theme.text else ink
            canvas.text(str(index + 1), (rect.x + 30, rect.centery), 14, aside, "SemiBold", RIGHT)
            canvas.text(where(cell), (rect.x + 46, rect.centery), 15, ink)
            canvas.text(note, (rect.right - 12, rect.centery), 13.5, aside, align=RIGHT)
