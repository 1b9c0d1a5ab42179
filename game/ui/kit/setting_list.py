"""A page of settings: rows with a label, a note and their buttons. It scrolls if there are more than fit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.base.keys import NO_KEY, Key
from game.base.words import tr
from game.ui.kit.button import Button, labelled, row, unlabelled
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    GAP,
    PAD,
    PANEL_RADIUS,
    REST,
    SHEET,
    TINY_GAP,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LARGE, NOTE, STRONG, TITLE

TITLE_ROW, ROWS = split(inset(SHEET, 180, 0), BUTTON_HEIGHT, REST, gap=GAP)
Value = TypeVar("Value")


class SettingRow(NamedTuple):
    label: str
    note: str
    buttons: Sequence[Button]


def switch(key: Key, is_on: bool, flip: Callable[[], None]) -> Button:
    if is_on:
        return Button(tr("On"), key, flip, look="chosen")
    return Button(tr("Off"), key, flip)


def chips(choices: Mapping[str, Value], chosen: object, key: Key, choose: Callable[[Value], None]) -> list[Button]:
    """A button for each label. The key is that of the one after the chosen one, so it goes through them all."""
    values = list(choices.values())
    after_chosen = values.index(chosen) + 1 if chosen in values else 0
    following = values[after_chosen % len(values)]
    buttons = []
    for label, value in choices.items():
        own_key = key if value == following else NO_KEY
        buttons.append(Button(label, own_key, partial(choose, value), look="chosen" if value == chosen else "plain"))
    return buttons


class SettingList(ScrollList):
    def __init__(self, rect: Rect = ROWS, in_view: int = 6) -> None:
        super().__init__(rect, rect.height / in_view)
        self._rows: Sequence[SettingRow] = ()

    def _parts(self, index: int) -> list[Rect]:
        """The room for a row's words, and for its buttons. If it has no label, the buttons have the whole row."""
        label, _, buttons = self._rows[index]
        inside = inset(self.row_rect(index), PAD, (self.row_height - BUTTON_HEIGHT) / 2)
        if not label:
            return [inside, inside]
        needed = sum(button.natural_width + 36 for button in labelled(buttons))  # with their margins
        return split_across(inside, REST, max(needed, 120), gap=GAP)

    def place(self, rows: Sequence[SettingRow]) -> list[Button]:
        """Keep the rows to be drawn, and give their buttons in their places. One that is out of view is only a key."""
        self._rows = rows
        self.resize(len(rows))
        placed = []
        for index, (_, _, buttons) in enumerate(rows):
            _, place = self._parts(index)
            if self.rect.contains(place):
                placed += row(place, *labelled(buttons)) + unlabelled(buttons)
            else:
                placed += buttons
        return placed

    def draw(self, canvas: Canvas, title: str = "") -> None:
        canvas.text(title, TITLE_ROW, TITLE, canvas.theme.text)
        for index, rect in self.rows(canvas):
            label, note, _ = self._rows[index]
            words, _ = self._parts(index)
            canvas.box(inset(rect, 0, TINY_GAP), canvas.theme.panel, PANEL_RADIUS)
            upper, lower = split(inset(words, 0, -TINY_GAP), REST, REST)
            canvas.text(label, upper if note else words, STRONG, canvas.theme.text)
            canvas.text(note, lower, BODY if self.rect.width > 600 else NOTE, canvas.theme.quiet)


class NumberField:
    """A number that is typed or stepped. The first digit typed replaces it."""

    def __init__(self, highest: int, change: Callable[[int], None], refuse: Callable[[str], None]) -> None:
        self._highest = highest
        self._change = change
        self._refuse = refuse
        self._typed = ""

    def set(self, value: int) -> None:
        self._typed = ""
        self._change(value)

    def type(self, digit: str) -> None:
        if 1 <= int(self._typed + digit) <= self._highest:
            self._typed += digit
            self._change(int(self._typed))
        else:
            self._typed = ""
            self._refuse(tr("Type a number from 1 to {highest}.", highest=f"{self._highest:,}"))

    def erase(self, value: int) -> None:
        """Take off the last digit. A single digit stays until the next replaces it."""
        self._typed = str(value)[:-1]
        self._change(int(self._typed or value))

    def buttons(self, value: int, erase: Key) -> list[Button]:
        return [
            Button("‹", NO_KEY, partial(self.set, value - 1), value > 1, text=LARGE, repeats=True),
            Button(str(value), NO_KEY, partial(self.set, value), look="chosen", text=LARGE, other_label="0000"),
            Button("›", NO_KEY, partial(self.set, value + 1), value < self._highest, text=LARGE, repeats=True),
            Button("", erase, partial(self.erase, value), repeats=True),
        ]
