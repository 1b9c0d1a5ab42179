"""Which day's puzzle is open, and what clearing it counts for. The daily modes of both puzzles have one of these."""

from collections.abc import Callable
from datetime import date
from typing import Generic

from game.store.progress import Progress
from game.store.saved import Saved, SavedDaily
from game.store.settings import Setting, other_day

FIRST_DAY = date(2020, 1, 1)


class Daily(Generic[Saved]):
    def __init__(
        self,
        progress: Progress,
        puzzle: str,
        setting: Setting[SavedDaily[Saved] | None],
        today: Callable[[], date],
        begin: Callable[[Saved | None], None],
    ) -> None:
        """`begin` is given a saved attempt; or None, to start afresh on the puzzle of `day`."""
        self._progress, self._puzzle, self.today = progress, puzzle, today
        self._setting: Setting[SavedDaily[Saved] | None] = setting
        self._begin: Callable[[Saved | None], None] = begin
        self.day = today()
        self._is_on_time = False  # whether its first move was made on its own day
        self._seen: date | None = None  # the date when the player was last here

    @property
    def streak(self) -> int:
        return self._progress.streak(self._puzzle, self.today())

    @property
    def cleared(self) -> dict[date, bool]:
        """Each day that has been cleared, and whether it counts for a streak."""
        return self._progress.days[self._puzzle]

    def enter(self) -> None:
        """Go to today's puzzle if the date has changed, unless a game is under way."""
        is_first, is_new_day, self._seen = self._seen is None, self._seen != self.today(), self.today()
        saved = self._progress[self._setting]
        is_under_way = (
            saved and saved.attempt and saved.attempt.moves.done and not (saved.over or saved.day in self.cleared)
        )
        if is_new_day and not is_under_way and (is_first or self.day != self.today()):
            self.open(self.today())
        elif is_first and saved:
            self.open(saved.day)

    def open(self, day: date) -> None:
        """The game that was open is kept, for when its day is opened again."""
        progress, current = self._progress, self._progress[self._setting]
        if current and current.day != day and current.attempt and current.attempt.moves.steps:
            progress[other_day(self._setting, current.day)] = current
        saved = current if current and current.day == day else progress[other_day(self._setting, day)]
        self.day, self._is_on_time = day, bool(saved and saved.on_time)
        progress[self._setting] = saved
        self._begin(saved.attempt if saved else None)
        progress[other_day(self._setting, day)] = None

    def keep(self, saved: Saved, is_over: bool, is_cleared: bool) -> None:
        """A game that the solver finished is over, but not cleared."""
        before = self._progress[self._setting]
        if not (before and before.attempt and before.attempt.moves.steps):
            self._is_on_time = bool(saved.moves.steps) and self.today() == self.day
        self._progress[self._setting] = SavedDaily(saved, self.day, self._is_on_time, is_over)
        if is_cleared:
            self._progress.record_day(self._puzzle, self.day, self._is_on_time)
