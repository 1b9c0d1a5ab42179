"""A question about the save, which takes the whole window until it is answered."""

from collections.abc import Callable

from game.base.keys import CLOSE, QUIT_ANYWAY, WITHOUT_SAVING
from game.base.words import joined, tr
from game.store.savefile import SaveFile
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, PAD, PAGE, PANEL_RADIUS, REST, centred, inset, split
from game.ui.kit.text import HEADING, LARGE
from game.ui.screen import Screen

_CARD = centred(PAGE.center, 680, 290)
_TITLE, _WORDS, _ACTIONS = split(inset(_CARD, 32, PAD), 56, REST, BUTTON_HEIGHT)


class Dialog(Screen):
    def __init__(self, title: str, words: str, *buttons: Button) -> None:
        self._title = title
        self._words = words
        self._buttons = packed(_ACTIONS, *buttons, padding=PAD)

    @property
    def title(self) -> str:
        return self._title

    def buttons(self) -> list[Button]:
        return self._buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_CARD, canvas.theme.panel, PANEL_RADIUS)
        canvas.text(self._title, _TITLE, HEADING, canvas.theme.text)
        canvas.paragraph(self._words, _WORDS, LARGE, canvas.theme.quiet)


def waiting_for_save(give_up: Callable[[], None]) -> Dialog:
    words = tr("Another program is using your save. The game will open as soon as that program lets go of it.")
    return Dialog(tr("Waiting for your save"), words, Button(tr("Play without saving"), WITHOUT_SAVING, give_up))


def before_quitting(file: SaveFile, stay: Callable[[], None], leave: Callable[[], None]) -> Dialog:
    kinds = ", ".join(tr(kind) for kind in file.unsaved)
    lost = tr("If you quit now, you lose the latest changes to these: {kinds}.", kinds=kinds)
    quit_anyway = Button(tr("Quit anyway"), QUIT_ANYWAY, leave)
    keep_playing = Button(tr("Keep playing"), CLOSE, stay, look="primary")
    return Dialog(tr("Not everything is saved"), joined(lost, file.trouble), quit_anyway, keep_playing)
