"""The picker: thumbnails and stars, for one list of levels at a time."""

from collections.abc import Callable, Hashable
from typing import Generic

from game.base.chapters import Level
from game.base.keys import CLOSE
from game.base.words import tr
from game.play.puzzle import STAGES
from game.play.stages import FOCUS, OPEN, Stages
from game.ui.context import Context
from game.ui.kit.button import Button, packed
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    GAP,
    LINE,
    RADIUS,
    REST,
    RING,
    SHEET,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import draw_stars
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import LABEL, SMALL, STRONG, TITLE, dotted, shrunk_to_fit
from game.ui.screen import Screen

_ACROSS = 10
_HEAD, GRID, _, _FOOT = split(SHEET, 42, REST, 2, 36, gap=4)
_TITLE, TABS, _SCORE = split_across(_HEAD, 385, REST, 160, gap=GAP)
_ABOUT, ACTIONS = split_across(_FOOT, REST, 520, gap=GAP)
CARD, THUMBNAIL = Rect(0, 0, 95, 102), Rect(0, 0, 65, 65)
_MOVES = {"left": -1, "right": 1, "up": -_ACROSS, "down": _ACROSS, "pageup": -4 * _ACROSS, "pagedown": 4 * _ACROSS}
_MOVES |= {"home": -1_000_000, "end": 1_000_000}


DrawThumbnail = Callable[[Canvas, Level], None]  # within THUMBNAIL


class PickerScreen(Screen, Generic[Level]):
    link = Stages.link

    def __init__(self, context: Context, mode: Stages[Level], draw_thumbnail: DrawThumbnail[Level]) -> None:
        self._context, self._mode, self._puzzle = context, mode, mode.puzzle
        self._cards = LevelCards(draw_thumbnail)
        self.scroller = self._rows = ScrollList(GRID, GRID.height / 4)
        self.turn_to(*((mode.spot[0].key, mode.spot[1]) if mode.spot else (STAGES, 0)))

    @property
    def title(self) -> str:
        return self.shown.name

    def enter(self) -> None:
        self.turn_to(self.shown.key, self._focus)

    def turn_to(self, key: str, focus: int = 0) -> None:
        self.lists = self._puzzle.lists()
        self.shown = self.lists.get(key, self.lists[STAGES])
        self._stars = [self._puzzle.stars.won_in(self.shown.stars_key, level) for _, level in self.shown.levels]
        self._rows.resize(-(-len(self.shown.levels) // _ACROSS))
        self._move_focus(focus)

    def _move_focus(self, index: int) -> None:
        self._focus = max(min(index, len(self.shown.levels) - 1), 0)
        self._rows.reveal(self._focus // _ACROSS)

    def _play(self, index: int) -> None:
        self._mode.open(self.shown, index)
        self._context.go_to(Stages)

    def buttons(self) -> list[Button]:
        return packed(ACTIONS, Button(tr("Back"), CLOSE, self._context.back))

    def press(self, key: str) -> None:
        if key in FOCUS:
            self._move_focus(self._focus + _MOVES[key])
        elif key in OPEN and self.shown.levels:
            self._play(self._focus)

    def _card(self, index: int) -> Rect:
        _, cards = split(self._rows.row_rect(index // _ACROSS), LINE, REST)
        return split_across(cards, *[REST] * _ACROSS, gap=GAP)[index % _ACROSS]

    def _line(self, line: int) -> range:
        """The indexes of the levels in one line of the grid."""
        return range(len(self.shown.levels))[line * _ACROSS :][:_ACROSS]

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
            self._play(index)

    def draw(self, canvas: Canvas) -> None:
        theme, levels = canvas.theme, self.shown.levels
        canvas.text(self.shown.name, _TITLE, TITLE, theme.text)
        width = canvas.text(f"{sum(self._stars):,} / {3 * len(levels):,}", _SCORE, STRONG, theme.quiet, RIGHT)
        canvas.icon("star", split_across(_SCORE, REST, BUTTON_HEIGHT, width)[1].center, LINE, theme.accent)
        if not levels:
            return
        for line, rect in self._rows.rows(canvas):
            indexes = self._line(line)
            numbers = (
                tr("{first} to {last}", first=f"{indexes[0] + 1:,}", last=f"{indexes[-1] + 1:,}")
                if len(indexes) > 1
                else self.shown.numbered(f"{indexes[0] + 1:,}")
            )
            label = tr(self._puzzle.stages()[indexes[0]].chapter) if self.shown.key == STAGES else numbers
            canvas.text(label, split(rect, LINE)[0], LABEL, theme.quiet)
            for index in indexes:
                self._cards.draw(canvas, self._card(index), index, levels[index][1], self._stars[index])
                if index == self._focus:
                    canvas.box(self._card(index), theme.accent, RADIUS, border=RING)
        about = dotted(*self.shown.labels(self._focus), self._puzzle.best(levels[self._focus][1]))
        canvas.text(about, _ABOUT, STRONG, theme.text)


class LevelCards(Generic[Level]):
    """A card for each level, with its thumbnail, its number and its stars."""

    def __init__(self, draw_thumbnail: DrawThumbnail[Level]) -> None:
        self._draw_thumbnail = draw_thumbnail
        self._thumbnails: dict[Hashable, Canvas] = {}

    def draw(self, canvas: Canvas, rect: Rect, index: int, level: Level, earned: int) -> None:
        theme = canvas.theme
        canvas.box(rect, theme.panel, RADIUS)
        picture, foot = split(inset(rect, 8, 7), REST, 14, gap=5)
        canvas.stamp(self._thumbnail(canvas, level), centred(picture.center, THUMBNAIL.width).topleft)
        number, stars = split_across(foot, REST, 47, gap=3)
        canvas.text(str(index + 1), number, shrunk_to_fit(str(index + 1), SMALL, number.width), theme.text)
        draw_stars(canvas, stars, earned)

    def _thumbnail(self, canvas: Canvas, level: Level) -> Canvas:
        key = level, canvas.scale, canvas.theme.panel
        if key not in self._thumbnails:
            if len(self._thumbnails) > 20 * _ACROSS:
                del self._thumbnails[next(iter(self._thumbnails))]
            self._thumbnails[key] = layer = canvas.layer(THUMBNAIL, canvas.theme.panel)
            self._draw_thumbnail(layer, level)
        return self._thumbnails[key]
