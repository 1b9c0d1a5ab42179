"""The bar at the top of every screen: the switch between the puzzles, the links, the options and the help."""

from collections.abc import Callable
from functools import partial

from game.base import keys
from game.base.keys import NO_KEY, Key
from game.base.words import tr
from game.play.mode import Link
from game.ui.context import Context
from game.ui.help import HELP, HelpScreen
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import LEFT, Canvas
from game.ui.kit.layout import PAD, REST, TINY_GAP, TOP_BAR, inset, split_across
from game.ui.options import OptionsScreen
from game.ui.screen import Screen
from game.ui.tab import Destination, Tab

_SWITCH, _LINKS = split_across(TOP_BAR, 250, REST, gap=PAD)


def draw_switch(canvas: Canvas) -> None:
    """The track that the tabs lie in."""
    canvas.box(_SWITCH, canvas.theme.panel, TOP_BAR.height)


def _uncover(context: Context) -> None:
    """Close the options or the help, if either is open."""
    if isinstance(context.screen, OptionsScreen | HelpScreen):
        context.back()


def _switch(context: Context, tab: Tab) -> None:
    _uncover(context)
    context.switch(tab)
    tab.enter()


def _follow(context: Context, destination: Destination) -> None:
    context.tab.close_all()
    if destination.follow_link:
        destination.follow_link()
    else:
        context.go_to(type(destination.owner))


def _tab_button(context: Context, tab: Tab) -> Button:
    if tab is context.tab:
        return Button(tab.label, NO_KEY, tab.enter, look="current tab")
    return Button(tab.label, keys.OTHER_PUZZLE, partial(_switch, context, tab), look="tab")


def _link(context: Context, link: Link, follow: Callable[[], None]) -> Button:
    is_lit = link == context.tab.link
    return Button(tr(link.label), Key((link.key,)), follow, look="current link" if is_lit else "link")


def _cover(context: Context, link: Link, make: Callable[[], Screen]) -> Button:
    """The link to the options or the help. Each leaves the screen under it as it was, and its key closes it again."""

    def toggle() -> None:
        was_open = context.screen.link == link
        _uncover(context)
        if not was_open:
            context.show(make())

    return _link(context, link, toggle)


def top_buttons(context: Context) -> list[Button]:
    tabs = [_tab_button(context, tab) for tab in context.tabs]
    links = [_link(context, one.link, partial(_follow, context, one)) for one in context.tab.destinations]
    covers = (
        _cover(context, OptionsScreen.link, partial(OptionsScreen, context)),
        _cover(context, HELP, context.tab.help),
    )
    return [
        *row(inset(_SWITCH, TINY_GAP), *tabs, gap=0, even=True),
        *packed(_LINKS, *links, gap=0, align=LEFT),
        *packed(_LINKS, *covers, gap=0),
    ]
