"""Every pack in one list, however many there are: to go to one, or to add a board to one."""

from collections.abc import Callable, Hashable
from functools import partial

from game.arrooow.play.puzzle import board_lists
from game.arrooow.rules.board import Board
from game.arrooow.screens import keys
from game.arrooow.screens.name_screen import NameScreen
from game.arrooow.screens.pack_screen import PackScreen
from game.base.keys import CLOSE, PASTE, UNDO
from game.base.words import tr, trn
from game.play.puzzle import LevelList
from game.play.stages import OPEN
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, REST, SHEET, Point, inset, split, split_across
from game.ui.kit.scroll import Menu
from game.ui.kit.text import BODY, STRONG, TITLE
from game.ui.picker_screen import TABS, PickerScreen
from game.ui.screen import Screen

_HEAD, _PANEL, _FOOT = split(inset(SHEET, 140, 0), 46, REST, 40, gap=10)


def pack_buttons(context: Context, picker: PickerScreen) -> list[Button]:
    """What Arrooow adds to the picker."""

    def list_all() -> None:
        context.show(PackListScreen(context, picker.turn_to))

    found, shown = list(picker.lists), picker.shown
    at = found.index(shown.key)
    turning = packed(
        inset(TABS, 0, 4),
        Button(tr("Previous"), keys.LIST_BEFORE, partial(picker.turn_to, found[at - 1])),
        Button(tr("Next"), keys.LIST_AFTER, partial(picker.turn_to, found[(at + 1) % len(found)])),
        Button(tr("All {count} packs", count=len(found)), keys.ALL_PACKS, list_all),
        gap=6,
    )
    by_number = [Button("", keys.LIST.nth(index), partial(picker.turn_to, key)) for index, key in enumerate(found[:9])]
    change = Button(
        tr("Edit or export"), keys.CHANGE_PACK, lambda: context.show(PackScreen(context, shown.key, list_all))
    )
    return [*turning, *by_number, *[change] * shown.is_players, Button(tr("Paste boards"), PASTE, context.paste)]


def add_to_pack(context: Context, board: Board, name: str) -> None:
    """Ask which pack, and then by what name."""

    def ask_name(key: str) -> None:
        context.show(
            NameScreen(context, tr("Name this board"), name or context.packs.free_name(key), partial(add, key))
        )

    def add(key: str, name: str) -> None:
        context.packs.add_board(key, name, board)
        context.toast.show(tr("Added {name} to {pack}", name=name, pack=board_lists(context.progress)[key].name))

    context.show(PackListScreen(context, ask_name, is_adding=True))


class PackListScreen(Screen):
    def __init__(self, context: Context, on_choice: Callable[[str], None], is_adding: bool = False) -> None:
        self._context, self._on_choice, self._is_adding = context, on_choice, is_adding
        self.scroller = self._menu = Menu(inset(_PANEL, 14, 9), 48)
        self._lists: list[LevelList] = []

    @property
    def title(self) -> str:
        return tr("Add this board to a pack") if self._is_adding else tr("All packs")

    def enter(self) -> None:
        self._lists = [
            one for one in board_lists(self._context.progress).values() if one.is_players or not self._is_adding
        ]
        self._menu.resize(len(self._lists))

    def _choose(self, key: str) -> None:
        self._context.close(self)
        self._on_choice(key)

    def _new_pack(self) -> None:
        context, question = self._context, tr("Name the new pack")
        context.show(NameScreen(context, question, tr("My pack"), lambda name: self._choose(context.packs.make(name))))

    def _undo(self) -> None:
        key = self._context.packs.last_changed
        self._context.packs.undo()
        self.enter()
        self._menu.select(next((at for at, pack in enumerate(self._lists) if pack.key == key), 0))

    def buttons(self) -> list[Button]:
        undo = Button(tr("Undo"), UNDO, self._undo, self._context.packs.last_changed is not None, repeats=False)
        choose = partial(self._choose, self._lists[self._menu.selected].key)
        return packed(
            _FOOT,
            *([] if self._is_adding else [undo]),
            Button(tr("New pack"), keys.NEW_PACK, self._new_pack),
            Button(tr("Back"), CLOSE, self._context.back),
            Button(tr("Add it here") if self._is_adding else tr("Open"), OPEN, choose, look="primary"),
        )

    def press(self, key: str) -> None:
        self._menu.press(key)

    def point(self, at: Point) -> Hashable:
        return self._menu.point(at)

    def click(self, at: Point) -> None:
        if (index := self._menu.row_at(at)) is not None:
            self._choose(self._lists[index].key)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.text(self.title, _HEAD, TITLE, theme.text)
        canvas.box(_PANEL, theme.panel, 18)
        for index, rect in self._menu.rows(canvas):
            pack = self._lists[index]
            name, size, stars, star = split_across(inset(rect, GAP, 0), REST, 130, 80, 20, gap=6)
            canvas.text(pack.name, name, STRONG, theme.text)
            canvas.text(trn("{n} board", "{n} boards", len(pack.levels)), size, BODY, theme.quiet, RIGHT)
            canvas.text(
                f"{sum(self._context.progress.stars(board) for _, board in pack.levels):,}",
                stars,
                BODY,
                theme.quiet,
                RIGHT,
            )
            canvas.icon("star", star.center, 18, theme.accent)
