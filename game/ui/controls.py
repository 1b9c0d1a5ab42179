"""The controls that a game of either puzzle has: undo, redo, restart, and the solver's playback."""

from functools import partial
from typing import Any

from game.play.attempt import Attempt
from game.play.board_modes import EndlessMode
from game.play.hand_modes import DealtMode
from game.play.playback import Playback
from game.ui import keys
from game.ui.kit.button import Button, Look, row
from game.ui.kit.layout import Rect
from game.ui.kit.text import LARGE, dotted
from game.words import tr


def history_buttons(attempt: Attempt[Any, Any, Any]) -> list[Button]:
    """A held key stops at a restart, and a fresh press crosses it."""
    history = attempt.history
    return [
        Button(tr("Undo"), keys.UNDO, attempt.undo, history.can_undo, repeats=not history.is_after_restart),
        Button(tr("Redo"), keys.REDO, attempt.redo, history.can_redo, repeats=bool(history.undone)),
        Button(tr("Restart"), keys.RESTART, attempt.restart, attempt.can_restart),
    ]


def bring_back_button(mode: EndlessMode | DealtMode) -> list[Button]:
    """What takes the place of Undo just after a game has been thrown away."""
    return [Button(tr("Go back"), keys.UNDO, mode.bring_back, repeats=False)] if mode.can_bring_back else []


def playback_buttons(rect: Rect, playback: Playback, look: Look = "plain") -> list[Button]:
    more, (label, other) = (
        not playback.finished,
        (tr("Resume"), tr("Pause")) if playback.paused else (tr("Pause"), tr("Resume")),
    )
    return row(
        rect,
        Button(label, keys.PAUSE, playback.toggle, more, look, other_label=other),
        Button(tr("Back"), keys.STEP_BACK, partial(playback.step, -1), playback.done > 0, look),
        Button(tr("Step"), keys.STEP_ON, partial(playback.step, 1), more, look),
        Button("−", keys.SLOWER, partial(playback.change_speed, -1), look=look, text=LARGE, shows_key=False),
        Button("+", keys.FASTER, partial(playback.change_speed, 1), look=look, text=LARGE, shows_key=False),
        gap=6,
    )


def playback_note(playback: Playback) -> str:
    """`3 of 10 · 2× speed`."""
    return dotted(
        tr("{number} of {all}", number=min(playback.done + 1, playback.length), all=playback.length),
        tr("{speed}× speed", speed=f"{playback.speed:g}"),
    )
