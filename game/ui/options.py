"""The options, which are remembered."""

from collections.abc import Callable
from functools import partial

from game.store import settings
from game.store.progress import Progress
from game.ui import keys
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import TITLE_ROW, draw_form, switch
from game.ui.kit.layout import inset
from game.ui.screen import Screen

_OPTIONS = (
    (settings.MUTED, keys.MUTE, "Mute", f"No sounds. {keys.MUTE} does this on every screen."),
    (settings.REDUCED_MOTION, keys.REDUCED_MOTION, "Reduced motion", "Arrows and cards go straight to their places."),
    (settings.LIGHT_THEME, keys.LIGHT_THEME, "Light theme", "Dark text on a pale page."),
    (settings.FULL_SCREEN, keys.FULL_SCREEN, "Full screen", f"{keys.FULL_SCREEN} does this on every screen."),
)


class OptionsScreen(Screen):
    title = "Options"

    def __init__(self, progress: Progress, close: Callable[[], None]) -> None:
        self._progress, self._close = progress, close

    def buttons(self) -> list[Button]:
        switches = [
            switch(index, key, self._progress[option], partial(self._progress.toggle, option))
            for index, (option, key, _, _) in enumerate(_OPTIONS)
        ]
        return switches + packed(inset(TITLE_ROW, 0, 7), Button("Close", keys.CLOSE, self._close))

    def draw(self, canvas: Canvas) -> None:
        draw_form(canvas, self.title, [(label, note) for _, _, label, note in _OPTIONS])
