"""The days of one puzzle: which have been cleared, and a way to any earlier one."""

from calendar import monthrange
from collections.abc import Hashable
from datetime import date, timedelta
from functools import partial
from typing import Generic

from game.base import keys
from game.base.chapters import Level
from game.base.words import SUNDAY_FIRST, spoken, tr, trn
from game.play.daily import CHOOSE_DAY, FIRST_DAY, MONTH_AFTER, MONTH_BEFORE, OPEN_DAY, Daily
from game.play.terms import day_and_month, month_and_year, weekdays
from game.ui.context import Context
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    LINE,
    MAIN_ROW,
    PAD,
    PANEL,
    PANEL_RADIUS,
    PANEL_ROW,
    RADIUS,
    REST,
    RING,
    ROW,
    SMALL_GAP,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_heading, draw_panel
from game.ui.kit.text import BODY, HEADING, LARGE, NOTE
from game.ui.screen import Screen

_MONTH, _WEEKDAYS, *_WEEKS = split(inset(FIELD, PAD, PAD), BUTTON_HEIGHT, LINE, *[REST] * 6, gap=SMALL_GAP)
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


def _sunday_first() -> bool:
    return spoken() in SUNDAY_FIRST


class CalendarScreen(Screen, Generic[Level]):
    def __init__(self, context: Context, daily: Daily[Level]) -> None:
        self._context, self._daily, self._focus = context, daily, daily.day

    @property
    def title(self) -> str:
        return tr("Calendar")

    def _move(self, day: date) -> None:
        self._focus = max(min(day, self._daily.today()), FIRST_DAY)

    def _turn(self, months: int) -> None:
        year, month = divmod(self._focus.year * 12 + self._focus.month - 1 + months, 12)
        self._move(date(year, month + 1, min(self._focus.day, monthrange(year, month + 1)[1])))

    def _open(self) -> None:
        self._daily.open(self._focus)
        self._context.back()

    def _squares(self) -> dict[date, Rect]:
        blanks, length = monthrange(self._focus.year, self._focus.month)
        squares = [square for week in _WEEKS for square in split_across(week, *[REST] * 7, gap=SMALL_GAP)]
        return {
            self._focus.replace(day=index + 1): squares[(blanks + _sunday_first()) % 7 + index]
            for index in range(length)
        }

    def buttons(self) -> list[Button]:
        month, today = self._focus.replace(day=1), self._daily.today()
        earlier = Button(tr("Previous month"), MONTH_BEFORE, partial(self._turn, -1), month > FIRST_DAY, repeats=True)
        later = Button(
            tr("Next month"), MONTH_AFTER, partial(self._turn, 1), month < today.replace(day=1), repeats=True
        )
        play = Button(
            tr("Play {day}", day=day_and_month(self._focus)), OPEN_DAY, self._open, self._focus <= today, "primary"
        )
        return (
            row(PANEL_ROW, earlier, later)
            + row(MAIN_ROW, play)
            + row(BOTTOM_ROW, Button(tr("Back"), keys.CLOSE, self._context.back))
        )

    def press(self, key: str) -> None:
        if key in CHOOSE_DAY:
            self._move(self._focus + timedelta(_STEPS[key]))

    def point(self, at: Point) -> Hashable:
        days = (
            day for day, square in self._squares().items() if square.collidepoint(at) and day <= self._daily.today()
        )
        self._focus = (day := next(days, None)) or self._focus
        return day

    def click(self, at: Point) -> None:
        if self.point(at):
            self._open()

    def draw(self, canvas: Canvas) -> None:
        theme, days, today = canvas.theme, self._daily.days, self._daily.today()
        canvas.box(FIELD, theme.panel, PANEL_RADIUS)
        canvas.text(month_and_year(self._focus), _MONTH, HEADING, theme.text, CENTRE)
        for name, rect in zip(
            (weekdays() * 2)[7 - _sunday_first() :][:7],
            split_across(_WEEKDAYS, *[REST] * 7, gap=SMALL_GAP),
            strict=True,
        ):
            canvas.text(name, rect, NOTE, theme.quiet, CENTRE)
        for day, square in self._squares().items():
            canvas.box(square, theme.hollow if day > today else theme.highlight if day == today else theme.tile, RADIUS)
            number, mark = split(inset(square, SMALL_GAP), REST, REST)
            canvas.text(str(day.day), number, LARGE, theme.faint if day > today else theme.text, CENTRE)
            if (is_on_time := days.cleared(day)) is not None:
                _draw_mark(canvas, mark.center, is_on_time)
            if day == self._focus:
                canvas.box(square, theme.accent, RADIUS, border=RING)
        draw_heading(canvas, self.title, self._daily.labels().tally)
        about = tr("You can play any earlier day. Only a puzzle that was begun on its own day adds to your streak.")
        draw_panel(canvas, PANEL, PanelMessage(trn("{n} day cleared", "{n} days cleared", days.count), about))
        legend = (True, tr("cleared, and counts for a streak")), (False, tr("cleared later"))
        for (is_on_time, meaning), line in zip(legend, split(inset(PANEL, PAD, 0), 130, ROW, ROW)[1:], strict=True):
            mark, words = split_across(line, LINE, REST, gap=GAP)
            _draw_mark(canvas, mark.center, is_on_time)
            canvas.text(meaning, words, BODY, theme.quiet)


def _draw_mark(canvas: Canvas, at: Point, is_on_time: bool) -> None:
    canvas.icon("star" if is_on_time else "tick", at, LINE, canvas.theme.accent if is_on_time else canvas.theme.good)
