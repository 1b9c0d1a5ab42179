"""The picker: thumbnails and stars, for one shelf at a time."""

from collections.abc import Callable, Hashable
from functools import partial

from game.arrooow.board import ARROWS, Board
from game.arrooow.campaign import stages
from game.common import counted
from game.ui.arrooow.motion import resting
from game.ui.arrooow.shelves import MINE, STAGES, Shelf, shelves
from game.ui.kit import art
from game.ui.kit.button import Button, Style, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import PAGE, Point, Rect
from game.ui.kit.parts import dotted, draw_stars
from game.ui.kit.scroll import ScrollList
from game.ui.screen import Screen
from game.ui.services import Services

_ACROSS = 10
_GRID = Rect(40, 138, 1040, 520)
_FOOT = Rect(40, 668, 1040, 38)
_THUMBNAIL = Rect(0, 0, 65, 65)
_MOVES = {"left": -1, "right": 1, "up": -_ACROSS, "down": _ACROSS, "pageup": -4 * _ACROSS, "pagedown": 4 * _ACROSS}
_MOVES |= {"home": -1_000_000, "end": 1_000_000}


class Picker(Screen):
    def __init__(
        self,
        services: Services,
        play: Callable[[Shelf, int], None],
        paste: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self._play, self._paste, self._back = play, paste, back
        self.scroller = self._rows = ScrollList(_GRID, 130)
        self._thumbnails: dict[Hashable, Canvas] = {}
        self.turn_to(STAGES)

    @property
    def title(self) -> str:
        return self.shelf.name

    def enter(self) -> None:
        self.turn_to(self.shelf.key, self._focus)

    def turn_to(self, key: str, focus: int = 0) -> None:
        found = shelves(self.services.progress)
        self.shelf = found.get(key, found[STAGES])
        self._stars = sum(self.services.progress.stars(board) for _, board in self.shelf.boards)
        self._rows.resize(-(-len(self.shelf.boards) // _ACROSS))
        self._move_focus(focus)

    def _move_focus(self, index: int) -> None:
        self._focus = max(min(index, len(self.shelf.boards) - 1), 0)
        self._is_removal_armed = False
        self._rows.reveal(self._focus // _ACROSS)

    def _remove(self) -> None:
        """The first press asks, and the second removes."""
        if not self._is_removal_armed:
            self._is_removal_armed = True
        elif self.shelf.key == MINE:
            self.services.progress.remove_board(self.shelf.boards[self._focus][1])
            self.enter()
        else:
            self.services.progress.remove_pack(self.shelf.key)
            self.turn_to(STAGES)

    def _tabs(self) -> list[Button]:
        """Three shelves at most: this one, and those either side of it."""
        found = list(shelves(self.services.progress).values())
        at = [shelf.key for shelf in found].index(self.shelf.key)
        first = max(min(at - 1, len(found) - 3), 0)
        tabs = []
        for index, shelf in enumerate(found[first : first + 3], first):
            label = art.fitted(shelf.name, 14, "SemiBold", 108)
            turn = {at - 1: "[ shift+left", at + 1: "] shift+right"}.get(index, "")
            keys = f"{index + 1} {turn}" if index < 9 else turn
            style: Style = "chosen" if index == at else "plain"
            tabs.append(Button(label, keys, partial(self.turn_to, shelf.key), style=style, size=14))
        return row(Rect(910 - 158 * len(tabs), 92, 158 * len(tabs), 38), *tabs, gap=6, even=True)

    def _remove_button(self) -> Button:
        style: Style = "primary" if self._is_removal_armed else "plain"
        if self.shelf.key == MINE:  # above its board, so that the pointer crosses no other on the way
            card = self._card(self._focus)
            label, size, rect = ("Sure?" if self._is_removal_armed else "Remove", 12, Rect(card.x, card.y - 25, 95, 23))
            rect = rect if _GRID.contains(rect) else Rect()
        else:
            label, size = "Really remove?" if self._is_removal_armed else "Remove pack", 14
            rect = Rect(598, _FOOT.y, 178, _FOOT.height)
        return Button(label, "delete", self._remove, style=style, rect=rect, size=size)

    def buttons(self) -> list[Button]:
        foot = (Button("Paste boards", "ctrl+v", self._paste, size=14), Button("Back", "escape", self._back, size=14))
        removal = [self._remove_button()] if self.shelf.key != STAGES and self.shelf.boards else []
        return [*self._tabs(), *removal, *row(Rect(784, _FOOT.y, 296, _FOOT.height), *foot)]

    def press(self, key: str) -> None:
        if key in _MOVES:
            self._move_focus(self._focus + _MOVES[key])
        elif key in ("enter", "space") and self.shelf.boards:
            self._play(self.shelf, self._focus)

    def _card(self, index: int) -> Rect:
        return Rect(_GRID.x + index % _ACROSS * 105, self._rows.row_rect(index // _ACROSS).y + 26, 95, 104)

    def _line(self, line: int) -> range:
        """The indexes of the boards in one line of the grid."""
        return range(len(self.shelf.boards))[line * _ACROSS :][:_ACROSS]

    def _index_at(self, at: Point) -> int | None:
        line = self._rows.row_at(at)
        indexes = () if line is None else self._line(line)
        return next((index for index in indexes if self._card(index).collidepoint(at)), None)

    def point(self, at: Point) -> Hashable:
        if (index := self._index_at(at)) not in (None, self._focus):
            self._focus, self._is_removal_armed = index or 0, False
        return self._focus

    def click(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self._play(self.shelf, index)

    def draw(self, canvas: Canvas) -> None:
        theme, boards = canvas.theme, self.shelf.boards
        canvas.text(self.shelf.name, (40, 111), 30, theme.text, "Bold", width=385)
        width = canvas.text(f"{self._stars:,} / {3 * len(boards):,}", (1080, 111), 16, theme.quiet, "SemiBold", RIGHT)
        canvas.icon("star", (1060 - width, 110), 24, theme.accent)
        if not boards:
            for y, text in ((360, "Nothing here yet."), (392, "Enter a board in the Editor, and press K to keep it.")):
                canvas.text(text, (PAGE.centerx, y), 17, theme.quiet, align=CENTRE)
            return
        for line, rect in self._rows.rows(canvas):
            indexes = self._line(line)
            numbers = f"{indexes[0] + 1:,} to {indexes[-1] + 1:,}" if len(indexes) > 1 else f"{indexes[0] + 1:,}"
            label = stages()[indexes[0]].chapter if self.shelf.key == STAGES else numbers
            if self.shelf.key != MINE:  # where the Remove button takes that place
                canvas.text(label, (rect.x, rect.y + 13), 14, theme.quiet, "SemiBold")
            for index in indexes:
                self._draw_card(canvas, index)
        best = self.services.progress.results.get(boards[self._focus][1])
        about = dotted(*self.shelf.labels(self._focus), f"best {counted(best.taps, 'tap')}" if best else "")
        canvas.text(about, _FOOT.midleft, 16, theme.text, "SemiBold", width=540)

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        theme, rect, board = canvas.theme, self._card(index), self.shelf.boards[index][1]
        canvas.box(rect, theme.panel, 14)
        canvas.stamp(self._thumbnail(canvas, board), (rect.x + 15, rect.y + 10))
        canvas.text(str(index + 1), (rect.x + 10, rect.bottom - 15), 13 if index < 999 else 9.5, theme.text, "SemiBold")
        draw_stars(canvas, (rect.right - 31, rect.bottom - 15), 14, self.services.progress.stars(board))
        if index == self._focus:
            canvas.box(rect, theme.accent, 14, border=2)

    def _thumbnail(self, canvas: Canvas, board: Board) -> Canvas:
        key = board, canvas.scale, canvas.theme.panel
        if key not in self._thumbnails:
            if len(self._thumbnails) > 20 * _ACROSS:
                del self._thumbnails[next(iter(self._thumbnails))]
            self._thumbnails[key] = layer = canvas.layer(_THUMBNAIL, canvas.theme.panel)
            pitch = int(13 * canvas.scale) / canvas.scale  # whole pixels, so that the gaps come out even
            for tile in resting(board):
                rect, turns = (Rect(tile.column * pitch, tile.row * pitch, pitch, pitch), ARROWS.index(tile.arrow))
                layer.icon("tile", rect.center, pitch, canvas.theme.arrows[turns], turns)
        return self._thumbnails[key]
