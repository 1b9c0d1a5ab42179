"""A page of settings: rows with a label, a note and a control."""

from collections.abc import Callable, Sequence

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Key
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, REST, SHEET, Rect, inset, split, split_across
from game.ui.kit.text import BODY, STRONG, TITLE
from game.words import tr

TITLE_ROW, *ROWS = split(inset(SHEET, 180, 2), 54, *[REST] * 6, gap=GAP)


def control_rect(index: int) -> Rect:
    return split_across(inset(ROWS[index], 24, (ROWS[index].height - BUTTON_HEIGHT) / 2), REST, 140)[1]


def switch(index: int, key: Key, is_on: bool, flip: Callable[[], None]) -> Button:
    return Button(
        tr("On") if is_on else tr("Off"), key, flip, look="primary" if is_on else "plain", rect=control_rect(index)
    )


def draw_form(canvas: Canvas, title: str, rows: Sequence[tuple[str, str]]) -> None:
    canvas.text(title, TITLE_ROW, TITLE, canvas.theme.text)
    for rect, (label, note) in zip(ROWS, rows, strict=False):
        canvas.box(rect, canvas.theme.panel, 18)
        upper, lower = split(split_across(inset(rect, 24, 13), REST, 150)[0], REST, REST)
        canvas.text(label, upper, STRONG, canvas.theme.text)
        canvas.text(note, lower, BODY, canvas.theme.quiet)
