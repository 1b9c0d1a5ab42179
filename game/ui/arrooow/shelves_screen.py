"""Every shelf in one list, however many there are: to go to one, or to add a board to one."""

from collections.abc import Callable, Hashable
from functools import partial

from game.play.library import Library
from game.play.shelves import Shelf, shelves
from game.store.progress import Progress
from game.ui.arrooow import keys
from game.ui.keys import CLOSE, UNDO
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import GAP, REST, SHEET, Point, inset, split, split_across
from game.ui.kit.menu import Menu
from game.ui.kit.text import BODY, STRONG, TITLE
from game.ui.screen import Screen
from game.words import tr, trn

_HEAD, _PANEL, _FOOT = split(inset(SHEET, 140, 0), 46, REST, 40, gap=10)


class ShelvesScreen(Screen):
    def __init__(
        self,
        progress: Progress,
        library: Library,
        choose: Callable[[str], None],
        new_pack: Callable[[], None],
        back: Callable[[], None],
        is_adding: bool = False,
    ) -> None:
        self._progress, self._library, self._is_adding = progress, library, is_adding
        self._choose, self._new_pack, self._back = choose, new_pack, back
        self.scroller = self._menu = Menu(inset(_PANEL, 14, 9), 48)
        self._shelves: list[Shelf] = []

    @property
    def title(self) -> str:
        return tr("Add this board to a pack") if self._is_adding else tr("All packs")

    def enter(self) -> None:
        self._shelves = [shelf for shelf in shelves(self._progress).values() if shelf.is_players or not self._is_adding]
        self._menu.resize(len(self._shelves))

    def _undo(self) -> None:
        key = self._library.last_changed
        self._library.undo()
        self.enter()
        self._menu.select(next((at for at, shelf in enumerate(self._shelves) if shelf.key == key), 0))

    def buttons(self) -> list[Button]:
        undo = Button(tr("Undo"), UNDO, self._undo, self._library.last_changed is not None, repeats=False)
        choose = partial(self._choose, self._shelves[self._menu.selected].key)
        return packed(
            _FOOT,
            *([] if self._is_adding else [undo]),
            Button(tr("New pack"), keys.NEW_PACK, self._new_pack),
            Button(tr("Back"), CLOSE, self._back),
            Button(tr("Add it here") if self._is_adding else tr("Open"), keys.OPEN, choose, look="primary"),
        )

    def press(self, key: str) -> None:
        self._menu.press(key)

    def point(self, at: Point) -> Hashable:
        return self._menu.point(at)

    def click(self, at: Point) -> None:
        if (index := self._menu.row_at(at)) is not None:
            self._choose(self._shelves[index].key)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.text(self.title, _HEAD, TITLE, theme.text)
        canvas.box(_PANEL, theme.panel, 18)
        for index, rect in self._menu.rows(canvas):
            shelf = self._shelves[index]
            name, size, stars, star = split_across(inset(rect, GAP, 0), REST, 130, 80, 20, gap=6)
            canvas.text(shelf.name, name, STRONG, theme.text)
            canvas.text(trn("{n} board", "{n} boards", len(shelf.boards)), size, BODY, theme.quiet, RIGHT)
            canvas.text(
                f"{sum(self._progress.stars(board) for _, board in shelf.boards):,}", stars, BODY, theme.quiet, RIGHT
            )
            canvas.icon("star", star.center, 18, theme.accent)
