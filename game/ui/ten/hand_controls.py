"""What the mode of Play adds to its screen, and what it shows while there is no hand."""

from collections.abc import Callable
from functools import partial

from game.play.hand_modes import HandMode
from game.ten.difficulty import DIFFICULTIES
from game.ui.feedback import Feedback
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import NO_KEY
from game.ui.kit.layout import MAIN_ROW
from game.ui.kit.parts import CHOICES, UNDER_CHOICES, Remark, draw_heading, draw_panel
from game.ui.kit.text import SMALL
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.table_view import TableView, draw_felt


class HandControls:
    panel = UNDER_CHOICES

    def __init__(self, mode: HandMode, enter_own: Callable[[], None]) -> None:
        self.mode, self._enter_own = mode, enter_own

    def onward(self) -> Button:
        """What comes after every way has been found."""
        return Button("Next hand", keys.ONWARD, self.mode.deal, look="primary")

    def buttons(self) -> list[Button]:
        mode, at = self.mode, DIFFICULTIES.index(self.mode.difficulty)
        choices = [Button(name.title(), NO_KEY, partial(mode.choose, name), text=SMALL) for name in DIFFICULTIES]
        choices[at].look, choices[(at + 1) % len(choices)].key = "chosen", keys.DIFFICULTY
        own = Button("My own cards", keys.OWN_CARDS, self._enter_own)
        return row(CHOICES, *choices, gap=4, even=True) + row(MAIN_ROW, Button("New hand", keys.DEAL, mode.deal), own)


class NoHandScreen(Screen):
    title = "No hand"

    def __init__(self, controls: HandControls, feedback: Feedback) -> None:
        self._controls, self._view = controls, TableView(feedback)

    def buttons(self) -> list[Button]:
        return self._controls.buttons()

    def draw(self, canvas: Canvas) -> None:
        mode = self._controls.mode
        draw_felt(canvas, "")
        self._view.draw(canvas)
        draw_heading(canvas, f"Make {mode.rules.target}", "")
        none = Remark(f"No hand makes {mode.rules.target}", "Choose another target in Variants.", "bad")
        draw_panel(canvas, self._controls.panel, Remark("Dealing…") if mode.is_dealing else none)
