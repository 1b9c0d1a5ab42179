"""Every pack in one list, however many there are: to go to one, or to add a board to one."""

from collections.abc import Callable
from functools import partial

from game.arrooow.rules.board import Board
from game.arrooow.screens import keys
from game.arrooow.screens.name_screen import NameScreen
from game.arrooow.screens.pack_screen import board_puzzle
from game.base.keys import CLOSE, UNDO
from game.base.words import tr, trn
from game.play.puzzle import LevelList
from game.play.stages import OPEN
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    GAP,
    ICON,
    PANEL_RADIUS,
    REST,
    SHEET,
    SMALL_GAP,
    Point,
    inset,
    split,
    split_across,
)
from game.ui.kit.scroll import Menu
from game.ui.kit.text import BODY, STRONG, TITLE
from game.ui.screen import Screen

_HEAD, _PANEL, _FOOT = split(inset(SHEET, 140, 0), BUTTON_HEIGHT, REST, BUTTON_HEIGHT, gap=GAP)


def add_to_pack(context: Context, board: Board, name: str) -> None:
    """Ask which pack, and then by what name."""
    puzzle = board_puzzle(context)

    def ask_name(key: str) -> None:
        offered = name or puzzle.packs.free_name(key)
        context.show(NameScreen(context, tr("Name this board"), offered, partial(add, key)))

    def add(key: str, name: str) -> None:
        puzzle.packs.add_board(key, name, board)
        context.toast.show(tr("Added {name} to {pack}", name=name, pack=puzzle.lists()[key].name))

    context.show(PackListScreen(context, ask_name, is_adding=True))


class PackListScreen(Screen):
    keys = (keys.CHOOSE,)

    def __init__(self, context: Context, on_choice: Callable[[str], None], is_adding: bool = False) -> None:
        self._context = context
        self._on_choice = on_choice
        self._is_adding = is_adding
        self._puzzle = board_puzzle(context)
        self._lists: list[LevelList[Board]] = []
        self._stars: list[int] = []  # of each of those
        self._menu = Menu(inset(_PANEL, GAP, GAP), BUTTON_HEIGHT)
        self.scroller = self._menu

    @property
    def title(self) -> str:
        return tr("Add this board to a pack") if self._is_adding else tr("All packs")

    def enter(self) -> None:
        self._lists = [one for one in self._puzzle.lists().values() if one.is_players or not self._is_adding]
        self._stars = [self._stars_of(one) for one in self._lists]
        self._menu.resize(len(self._lists))

    def _stars_of(self, pack: LevelList[Board]) -> int:
        return sum(self._puzzle.stars.won_in(pack.stars_key, board) for _, board in pack.levels)

    def _choose(self, key: str) -> None:
        self._context.close(self)
        self._on_choice(key)

    def _new_pack(self) -> None:
        def make(name: str) -> None:
            self._choose(self._puzzle.packs.make(name))

        self._context.show(NameScreen(self._context, tr("Name the new pack"), tr("My pack"), make))

    def _undo(self) -> None:
        key = self._puzzle.packs.last_changed
        self._puzzle.packs.undo()
        self.enter()
        self._menu.select(next((at for at, pack in enumerate(self._lists) if pack.key == key), 0))

    def buttons(self) -> list[Button]:
        choose = partial(self._choose, self._lists[self._menu.selected].key)
        new = Button(tr("New pack"), keys.NEW_PACK, self._new_pack)
        back = Button(tr("Back"), CLOSE, self._context.back)
        if self._is_adding:
            return packed(_FOOT, new, back, Button(tr("Add it here"), OPEN, choose, look="primary"))
        undo = Button(tr("Undo"), UNDO, self._undo, self._puzzle.packs.last_changed is not None)
        return packed(_FOOT, undo, new, back, Button(tr("Open"), OPEN, choose, look="primary"))

    def press(self, key: str) -> None:
        self._menu.press(key)

    def point(self, at: Point) -> None:
        self._menu.point(at)

    def click(self, at: Point) -> None:
        index = self._menu.row_at(at)
        if index is not None:
            self._choose(self._lists[index].key)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.text(self.title, _HEAD, TITLE, theme.text)
        canvas.box(_PANEL, theme.panel, PANEL_RADIUS)
        for index, rect in self._menu.rows(canvas):
            pack = self._lists[index]
            name, size, stars, star = split_across(inset(rect, GAP, 0), REST, 130, 80, ICON, gap=SMALL_GAP)
            canvas.text(pack.name, name, STRONG, theme.text)
            canvas.text(trn("{n} board", "{n} boards", len(pack.levels)), size, BODY, theme.quiet, RIGHT)
            canvas.text(f"{self._stars[index]:,}", stars, BODY, theme.quiet, RIGHT)
            canvas.icon("star", star.center, ICON, theme.accent)
