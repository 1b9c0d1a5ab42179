"""The days of one puzzle: which have been cleared, and a way to any earlier one."""

from calendar import monthrange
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
_, *_LEGEND = split(inset(PANEL, PAD, 0), 130, ROW, ROW)
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


def _column(weekday: int) -> int:
    """Where a day of the week goes in the player's language. Monday is day 0."""
    if spoken() in SUNDAY_FIRST:
        return (weekday + 1) % 7
    return weekday


def _columns_of(week: Rect) -> list[Rect]:
    return split_across(week, *[REST] * 7, gap=SMALL_GAP)


class CalendarScreen(Screen, Generic[Level]):
    keys = CHOOSE_DAY, OPEN_DAY

    def __init__(self, context: Context, daily: Daily[Level]) -> None:
        self._context = context
        self._daily = daily
        self._focus = daily.day

    @property
    def title(self) -> str:
        return tr("Calendar")

    def _move(self, day: date) -> None:
        """Move the focus as near to that day as it can go."""
        self._focus = max(min(day, self._daily.today()), FIRST_DAY)

    def _turn(self, months: int) -> None:
        """Go that many months on, or back, to the same day of the month if it has one."""
        years, months_after_january = divmod(self._focus.month - 1 + months, 12)
        year = self._focus.year + years
        month = months_after_january + 1
        _, length = monthrange(year, month)
        self._move(date(year, month, min(self._focus.day, length)))

    def _open(self) -> None:
        self._daily.open(self._focus)
        self._context.back()

    def _squares(self) -> dict[date, Rect]:
        """Where each day of the month is."""
        first_weekday, length = monthrange(self._focus.year, self._focus.month)
        days = [self._focus.replace(day=number) for number in range(1, length + 1)]
        squares = []
        for week in _WEEKS:
            squares += _columns_of(week)
        blanks = _column(first_weekday)  # before the first of the month
        return dict(zip(days, squares[blanks:], strict=False))

    def buttons(self) -> list[Button]:
        today = self._daily.today()
        month = self._focus.replace(day=1)
        has_earlier = month > FIRST_DAY
        has_later = month < today.replace(day=1)
        earlier = Button(tr("Previous month"), MONTH_BEFORE, partial(self._turn, -1), has_earlier, repeats=True)
        later = Button(tr("Next month"), MONTH_AFTER, partial(self._turn, 1), has_later, repeats=True)
        label = tr("Play {day}", day=day_and_month(self._focus))
        play = Button(label, OPEN_DAY, self._open, enabled=self._focus <= today, look="primary")
        back = Button(tr("Back"), keys.CLOSE, self._context.back)
        return row(PANEL_ROW, earlier, later) + row(MAIN_ROW, play) + row(BOTTOM_ROW, back)

    def press(self, key: str) -> None:
        if key in CHOOSE_DAY:
            self._move(self._focus + timedelta(_STEPS[key]))

    def _day_at(self, at: Point) -> date | None:
        """A day that has yet to come cannot be chosen."""
        for day, square in self._squares().items():
            if square.collidepoint(at) and day <= self._daily.today():
                return day
        return None

    def point(self, at: Point) -> None:
        self._focus = self._day_at(at) or self._focus

    def click(self, at: Point) -> None:
        if day := self._day_at(at):
            self._focus = day
            self._open()

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(FIELD, theme.panel, PANEL_RADIUS)
        canvas.text(month_and_year(self._focus), _MONTH, HEADING, theme.text, CENTRE)
        columns = _columns_of(_WEEKDAYS)
        for weekday, name in enumerate(weekdays()):
            canvas.text(name, columns[_column(weekday)], NOTE, theme.quiet, CENTRE)
        for day, square in self._squares().items():
            self._draw_day(canvas, day, square)
        draw_heading(canvas, self.title, self._daily.labels().tally)
        self._draw_panel(canvas)

    def _draw_day(self, canvas: Canvas, day: date, square: Rect) -> None:
        theme = canvas.theme
        today = self._daily.today()
        if day > today:
            fill = theme.hollow
        elif day == today:
            fill = theme.highlight
        else:
            fill = theme.tile
        canvas.box(square, fill, RADIUS)
        number, mark = split(inset(square, SMALL_GAP), REST, REST)
        canvas.text(str(day.day), number, LARGE, theme.faint if day > today else theme.text, CENTRE)
        is_on_time = self._daily.days.cleared(day)
        if is_on_time is not None:
            _draw_mark(canvas, mark.center, is_on_time)
        if day == self._focus:
            canvas.box(square, theme.accent, RADIUS, border=RING)

    def _draw_panel(self, canvas: Canvas) -> None:
        """How many days have been cleared, and what the marks mean."""
        about = tr("You can play any earlier day. Only a puzzle that was begun on its own day adds to your streak.")
        cleared = trn("{n} day cleared", "{n} days cleared", self._daily.days.count)
        draw_panel(canvas, PANEL, PanelMessage(cleared, about))
        meanings = {True: tr("cleared, and counts for a streak"), False: tr("cleared later")}
        for line, is_on_time in zip(_LEGEND, meanings, strict=True):
            mark, words = split_across(line, LINE, REST, gap=GAP)
            _draw_mark(canvas, mark.center, is_on_time)
            canvas.text(meanings[is_on_time], words, BODY, canvas.theme.quiet)


def _draw_mark(canvas: Canvas, at: Point, is_on_time: bool) -> None:
    if is_on_time:
        canvas.icon("star", at, LINE, canvas.theme.accent)
    else:
        canvas.icon("tick", at, LINE, canvas.theme.good)
