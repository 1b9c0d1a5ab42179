"""Asking for a name."""

from collections.abc import Callable

from game.arrooow.notation import LONGEST_NAME, tidy_name
from game.common import InputError
from game.ui import keys
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BUTTON_HEIGHT, REST, SHEET, Point, centred, inset, split
from game.ui.kit.text import BODY, HEADING
from game.ui.kit.text_box import TextBox
from game.ui.screen import Screen
from game.words import tr

_CARD = centred(SHEET.move(0, -60).center, 640, 250)
_TITLE, _BOX, _FAULT, _ACTIONS = split(inset(_CARD, 28, 24), 56, 52, REST, BUTTON_HEIGHT)


class NameScreen(Screen):
    takes_text = True
    box: TextBox

    def __init__(self, question: str, name: str, done: Callable[[str], None], cancel: Callable[[], None]) -> None:
        """`done` may refuse the name with InputError."""
        self._question, self._done, self._cancel = question, done, cancel
        self.box, self._fault = TextBox(_BOX, LONGEST_NAME, name), ""

    @property
    def title(self) -> str:
        return self._question

    def _try(self, action: Callable[[], None]) -> bool:
        try:
            self._fault = ""
            action()
        except InputError as error:
            self._fault = str(error)
        return True

    def type(self, press: Press) -> bool:
        return self.box.takes(press) and self._try(lambda: self.box.press(press))

    def paste(self, text: str) -> bool:
        return self._try(lambda: self.box.insert(text.strip()))

    def buttons(self) -> list[Button]:
        name = tidy_name(self.box.text)
        done = Button(tr("Done"), keys.ACCEPT, lambda: self._try(lambda: self._done(name)), bool(name), "primary")
        return packed(_ACTIONS, Button(tr("Cancel"), keys.CLOSE, self._cancel), done, padding=20)

    def click(self, at: Point) -> None:
        if _BOX.collidepoint(at):
            self.box.click(at)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_CARD, canvas.theme.panel, 22)
        canvas.text(self._question, _TITLE, HEADING, canvas.theme.text)
        self.box.draw(canvas, is_faulty=bool(self._fault))
        canvas.text(self._fault, _FAULT, BODY, canvas.theme.bad)
