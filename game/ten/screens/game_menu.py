"""The menu of games, which opens from the title at the top of the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.base.keys import CLOSE, NO_KEY
from game.base.words import tr
from game.ten.rules.hand import Rules
from game.ten.screens import keys
from game.ten.screens.rules_screen import game_chips, named_games
from game.ten.screens.table_view import TITLE
from game.ui.context import Context
from game.ui.kit.button import Button, draw_button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, PANEL_RADIUS, REST, SMALL_GAP, Point, Rect, centred, inset, split
from game.ui.screen import Screen

_HANDLE = centred((TITLE.right + 24, TITLE.centery), 40)


def game_menu(
    context: Context, rules: Rules, choose: Callable[[Rules], None], others: Sequence[Button] = ()
) -> list[Button]:
    """The button beside the title that opens the menu. What is in the menu keeps its key while that is closed."""
    entries = [*game_chips(named_games(), rules, choose), *others]

    def show() -> None:
        context.show(GameMenu(context, entries))

    handle = Button("", NO_KEY, show, look="felt", rect=_HANDLE, icon="menu", note=tr("Choose the game"))
    return [handle, Button("", NO_KEY, show, look="bare", rect=TITLE), *entries]


class GameMenu(Screen):
    keys = (keys.GAME,)

    def __init__(self, context: Context, entries: Sequence[Button]) -> None:
        self._context = context
        self._behind = context.screen
        self._buttons_behind = [button for button in self._behind.buttons() if button.is_shown]
        self._entries = entries
        self._rect = Rect(0, 0, 260, len(entries) * (BUTTON_HEIGHT + SMALL_GAP) - SMALL_GAP + 2 * GAP)
        self._rect.midtop = TITLE.midbottom

    @property
    def title(self) -> str:
        return self._behind.title

    def _choose(self, entry: Button) -> None:
        self._context.back()
        entry.use()

    def buttons(self) -> list[Button]:
        places = split(inset(self._rect, GAP), *[REST] * len(self._entries), gap=SMALL_GAP)
        buttons = [Button("", CLOSE, self._context.back)]
        for entry, place in zip(self._entries, places, strict=True):
            buttons += row(place, replace(entry, action=partial(self._choose, entry)))
        return buttons

    def click(self, at: Point) -> None:
        self._context.back()

    def draw(self, canvas: Canvas) -> None:
        self._behind.draw(canvas)
        for button in self._buttons_behind:
            draw_button(canvas, button, hovered=False)
        canvas.box(self._rect, canvas.theme.panel, PANEL_RADIUS)
