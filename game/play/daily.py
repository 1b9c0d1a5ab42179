"""The same level for everyone on a date, and what winning it counts for."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.base.chapters import Level
from game.base.keys import ONWARD, shortcut
from game.base.words import phrase, tr, trn
from game.play.attempt import Playing, Score
from game.play.days import Days, SavedDaily
from game.play.endless import Endless
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.play.stars import MOST_STARS, HelpUsed
from game.play.terms import day_and_month

FIRST_DAY = date(2020, 1, 1)

CALENDAR = shortcut("d", "the calendar")
TODAY = shortcut("n", "go to today's puzzle")
SHARE = shortcut("s", "copy a line to share")
CHOOSE_DAY = shortcut("up down left right", "choose a day", phrase("Arrow keys"))
MONTH_BEFORE = shortcut("pageup", "the previous month")
MONTH_AFTER = shortcut("pagedown", "the next month")
OPEN_DAY = shortcut("enter space", "play that day")


def _is_own_win(attempt: Playing[Level]) -> bool:
    """Whether it is won, and the solver made none of the moves."""
    return attempt.is_won and attempt.help_used is not HelpUsed.SOLVER


def _has_steps(saved: SavedDaily[Level]) -> bool:
    return bool(saved.game and saved.game.steps)


class Daily(Mode[Level]):
    link = Link(phrase("Daily"), "f4", "daily")

    def __init__(
        self, puzzle: Puzzle[Level], context: ModeContext, show_calendar: Callable[["Daily[Level]"], None]
    ) -> None:
        super().__init__(puzzle, context)
        self.days = Days(puzzle, context.progress)
        self.today = context.today
        self._show_calendar = show_calendar
        self.day = self.today()
        self._is_on_time = False  # whether its first move was made on its own day
        self._seen: date | None = None  # the date when the player was last here

    @property
    def streak(self) -> int:
        return self.days.streak(self.today())

    def place(self) -> str:
        return self.day.isoformat()

    def labels(self) -> Labels:
        streak = trn("Your streak: {n} day", "Your streak: {n} days", self.streak) if self.streak else ""
        return Labels(tr(self.link.label), day_and_month(self.day), tally=streak)

    def choices(self) -> list[Action]:
        can_share = bool(self._best_score)
        return [
            Action(tr("Calendar"), CALENDAR, partial(self._show_calendar, self)),
            Action(tr("Today"), TODAY, self._open_today, enabled=self.day != self.today()),
            Action(tr("Share"), SHARE, self._share, enabled=can_share, is_chosen=can_share),
        ]

    def onward(self) -> Action:
        if self.day != self.today():
            return Action(tr("Today's puzzle"), ONWARD, self._open_today)
        return Action(tr("Play Endless"), ONWARD, partial(self.context.go_to, Endless))

    @property
    def _best_score(self) -> Score | None:
        """The score of the day's win with the most stars, which may be the one on the screen. None before any win."""
        attempt = self.attempt
        most_stars = self.puzzle.stars.won_at(self.place())
        if attempt and _is_own_win(attempt) and attempt.score and attempt.stars >= most_stars:
            return attempt.score
        return self.progress[self.days.score.of(self.day)]

    def _share(self) -> None:
        won = self.puzzle.stars.won_at(self.place())
        score = self.puzzle.in_words(self._best_score) if self._best_score else ""
        line = f"{self.puzzle.title} {self.day}: {score} {('★' * won).ljust(MOST_STARS, '☆')}"
        if self.progress[self.days.first_try.of(self.day)]:
            line = tr("{result}, first try", result=line)
        self.context.copy(line, tr("Copied a line to share"))

    def enter(self) -> None:
        """Go to today's puzzle if the date has changed, unless a game is under way."""
        is_first_visit = self._seen is None
        is_new_day = self._seen != self.today()
        self._seen = self.today()
        saved = self.progress[self.days.current]
        if saved and self._is_under_way(saved):
            if is_first_visit:
                self.open(saved.day)
        elif is_first_visit or (is_new_day and self.day != self.today()):
            self._open_today()

    def _is_under_way(self, saved: SavedDaily[Level]) -> bool:
        is_begun = bool(saved.game and saved.game.done)
        return is_begun and not saved.over and self.days.cleared(saved.day) is None

    def _open_today(self) -> None:
        self.open(self.today())

    def open(self, day: date) -> None:
        """Go to a day's game. The game that was open is kept, for when its day is opened again."""
        progress = self.progress
        current = progress[self.days.current]
        if current and current.day != day and current.game and current.game.is_begun:
            progress[self.days.put_aside(current.day)] = current
        put_aside = self.days.put_aside(day)
        saved = current if current and current.day == day else progress[put_aside]
        self.day = day
        self._is_on_time = bool(saved and saved.on_time)
        progress[self.days.current] = saved  # `save` looks here to see whether the game had been begun
        if saved and saved.game:
            self.begin(saved.game)
        else:
            self.begin(SavedGame(self.puzzle.of_the_day(day)))
        progress[put_aside] = None

    def save(self, game: SavedGame[Level] | None) -> None:
        """A game that the solver finished is over, but not cleared."""
        if not (game and self.attempt):
            return
        before = self.progress[self.days.current]
        was_begun = before is not None and _has_steps(before)
        if not was_begun:
            self._is_on_time = bool(game.steps) and self.today() == self.day
        self.progress[self.days.current] = SavedDaily(game, self.day, self._is_on_time, over=self.attempt.is_won)
        self.progress[self.days.score.of(self.day)] = self._best_score

    def on_win(self, attempt: Playing[Level]) -> None:
        if attempt.is_first_try:
            self.progress[self.days.first_try.of(self.day)] = True
        if _is_own_win(attempt):
            self.days.clear(self.day, self._is_on_time)
