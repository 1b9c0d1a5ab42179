"""The list of taps beside the board: the player's own, with any that are undone, or the solver's."""

from collections.abc import Hashable
from itertools import accumulate

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import Cell, chain, tap
from game.arrooow.screens.commentary import where
from game.base.words import tr, trn
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, PANEL_ROW, REST, Point, Rect, inset, split, split_across
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LABEL, NOTE
from game.ui.kit.theme import mix

MESSAGE_HEIGHT = 124  # the most that a panel's message takes


class TapList(ScrollList):
    def __init__(self, panel: Rect, attempt: BoardAttempt) -> None:
        super().__init__(Rect(), 34)
        self._room, self._attempt = inset(panel, GAP, 0), attempt
        self.taps: list[tuple[Cell, int]] = []  # each with how many arrows it removes
        self._shown: Hashable = None

    def follow(self) -> None:
        """List the taps, in as many whole rows as fit under the message, and scroll to the one that matters."""
        attempt, history, replay = self._attempt, self._attempt.history, self._attempt.replay
        cells, lost = replay.moves if replay else history.moves + history.undone, attempt.losing_tap
        self._next = replay.done if replay else len(history.moves)  # the index of the tap that comes next
        self._lost, self._is_replay = lost, replay is not None
        if self._shown == (state := (tuple(cells), self._next, replay, lost)):
            return
        self._shown = state
        boards = accumulate(cells, tap, initial=history.positions[-1 - self._next])
        self.taps = [(cell, len(chain(before, cell))) for cell, before in zip(cells, boards, strict=False)]
        top = MESSAGE_HEIGHT if not replay else 100 if attempt.rewound else 54
        self.rect = split(self._room, top, REST, self._room.bottom - PANEL_ROW.y + 6 if replay else 6)[1]
        self.rect.height -= self.rect.height % self.row_height
        self.resize(len(cells))
        for index in self._next + 1, lost - 1 if lost else self._next:
            self.reveal(index)

    def click(self, at: Point) -> None:
        """Go to where that tap is about to be made. If the game is there already, make it."""
        if (index := self.row_at(at)) is not None:
            (self._attempt.replay or self._attempt).step(index - self._next or 1)

    def draw(self, canvas: Canvas) -> None:
        theme, is_replay, losing_tap = canvas.theme, self._is_replay, self._lost
        for index, rect in self.rows(canvas):
            cell, removed = self.taps[index]
            ink, note = (
                theme.quiet if (index < self._next) == is_replay else theme.text,
                trn("{n} arrow", "{n} arrows", removed),
            )
            if index == self._next and is_replay:
                canvas.box(inset(rect, 0, 1), theme.highlight, 10)
                ink = theme.accent_text
            elif index + 1 == losing_tap:
                canvas.box(inset(rect, 0, 1), mix(theme.panel, theme.bad, 0.15), 10)
                ink, note = theme.bad, tr("the mistake")
            elif index >= self._next and not is_replay:
                note = tr("undone")
            aside = theme.quiet if ink == theme.text else ink
            number, words = split_across(inset(rect, GAP, 0), 18, REST, gap=16)
            canvas.text(str(index + 1), number, LABEL, aside, RIGHT)
            canvas.text(where(cell), words, BODY, ink)
            canvas.text(note, words, NOTE, aside, RIGHT)
