"""The solver's taps, listed beside the board while it plays."""

from typing import NamedTuple

from game.arrooow.rules.board import Board, Cell, chain, tap
from game.arrooow.screens.commentary import where
from game.base.words import trn
from game.play.history import History
from game.play.playback import Replay
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, PAD, RADIUS, REST, ROW, Point, Rect, inset, split_across
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LABEL, NOTE


class _Row(NamedTuple):
    number: int  # counting the player's taps before the solver's
    cell: Cell
    removed: int


def _rows(history: History[Board, Cell], replay: Replay[Cell]) -> list[_Row]:
    before = len(history.moves) - replay.done
    position = history.positions[before]
    rows = []
    for number, cell in enumerate(replay.moves, before + 1):
        rows.append(_Row(number, cell, len(chain(position, cell))))
        position = tap(position, cell)
    return rows


class SolverList(ScrollList):
    def __init__(self) -> None:
        super().__init__(Rect(), ROW)
        self._replay: Replay[Cell] | None = None
        self._rows: list[_Row] = []
        self._lit: int | None = None

    @property
    def taps_before(self) -> int:
        """How many taps the player had made when the solver began."""
        return self._rows[0].number - 1 if self._rows else 0

    def follow(self, history: History[Board, Cell], replay: Replay[Cell] | None, lit: int, room: Rect) -> None:
        """List a replay's taps, in as many whole rows as fit. The list scrolls only when another tap is lit."""
        self.rect = Rect(room.topleft, (room.width, room.height - room.height % ROW))
        if replay is not self._replay:
            self._replay = replay
            self._rows = _rows(history, replay) if replay else []
            self._lit = None
        self.resize(len(self._rows))
        if lit != self._lit:
            self._lit = lit
            # The next tap is shown too, but the lit one is revealed last, in case there is room for only one.
            self.reveal(min(lit + 1, self.count - 1))
            self.reveal(min(lit, self.count - 1))

    def as_text(self) -> str:
        return "\n".join(f"{row.number}. {where(row.cell)}" for row in self._rows)

    def click(self, at: Point) -> None:
        """Go to where that tap is about to be made. If the game is there already, make it."""
        index = self.row_at(at)
        if self._replay and index is not None:
            taps_away = index - self._replay.done
            self._replay.step(taps_away or 1)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for index, rect in self.rows(canvas):
            row = self._rows[index]
            ink = theme.quiet if index < (self._lit or 0) else theme.text
            aside = theme.quiet
            if index == self._lit:
                canvas.box(inset(rect, 0, 1), theme.highlight, RADIUS)
                ink = aside = theme.accent_text
            number, words = split_across(inset(rect, GAP, 0), PAD, REST, gap=GAP)
            canvas.text(str(row.number), number, LABEL, aside, RIGHT)
            canvas.text(where(row.cell), words, BODY, ink)
            canvas.text(trn("{n} arrow", "{n} arrows", row.removed), words, NOTE, aside, RIGHT)
