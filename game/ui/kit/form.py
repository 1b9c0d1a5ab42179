"""A page of settings: rows with a label, a note and their buttons. It scrolls if there are more than fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.keys import Key
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, REST, SHEET, Rect, inset, split, split_across
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, STRONG, TITLE
from game.words import tr

TITLE_ROW, ROWS = split(inset(SHEET, 180, 0), BUTTON_HEIGHT, REST, gap=GAP)


class FormRow(NamedTuple):
    label: str
    note: str
    buttons: Sequence[Button]


def switch(key: Key, is_on: bool, flip: Callable[[], None]) -> Button:
    return Button(tr("On") if is_on else tr("Off"), key, flip, look="primary" if is_on else "plain")


class Form(ScrollList):
    def __init__(self, rect: Rect = ROWS, in_view: int = 6) -> None:
        super().__init__(rect, rect.height / in_view)
        self._rows: Sequence[FormRow] = ()

    def _parts(self, index: int) -> list[Rect]:
        """A row's words, and its buttons."""
        inside = inset(self.row_rect(index), 24, (self.row_height - BUTTON_HEIGHT) / 2)
        needed = sum(button.natural_width + 36 for button in self._rows[index].buttons)
        return split_across(inside, REST, max(needed, 140), gap=10)

    def place(self, rows: Sequence[FormRow]) -> list[Button]:
        """A button that is out of view is left as a key."""
        self._rows = rows
        self.resize(len(rows))
        for index, (_, _, buttons) in enumerate(rows):
            if buttons and self.rect.contains(place := self._parts(index)[1]):
                row(place, *buttons, gap=6)
        return [button for form_row in rows for button in form_row.buttons]

    def draw(self, canvas: Canvas, title: str) -> None:
        canvas.text(title, TITLE_ROW, TITLE, canvas.theme.text)
        for index, rect in self.rows(canvas):
            canvas.box(inset(rect, 0, GAP / 2), canvas.theme.panel, 18)
            upper, lower = split(inset(self._parts(index)[0], 0, -6), REST, REST)
            canvas.text(self._rows[index].label, upper, STRONG, canvas.theme.text)
            canvas.text(self._rows[index].note, lower, BODY, canvas.theme.quiet)
