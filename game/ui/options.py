"""The options, which are remembered."""

from collections.abc import Callable
from functools import partial

from game.store import settings
from game.store.progress import Progress
from game.ui import keys
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import TITLE_ROW, control_rect, draw_form, switch
from game.ui.kit.keys import Key
from game.ui.kit.layout import inset
from game.ui.screen import Screen
from game.words import LANGUAGES, phrase, spoken, tr

_OPTIONS = (
    (settings.MUTED, keys.MUTE, phrase("Mute"), phrase("No sounds. {key} does this on every screen.")),
    (
        settings.REDUCED_MOTION,
        keys.REDUCED_MOTION,
        phrase("Reduced motion"),
        phrase("Arrows and cards go straight to their places."),
    ),
    (settings.LIGHT_THEME, keys.LIGHT_THEME, phrase("Light theme"), phrase("Dark text on a pale page.")),
    (settings.FULL_SCREEN, keys.FULL_SCREEN, phrase("Full screen"), phrase("{key} does this on every screen.")),
)
_PREVIEWS = {"lessons": phrase("Lessons"), "always": phrase("Always"), "never": phrase("Never")}


class OptionsScreen(Screen):
    def __init__(self, progress: Progress, close: Callable[[], None]) -> None:
        self._progress, self._close = progress, close

    @property
    def title(self) -> str:
        return tr("Options")

    def _choice(
        self, row: int, key: Key, setting: settings.Setting[str], chosen: str, labels: dict[str, str]
    ) -> Button:
        """It goes on to the next of some choices."""
        following = [*labels, *labels][[*labels].index(chosen) + 1]
        return Button(
            labels[chosen], key, partial(self._progress.__setitem__, setting, following), rect=control_rect(row)
        )

    def buttons(self) -> list[Button]:
        progress, previews = self._progress, {name: tr(label) for name, label in _PREVIEWS.items()}
        return [
            *(
                switch(row, key, progress[option], partial(progress.toggle, option))
                for row, (option, key, _, _) in enumerate(_OPTIONS)
            ),
            self._choice(len(_OPTIONS), keys.PREVIEW, settings.PREVIEW, progress[settings.PREVIEW], previews),
            self._choice(len(_OPTIONS) + 1, keys.LANGUAGE, settings.LANGUAGE, spoken(), LANGUAGES),
            *packed(inset(TITLE_ROW, 0, 7), Button(tr("Close"), keys.CLOSE, self._close)),
        ]

    def draw(self, canvas: Canvas) -> None:
        rows = [(tr(label), tr(note, key=key)) for _, key, label, note in _OPTIONS]
        rows.append((tr("Preview"), tr("Pointing at an arrow shows where the rest will land.")))
        draw_form(canvas, self.title, [*rows, (tr("Language"), ", ".join(LANGUAGES.values()))])
