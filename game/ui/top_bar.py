"""The bar at the top of every page: the switch between the puzzles, and the links to screens."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import Rect

_SWITCH = Rect(40, 22, 312, 44)


class Link(NamedTuple):
    label: str
    key: str
    follow: Callable[[], None]
    is_current: bool


def draw_switch(canvas: Canvas) -> None:
    """The track that the tabs lie in."""
    canvas.box(_SWITCH, canvas.theme.panel, 22)
    canvas.text("Tab", (_SWITCH.right - 28, _SWITCH.centery), 12.5, canvas.theme.quiet, "SemiBold", CENTRE)


def top_buttons(puzzles: Sequence[Link], screens: Sequence[Link]) -> list[Button]:
    tabs = [
        Button(label, key, follow, style="current tab" if is_current else "tab", shown_key="")
        for label, key, follow, is_current in puzzles
    ]
    links = [
        Button(label, key, follow, style="current link" if is_current else "link")
        for label, key, follow, is_current in screens
    ]
    width = sum(link.natural_width + 22 for link in links)
    return row(Rect(44, 26, 256, 36), *tabs, gap=0, even=True) + row(Rect(1091 - width, 22, width, 46), *links, gap=0)
