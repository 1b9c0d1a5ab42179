"""Waiting for a worker. A short wait shows nothing, and a long one has a bar and a button to stop it."""

from collections.abc import Hashable

from game.base import keys
from game.base.words import tr
from game.play.worker import Worker
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, REST, Rect, inset, split_across
from game.ui.kit.text import BODY

_THICKNESS = 10


class Wait:
    def __init__(self, worker: Worker, topic: Hashable, line: Rect) -> None:
        """The bar and the button share the line."""
        self._worker = worker
        self._topic = topic
        track, self._percent_rect, self._button_rect = split_across(line, REST, 44, 110, gap=GAP)
        self._track = inset(track, 0, (track.height - _THICKNESS) / 2)
        self._seconds = 0.0
        self._share_done = 0.0  # as it was when time last passed, since the worker changes it at any time
        self.was_stopped = False  # by the player, and nothing has been asked for since

    @property
    def is_on(self) -> bool:
        return self._worker.is_open(self._topic)

    @property
    def _is_long(self) -> bool:
        return self.is_on and self._seconds >= 1

    def refresh(self) -> None:
        if self.is_on:
            self.was_stopped = False
        else:
            self._seconds = 0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._share_done = self._worker.share_done(self._topic)

    def _stop(self) -> None:
        self._worker.drop(self._topic)
        self.was_stopped = True

    def buttons(self) -> list[Button]:
        if not self._is_long:
            return []
        return row(self._button_rect, Button(tr("Stop"), keys.CLOSE, self._stop))

    def draw(self, canvas: Canvas) -> None:
        if not self._is_long:
            return
        theme = canvas.theme
        done, _ = split_across(self._track, max(self._share_done * self._track.width, _THICKNESS), REST)
        canvas.box(self._track, theme.tile, _THICKNESS / 2)
        canvas.box(done, theme.accent, _THICKNESS / 2)
        canvas.text(f"{self._share_done:.0%}", self._percent_rect, BODY, theme.quiet, RIGHT)
