"""The picker: thumbnails and stars, for one shelf at a time."""

from collections.abc import Callable, Hashable
from functools import partial

from game.arrooow.board import ARROWS, Board
from game.arrooow.stages import stages
from game.play.shelves import STAGES, Shelf, shelves
from game.store.progress import Progress
from game.ui.arrooow import keys
from game.ui.arrooow.motion import resting
from game.ui.arrooow.pack_places import PackPlaces
from game.ui.arrooow.pack_screen import how_to_add
from game.ui.keys import CLOSE, PASTE
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import REST, SHEET, Point, Rect, centred, inset, split, split_across
from game.ui.kit.parts import draw_stars
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import LABEL, LARGE, SMALL, STRONG, TITLE, dotted, shrunk_to_fit
from game.ui.screen import Screen
from game.words import tr, trn

_ACROSS = 10
_HEAD, _GRID, _, _FOOT = split(SHEET, 46, 520, 2, 38, gap=4)
_TITLE, _TABS, _SCORE = split_across(_HEAD, 385, REST, 160, gap=10)
_ABOUT, _ACTIONS = split_across(_FOOT, REST, 520, gap=10)
_THUMBNAIL = Rect(0, 0, 65, 65)
_MOVES = {"left": -1, "right": 1, "up": -_ACROSS, "down": _ACROSS, "pageup": -4 * _ACROSS, "pagedown": 4 * _ACROSS}
_MOVES |= {"home": -1_000_000, "end": 1_000_000}


class PickerScreen(Screen):
    def __init__(
        self,
        progress: Progress,
        play: Callable[[Shelf, int], None],
        packs: PackPlaces,
        paste: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        self._progress, self._play, self._packs, self._paste, self._back = progress, play, packs, paste, back
        self.scroller = self._rows = ScrollList(_GRID, _GRID.height / 4)
        self._thumbnails: dict[Hashable, Canvas] = {}
        self.turn_to(STAGES)

    @property
    def title(self) -> str:
        return self.shelf.name

    def enter(self) -> None:
        self.turn_to(self.shelf.key, self._focus)

    def turn_to(self, key: str, focus: int = 0) -> None:
        found = shelves(self._progress)
        self.shelf = found.get(key, found[STAGES])
        self._stars = sum(self._progress.stars(board) for _, board in self.shelf.boards)
        self._rows.resize(-(-len(self.shelf.boards) // _ACROSS))
        self._move_focus(focus)

    def _move_focus(self, index: int) -> None:
        self._focus = max(min(index, len(self.shelf.boards) - 1), 0)
        self._rows.reveal(self._focus // _ACROSS)

    def _turning_buttons(self) -> list[Button]:
        found = list(shelves(self._progress))
        at = found.index(self.shelf.key)
        by_number = [
            Button("", keys.SHELF.nth(index), partial(self.turn_to, key)) for index, key in enumerate(found[:9])
        ]
        return by_number + packed(
            inset(_TABS, 0, 4),
            Button(tr("Previous"), keys.SHELF_BEFORE, partial(self.turn_to, found[at - 1])),
            Button(tr("Next"), keys.SHELF_AFTER, partial(self.turn_to, found[(at + 1) % len(found)])),
            Button(tr("All {count} packs", count=len(found)), keys.ALL_PACKS, self._packs.list_all),
            gap=6,
        )

    def buttons(self) -> list[Button]:
        change = Button(tr("Change or export"), keys.CHANGE_PACK, partial(self._packs.change, self.shelf.key))
        foot = Button(tr("Paste boards"), PASTE, self._paste), Button(tr("Back"), CLOSE, self._back)
        return self._turning_buttons() + packed(_ACTIONS, *[change] * self.shelf.is_players, *foot)

    def press(self, key: str) -> None:
        if key in keys.FOCUS:
            self._move_focus(self._focus + _MOVES[key])
        elif key in keys.OPEN and self.shelf.boards:
            self._play(self.shelf, self._focus)

    def _card(self, index: int) -> Rect:
        _, cards = split(self._rows.row_rect(index // _ACROSS), 26, REST)
        return split_across(cards, *[REST] * _ACROSS, gap=10)[index % _ACROSS]

    def _line(self, line: int) -> range:
        """The indexes of the boards in one line of the grid."""
        return range(len(self.shelf.boards))[line * _ACROSS :][:_ACROSS]

    def _index_at(self, at: Point) -> int | None:
        line = self._rows.row_at(at)
        indexes = () if line is None else self._line(line)
        return next((index for index in indexes if self._card(index).collidepoint(at)), None)

    def point(self, at: Point) -> Hashable:
        if (index := self._index_at(at)) is not None:
            self._focus = index
        return self._focus

    def click(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self._play(self.shelf, index)

    def draw(self, canvas: Canvas) -> None:
        theme, boards = canvas.theme, self.shelf.boards
        canvas.text(self.shelf.name, _TITLE, TITLE, theme.text)
        width = canvas.text(f"{self._stars:,} / {3 * len(boards):,}", _SCORE, STRONG, theme.quiet, RIGHT)
        canvas.icon("star", split_across(_SCORE, REST, 40, width)[1].center, 24, theme.accent)
        if not boards:
            canvas.paragraph(how_to_add(), centred(_GRID.center, 440, 100), LARGE, theme.quiet, CENTRE)
            return
        for line, rect in self._rows.rows(canvas):
            indexes = self._line(line)
            numbers = (
                tr("{first} to {last}", first=f"{indexes[0] + 1:,}", last=f"{indexes[-1] + 1:,}")
                if len(indexes) > 1
                else f"{indexes[0] + 1:,}"
            )
            label = tr(stages()[indexes[0]].chapter) if self.shelf.key == STAGES else numbers
            canvas.text(label, split(rect, 26)[0], LABEL, theme.quiet)
            for index in indexes:
                self._draw_card(canvas, index)
        best = self._progress.results.get(boards[self._focus][1])
        about = dotted(*self.shelf.labels(self._focus), trn("best {n} tap", "best {n} taps", best.taps) if best else "")
        canvas.text(about, _ABOUT, STRONG, theme.text)

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        theme, rect, board = canvas.theme, self._card(index), self.shelf.boards[index][1]
        canvas.box(rect, theme.panel, 14)
        picture, foot = split(inset(rect, 8), REST, 14, gap=5)
        canvas.stamp(self._thumbnail(canvas, board), centred(picture.center, _THUMBNAIL.width).topleft)
        number, stars = split_across(foot, REST, 47, gap=3)
        canvas.text(str(index + 1), number, shrunk_to_fit(str(index + 1), SMALL, number.width), theme.text)
        draw_stars(canvas, stars, self._progress.stars(board))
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
