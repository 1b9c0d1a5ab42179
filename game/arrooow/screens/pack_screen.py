"""Changing a pack, or My boards: names, order, removal and export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.arrooow.play.packs import BoardList
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import CLEARED
from game.arrooow.rules.reading.notation import Pack, written
from game.arrooow.screens import keys
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.name_screen import NameScreen
from game.arrooow.screens.tiles import draw_small_board
from game.base.files import write_new
from game.base.keys import CLOSE, COPY, UNDO
from game.base.words import tr, trn
from game.play.puzzle import MINE
from game.store.progress import documents_folder
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    MAIN_ROW,
    PAD,
    PANEL,
    PANEL_RADIUS,
    REST,
    SMALL_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import draw_heading
from game.ui.kit.scroll import Menu
from game.ui.kit.text import LABEL, LARGE, STRONG
from game.ui.screen import Screen

_LIST, _BOARD_ROW = split(inset(FIELD, PAD), REST, BUTTON_HEIGHT, gap=SMALL_GAP)
_PICTURE, _PACK_ROW = split(inset(PANEL, GAP), REST, BUTTON_HEIGHT, gap=GAP)


def board_puzzle(context: Context) -> BoardPuzzle:
    return context.find(BoardStages).puzzle


def draw_how_to_add(canvas: Canvas, rect: Rect) -> None:
    how = tr("Nothing here yet. To add a board, press {key} in the Editor or in any game.", key=keys.ADD)
    canvas.paragraph(how, centred(rect.center, 440, 100), LARGE, canvas.theme.quiet, CENTRE)


class PackScreen(Screen):
    keys = (keys.CHOOSE,)

    def __init__(self, context: Context, key: str, on_removal: Callable[[], None]) -> None:
        self._context = context
        self._key = key
        self._on_removal = on_removal
        self._packs = board_puzzle(context).packs
        self._menu = Menu(_LIST, _LIST.height / 10)
        self.scroller = self._menu
        self._pack = self._packs.pack(key) or Pack("", [])

    @property
    def title(self) -> str:
        return tr("Editing {pack}", pack=self._pack.name)

    def refresh(self) -> None:
        if pack := self._packs.pack(self._key):
            self._pack = pack
            self._menu.resize(len(pack.boards))
        else:  # The pack has been removed.
            self._context.back()
            self._on_removal()

    def _ask(self, question: str, name: str, done: Callable[[str], None]) -> None:
        self._context.show(NameScreen(self._context, question, name, done))

    def _move(self, by: int) -> None:
        self._packs.move_board(self._key, self._menu.selected, self._menu.selected + by)
        self._menu.select(self._menu.selected + by)

    def _rename_board(self) -> None:
        rename = partial(self._packs.rename_board, self._key, self._menu.selected)
        self._ask(tr("Name this board"), self._pack.boards[self._menu.selected].name, rename)

    def _remove_board(self) -> None:
        name, _ = BoardList(self._key, self._pack.name, self._pack.boards).labels(self._menu.selected)
        self._packs.remove_board(self._key, self._menu.selected)
        self._tell_removed(name)

    def _rename_pack(self) -> None:
        self._ask(tr("Name this pack"), self._pack.name, partial(self._packs.rename, self._key))

    def _remove_pack(self) -> None:
        self._packs.remove(self._key)
        self._tell_removed(self._pack.name)

    def _tell_removed(self, name: str) -> None:
        self._context.toast.show(tr("Removed {name}. {key} brings it back.", name=name, key=UNDO))

    def _copy(self) -> None:
        self._context.copy(written(self._pack), tr("Copied the pack"))

    def _save(self) -> None:
        def tell(path: Path) -> None:
            self._context.toast.show(tr("Saved as {path}", path=path))

        write = partial(write_new, documents_folder(), self._pack.name, ".txt", written(self._pack))
        self._context.workers.reader.ask(self, write, tell)

    def buttons(self) -> list[Button]:
        has_boards = bool(self._pack.boards)
        is_pack = self._key != MINE
        selected = self._menu.selected
        last = len(self._pack.boards) - 1
        of_board = [
            Button(tr("Rename"), keys.RENAME, self._rename_board, has_boards),
            Button(tr("Earlier"), keys.EARLIER, partial(self._move, -1), selected > 0, repeats=True),
            Button(tr("Later"), keys.LATER, partial(self._move, 1), selected < last, repeats=True),
            Button(tr("Remove"), keys.REMOVE, self._remove_board, has_boards),
        ]
        of_pack = [
            Button(tr("Rename pack"), keys.RENAME_PACK, self._rename_pack, is_pack),
            Button(tr("Remove pack"), keys.REMOVE_PACK, self._remove_pack, is_pack),
        ]
        exports = [
            Button(tr("Copy as text"), COPY, self._copy, has_boards),
            Button(tr("Save a file"), keys.SAVE, self._save, has_boards),
        ]
        bottom = [
            Button(tr("Undo"), UNDO, self._packs.undo, self._packs.last_changed == self._key),
            Button(tr("Done"), CLOSE, self._context.back, look="primary"),
        ]
        return (
            row(_BOARD_ROW, *of_board) + row(_PACK_ROW, *of_pack) + row(MAIN_ROW, *exports) + row(BOTTOM_ROW, *bottom)
        )

    def press(self, key: str) -> None:
        self._menu.press(key)

    def click(self, at: Point) -> None:
        index = self._menu.row_at(at)
        if index is not None:
            self._menu.select(index)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        pack = BoardList(self._key, self._pack.name, self._pack.boards)
        draw_heading(canvas, pack.name, trn("{n} board", "{n} boards", len(pack.levels)))
        canvas.box(FIELD, theme.panel, PANEL_RADIUS)
        canvas.box(PANEL, theme.panel, PANEL_RADIUS)
        selected = self._pack.boards[self._menu.selected].board if pack.levels else CLEARED
        draw_small_board(canvas, _PICTURE, Grid(), selected)
        if not pack.levels:
            draw_how_to_add(canvas, _LIST)
        for index, rect in self._menu.rows(canvas):
            number, name = split_across(inset(rect, GAP, 0), BUTTON_HEIGHT, REST, gap=PAD)
            canvas.text(str(index + 1), number, LABEL, theme.quiet, RIGHT)
            label, _ = pack.labels(index)
            canvas.text(label, name, STRONG, theme.text)
