"""The picker: thumbnails and stars, for one list of levels at a time."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import Generic

from game.base.chapters import Level
from game.base.keys import CLOSE, Key
from game.base.words import tr
from game.play.puzzle import STAGES
from game.play.stages import FOCUS, OPEN, Stages
from game.play.stars import MOST_STARS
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

_ACROSS = 10  # so a chapter of the stages fills one line
_LINES_IN_VIEW = 4
_HEAD, GRID, _, _FOOT = split(SHEET, 42, REST, 2, 36, gap=4)
_TITLE, TABS, _SCORE = split_across(_HEAD, 385, REST, 160, gap=GAP)
_ABOUT, ACTIONS = split_across(_FOOT, REST, 520, gap=GAP)
CARD = Rect(0, 0, 95, 102)
THUMBNAIL = Rect(0, 0, 65, 65)
_MOVES = {
    "left": -1,
    "right": 1,
    "up": -_ACROSS,
    "down": _ACROSS,
    "pageup": -_LINES_IN_VIEW * _ACROSS,
    "pagedown": _LINES_IN_VIEW * _ACROSS,
    "home": -1_000_000,  # further than any list goes, so the focus stops at its end
    "end": 1_000_000,
}


DrawThumbnail = Callable[[Canvas, Level], None]  # within THUMBNAIL


class PickerScreen(Screen, Generic[Level]):
    keys: Sequence[Key] = FOCUS, OPEN
    link = Stages.link

    def __init__(self, context: Context, mode: Stages[Level], draw_thumbnail: DrawThumbnail[Level]) -> None:
        self._context = context
        self._mode = mode
        self._puzzle = mode.puzzle
        self._cards = LevelCards(draw_thumbnail)
        self._rows = ScrollList(GRID, GRID.height / _LINES_IN_VIEW)
        self.scroller = self._rows
        if mode.spot:
            self.turn_to(mode.spot.shelf.key, mode.spot.at)
        else:
            self.turn_to(STAGES)

    @property
    def title(self) -> str:
        return self.shown.name

    def enter(self) -> None:
        self.turn_to(self.shown.key, self._focus)

    def turn_to(self, key: str, focus: int = 0) -> None:
        """Show the list that has this key, or the stages if it is gone."""
        self.lists = self._puzzle.lists()
        self.shown = self.lists.get(key, self.lists[STAGES])
        self._stars = [self._puzzle.stars.won_in(self.shown.stars_key, level) for _, level in self.shown.levels]
        self._rows.resize(ceil(len(self.shown.levels) / _ACROSS))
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
        line, column = divmod(index, _ACROSS)
        _, cards = split(self._rows.row_rect(line), LINE, REST)
        return split_across(cards, *[REST] * _ACROSS, gap=GAP)[column]

    def _line(self, line: int) -> range:
        """The indexes of the levels in one line of the grid."""
        first = line * _ACROSS
        return range(first, min(first + _ACROSS, len(self.shown.levels)))

    def _index_at(self, at: Point) -> int | None:
        line = self._rows.row_at(at)
        if line is None:
            return None
        for index in self._line(line):
            if self._card(index).collidepoint(at):
                return index
        return None

    def point(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self._focus = index

    def click(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self._play(index)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.shown.name, _TITLE, TITLE, canvas.theme.text)
        self._draw_score(canvas)
        if not self.shown.levels:
            return
        for line, rect in self._rows.rows(canvas):
            self._draw_line(canvas, rect, self._line(line))
        _, level = self.shown.levels[self._focus]
        about = dotted(*self.shown.labels(self._focus), self._puzzle.best(level))
        canvas.text(about, _ABOUT, STRONG, canvas.theme.text)

    def _draw_score(self, canvas: Canvas) -> None:
        most = MOST_STARS * len(self.shown.levels)
        score = f"{sum(self._stars):,} / {most:,}"
        width = canvas.text(score, _SCORE, STRONG, canvas.theme.quiet, RIGHT)
        _, star, _ = split_across(_SCORE, REST, BUTTON_HEIGHT, width)
        canvas.icon("star", star.center, LINE, canvas.theme.accent)

    def _draw_line(self, canvas: Canvas, rect: Rect, indexes: range) -> None:
        heading, _ = split(rect, LINE, REST)
        canvas.text(self._heading(indexes), heading, LABEL, canvas.theme.quiet)
        for index in indexes:
            _, level = self.shown.levels[index]
            card = self._card(index)
            self._cards.draw(canvas, card, index, level, self._stars[index])
            if index == self._focus:
                canvas.box(card, canvas.theme.accent, RADIUS, border=RING)

    def _heading(self, indexes: range) -> str:
        """A line of stages is headed by its chapter, and any other line by the numbers of its levels."""
        if self.shown.key == STAGES:
            return tr(self._puzzle.stages()[indexes[0]].chapter)
        first = f"{indexes[0] + 1:,}"
        if len(indexes) == 1:
            return self.shown.numbered(first)
        return tr("{first} to {last}", first=first, last=f"{indexes[-1] + 1:,}")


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
        digits = str(index + 1)
        canvas.text(digits, number, shrunk_to_fit(digits, SMALL, number.width), theme.text)
        draw_stars(canvas, stars, earned)

    def _thumbnail(self, canvas: Canvas, level: Level) -> Canvas:
        key = level, canvas.scale, canvas.theme.panel
        if key not in self._thumbnails:
            if len(self._thumbnails) >= 200:
                oldest = next(iter(self._thumbnails))
                del self._thumbnails[oldest]
            self._thumbnails[key] = canvas.layer(THUMBNAIL, canvas.theme.panel)
            self._draw_thumbnail(self._thumbnails[key], level)
        return self._thumbnails[key]
