"""The same level for everyone on a date, and what winning it counts for."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.base.chapters import Level
from game.base.keys import ONWARD, KeyGroup
from game.base.words import phrase, tr, trn
from game.play.attempt import HelpUsed, Playing
from game.play.days import SavedDaily
from game.play.endless import Endless
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.play.terms import day_and_month

FIRST_DAY = date(2020, 1, 1)

KEYS = KeyGroup("In Daily")
CALENDAR = KEYS.key("d", "the calendar")
TODAY = KEYS.key("n", "go to today's puzzle")
SHARE = KEYS.key("s", "copy a line to share")
CHOOSE_DAY = KEYS.key("up down left right", "choose a day", "Arrow keys")
MONTH_BEFORE = KEYS.key("pageup", "the previous month")
MONTH_AFTER = KEYS.key("pagedown", "the next month")
OPEN_DAY = KEYS.key("enter space", "play that day")


def _is_own_win(attempt: Playing[Level]) -> bool:
    return attempt.is_won and attempt.help_used is not HelpUsed.SOLVER


class Daily(Mode[Level]):
    link, keys = Link(phrase("Daily"), "f4", "daily"), KEYS

    def __init__(
        self, puzzle: Puzzle[Level], context: ModeContext, show_calendar: Callable[["Daily[Level]"], None]
    ) -> None:
        super().__init__(puzzle, context)
        self.today, self._current, self._show_calendar = context.today, self.days.current, show_calendar
        self.day = self.today()
        self._is_on_time = False  # whether its first move was made on its own day
        self._seen: date | None = None  # the date when the player was last here

    @property
    def streak(self) -> int:
        return self.days.streak(self.today())

    def labels(self) -> Labels:
        streak = trn("Your streak: {n} day", "Your streak: {n} days", self.streak)
        return Labels(tr(self.link.label), day_and_month(self.day), tally=streak * bool(self.streak))

    def choices(self) -> list[Action]:
        can_share = bool(self.attempt and _is_own_win(self.attempt) and self.attempt.score)
        return [
            Action(tr("Calendar"), CALENDAR, partial(self._show_calendar, self)),
            Action(tr("Today"), TODAY, self._open_today, self.day != self.today()),
            Action(tr("Share"), SHARE, self._share, can_share, can_share),
        ]

    def onward(self) -> Action:
        if self.day != self.today():
            return Action(tr("Today's puzzle"), ONWARD, self._open_today)
        return Action(tr("Play Endless"), ONWARD, partial(self.context.go_to, Endless))

    def _share(self) -> None:
        if attempt := self.attempt:
            line = f"{self.puzzle.title} {self.day}: {attempt.score} {'★' * attempt.stars:☆<3}"
            self.context.copy(line, tr("Copied a line to share"))

    def enter(self) -> None:
        """Go to today's puzzle if the date has changed, unless a game is under way."""
        is_first, is_new_day, self._seen = self._seen is None, self._seen != self.today(), self.today()
        saved = self.progress[self._current]
        is_begun = saved and saved.game and saved.game.done
        is_under_way = saved and is_begun and not saved.over and self.days.cleared(saved.day) is None
        if is_new_day and not is_under_way and (is_first or self.day != self.today()):
            self._open_today()
        elif is_first and saved:
            self.open(saved.day)
        self._count_help()

    def _count_help(self) -> None:
        """All the help taken with a day's level counts for its stars, and a restart does not wash it off."""
        if self.attempt and not self.attempt.is_won:
            self.attempt.help_kept = self.days.help_used(self.day)

    def _open_today(self) -> None:
        self.open(self.today())

    def open(self, day: date) -> None:
        """The game that was open is kept, for when its day is opened again."""
        progress, current = self.progress, self.progress[self._current]
        if current and current.day != day and current.game and current.game.steps:
            progress[self._current.of(current.day)] = current
        saved = current if current and current.day == day else progress[self._current.of(day)]
        self.day, self._is_on_time = day, bool(saved and saved.on_time)
        progress[self._current] = saved
        self.begin(saved.game if saved and saved.game else SavedGame(self.puzzle.of_the_day(day)))
        progress[self._current.of(day)] = None

    def save(self, game: SavedGame[Level] | None) -> None:
        """A game that the solver finished is over, but not cleared."""
        if not (game and self.attempt):
            return
        self._count_help()
        before = self.progress[self._current]
        if not (before and before.game and before.game.steps):
            self._is_on_time = bool(game.steps) and self.today() == self.day
        self.progress[self._current] = SavedDaily(self.attempt.saved(), self.day, self._is_on_time, self.attempt.is_won)

    def on_win(self, attempt: Playing[Level]) -> None:
        if _is_own_win(attempt):
            self.days.clear(self.day, self._is_on_time)
