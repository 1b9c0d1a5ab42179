"""The options, which are remembered."""

from collections.abc import Callable
from functools import partial

from game.store import settings
from game.store.progress import Progress
from game.ui import keys
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import TITLE_ROW, control_rect, draw_form, switch
from game.ui.kit.layout import inset
from game.ui.screen import Screen

_OPTIONS = (
    (settings.MUTED, keys.MUTE, "Mute", f"No sounds. {keys.MUTE} does this on every screen."),
    (settings.REDUCED_MOTION, keys.REDUCED_MOTION, "Reduced motion", "Arrows and cards go straight to their places."),
    (settings.LIGHT_THEME, keys.LIGHT_THEME, "Light theme", "Dark text on a pale page."),
    (settings.FULL_SCREEN, keys.FULL_SCREEN, "Full screen", f"{keys.FULL_SCREEN} does this on every screen."),
)
_PREVIEW = "Preview", "Pointing at an arrow shows where the rest will land."


class OptionsScreen(Screen):
    title = "Options"

    def __init__(self, progress: Progress, close: Callable[[], None]) -> None:
        self._progress, self._close = progress, close

    def buttons(self) -> list[Button]:
        switches = [
            switch(index, key, self._progress[option], partial(self._progress.toggle, option))
            for index, (option, key, _, _) in enumerate(_OPTIONS)
        ]
        preview, choices = self._progress[settings.PREVIEW], settings.PREVIEWS
        turn = partial(self._progress.__setitem__, settings.PREVIEW, choices[choices.index(preview) - 2])
        switches.append(Button(preview.title(), keys.PREVIEW, turn, rect=control_rect(len(_OPTIONS))))
        return switches + packed(inset(TITLE_ROW, 0, 7), Button("Close", keys.CLOSE, self._close))

    def draw(self, canvas: Canvas) -> None:
        draw_form(canvas, self.title, [*((label, note) for _, _, label, note in _OPTIONS), _PREVIEW])
