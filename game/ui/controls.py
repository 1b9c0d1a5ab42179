"""The controls that a game of either puzzle has: undo, redo, restart, and the solver's playback."""

from functools import partial
from typing import Any

from game.play.attempt import Attempt
from game.play.playback import Playback
from game.ui import keys
from game.ui.kit.button import Button, Look, row
from game.ui.kit.layout import Rect
from game.ui.kit.text import LARGE, dotted


def history_buttons(attempt: Attempt[Any, Any, Any]) -> list[Button]:
    return [
        Button("Undo", keys.UNDO, attempt.undo, attempt.history.can_undo),
        Button("Redo", keys.REDO, attempt.redo, attempt.history.can_redo),
        Button("Restart", keys.RESTART, attempt.restart, attempt.can_restart),
    ]


def playback_buttons(rect: Rect, playback: Playback, look: Look = "plain") -> list[Button]:
    more, (label, other) = not playback.finished, ("Play", "Pause") if playback.paused else ("Pause", "Play")
    return row(
        rect,
        Button(label, keys.PAUSE, playback.toggle, more, look, other_label=other),
        Button("Back", keys.STEP_BACK, partial(playback.step, -1), playback.done > 0, look),
        Button("Step", keys.STEP_ON, partial(playback.step, 1), more, look),
        Button("−", keys.SLOWER, partial(playback.change_speed, -1), look=look, text=LARGE, shows_key=False),
        Button("+", keys.FASTER, partial(playback.change_speed, 1), look=look, text=LARGE, shows_key=False),
        gap=6,
    )


def playback_note(playback: Playback) -> str:
    """`3 of 10 · 2× speed`."""
    return dotted(f"{min(playback.done + 1, playback.length)} of {playback.length}", f"{playback.speed:g}× speed")
