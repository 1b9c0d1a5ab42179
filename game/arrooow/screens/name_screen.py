"""Asking for a name."""

from collections.abc import Callable
from functools import partial

from game.arrooow.rules.reading.notation import LONGEST_NAME, tidy_name
from game.base import keys
from game.base.common import InputError
from game.base.words import tr
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import BUTTON_HEIGHT, PAD, PANEL_RADIUS, REST, SHEET, Point, centred, inset, split
from game.ui.kit.text import BODY, HEADING
from game.ui.kit.text_box import TextBox
from game.ui.screen import Screen

_CARD = centred(SHEET.move(0, -60).center, 640, 250)
_TITLE, _BOX, _FAULT, _ACTIONS = split(inset(_CARD, 28, PAD), 56, 52, REST, BUTTON_HEIGHT)


class NameScreen(Screen):
    takes_text = True
    box: TextBox

    def __init__(self, context: Context, question: str, name: str, done: Callable[[str], None]) -> None:
        """`done` may refuse the name with InputError."""
        self._context = context
        self._question = question
        self._done = done
        self._fault = ""
        self.box = TextBox(_BOX, LONGEST_NAME, name)

    @property
    def title(self) -> str:
        return self._question

    def _try(self, action: Callable[[], None]) -> None:
        """Run an action. If it is refused, the cause is shown under the box."""
        self._fault = ""
        try:
            action()
        except InputError as error:
            self._fault = str(error)

    def type(self, press: Press) -> bool:
        if not self.box.takes(press):
            return False
        self._try(partial(self.box.press, press))
        return True

    def _paste(self) -> None:
        self.box.insert(self._context.clipboard().strip())

    def _accept(self) -> None:
        self._done(tidy_name(self.box.text))
        self._context.close(self)

    def buttons(self) -> list[Button]:
        has_name = bool(tidy_name(self.box.text))
        cancel = Button(tr("Cancel"), keys.CLOSE, self._context.back)
        done = Button(tr("Done"), keys.ACCEPT, partial(self._try, self._accept), has_name, "primary")
        paste = Button("", keys.PASTE, partial(self._try, self._paste))
        return [*packed(_ACTIONS, cancel, done, padding=PAD), paste]

    def click(self, at: Point) -> None:
        if _BOX.collidepoint(at):
            self.box.click(at)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_CARD, canvas.theme.panel, PANEL_RADIUS)
        canvas.text(self._question, _TITLE, HEADING, canvas.theme.text)
        self.box.draw(canvas, is_faulty=bool(self._fault))
        canvas.text(self._fault, _FAULT, BODY, canvas.theme.bad)
