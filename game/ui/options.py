"""The options, which are remembered."""

from functools import partial

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import draw_form, switch
from game.ui.kit.layout import Rect
from game.ui.screen import Overlay

# The name that each is saved under, its key, and what the screen says of it.
_OPTIONS = (
    ("muted", "m", "Mute", "No sounds. M does this on every screen."),
    ("reduced motion", "r", "Reduced motion", "Arrows and cards go straight to their places."),
    ("light theme", "l", "Light theme", "Dark text on a pale page."),
    ("full screen", "f11 f", "Full screen", "F11 does this on every screen."),
)


class OptionsScreen(Overlay):
    close_rect = Rect(764, 102, 136, 44)

    @property
    def title(self) -> str:
        return "Options"

    def buttons(self) -> list[Button]:
        return [
            switch(index, keys, self.services.is_on(option), partial(self.services.toggle, option))
            for index, (option, keys, _, _) in enumerate(_OPTIONS)
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_form(canvas, "Options", [(label, note) for _, _, label, note in _OPTIONS])
