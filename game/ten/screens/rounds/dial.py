"""A clock that can be read across a room: a ring of lamps that go out one by one, round the time that is left."""

import math

from game.ten.play.run import Run
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import Rect
from game.ui.kit.text import TextStyle

_LAMPS = 30


def draw_dial(canvas: Canvas, room: Rect, run: Run, seconds_left: float, full_seconds: int) -> None:
    """The dial is as tall as its room, and in the middle of it."""
    theme = canvas.theme
    lamp = room.height * 0.082
    reach = (room.height - lamp) / 2
    seconds_in_ring = max(full_seconds, seconds_left)  # so that it is never more than full
    lamps_lit = math.ceil(_LAMPS * seconds_left / seconds_in_ring)
    lit = theme.bad if run.is_nearly_up else theme.accent_text
    for index in range(_LAMPS):
        angle = math.tau * (index + 1) / _LAMPS  # clockwise, so that the lamp at the top is the last
        middle = room.centerx + reach * math.sin(angle), room.centery - reach * math.cos(angle)
        is_lit = index >= _LAMPS - lamps_lit
        canvas.icon("lamp", middle, lamp, lit if is_lit else theme.tile)
    ink = theme.bad if run.is_nearly_up else theme.text
    canvas.text(run.clock, room, TextStyle(room.height * 0.31, "Bold"), ink, CENTRE)
