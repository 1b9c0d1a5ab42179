"""A page of settings: rows with a label, a note and a control."""

from collections.abc import Callable, Sequence

from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rect


def row_rect(index: int) -> Rect:
    return Rect(220, 160 + index * 104, 680, 92)


def control_rect(index: int) -> Rect:
    return Rect(756, row_rect(index).y + 24, 120, 44)


def switch(index: int, keys: str, is_on: bool, flip: Callable[[], None]) -> Button:
    return Button("On" if is_on else "Off", keys, flip, style="primary" if is_on else "plain", rect=control_rect(index))


def draw_form(canvas: Canvas, title: str, rows: Sequence[tuple[str, str]]) -> None:
    canvas.text(title, (row_rect(0).x, 120), 30, canvas.theme.text, "Bold")
    for index, (label, note) in enumerate(rows):
        rect = row_rect(index)
        canvas.box(rect, canvas.theme.panel, 18)
        canvas.text(label, (rect.x + 24, rect.y + 33), 18, canvas.theme.text, "SemiBold")
        canvas.text(note, (rect.x + 24, rect.y + 61), 14.5, canvas.theme.quiet)
