"""The bar at the top of every page: the switch between the puzzles, and the links to places."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import keys
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import NO_KEY
from game.ui.kit.layout import REST, TOP_BAR, inset, split_across
from game.ui.kit.text import SMALL

_SWITCH, _LINKS = split_across(TOP_BAR, 290, REST, gap=8)
_TABS, _TAB_KEY = split_across(inset(_SWITCH, 4), REST, 48)
_PADDING = 11


class Link(NamedTuple):
    label: str
    follow: Callable[[], None]
    is_current: bool


def draw_switch(canvas: Canvas) -> None:
    """The track that the tabs lie in."""
    canvas.box(_SWITCH, canvas.theme.panel, 22)
    canvas.text(str(keys.OTHER_PUZZLE), _TAB_KEY, SMALL, canvas.theme.quiet, CENTRE)


def top_buttons(puzzles: Sequence[Link], places: Sequence[Link], options: Link, help: Link) -> list[Button]:
    tabs = [
        Button(label, NO_KEY, follow, look="current tab")
        if is_current
        else Button(label, keys.OTHER_PUZZLE, follow, look="tab", shows_key=False)
        for label, follow, is_current in puzzles
    ]
    keyed = [
        *((link, keys.PLACES.nth(at)) for at, link in enumerate(places)),
        (options, keys.OPTIONS),
        (help, keys.HELP),
    ]
    links = [
        Button(link.label, key, link.follow, look="current link" if link.is_current else "link") for link, key in keyed
    ]
    return row(_TABS, *tabs, gap=0, even=True) + packed(_LINKS.move(_PADDING, 0), *links, gap=0, padding=_PADDING)
